import { translate } from "../language.ts";
import { text } from "../rules/text.ts";
import { MINUTE, spanOf, timeOwed } from "../rules/time.ts";

type Card = ChatMessage.Implementation;

/**
 * How far the clock is behind the rest on a card. It is read from the clock, so one move serves all who rested through
 * the same night, whoever makes it. A rest that was asked for began when it was asked for.
 */
export function timeOwedTo({ card, question, isSuperseded }: Card): number {
  const began = question?.card?.worldTime ?? card?.worldTime ?? Infinity;
  return isSuperseded ? 0 : timeOwed(card?.nights ?? 0, game.time.worldTime - began);
}

/** The label of the card action `moveClock`, if this user is to be offered it. */
export function clockOffer(card: Card): string {
  const seconds = game.user.isGM && card.card?.nights ? timeOwedTo(card) : 0;
  return seconds > 0 ? translate(text("DFS.Card.moveClock", { span: spanOf(seconds) })) : "";
}

/** A calendar module may move the clock every second, and nothing shows less than a minute. */
export function onNewMinute(listener: () => void): void {
  Hooks.on("updateWorldTime", (time, delta) => {
    if (Math.floor(time / MINUTE) !== Math.floor((time - delta) / MINUTE)) listener();
  });
}
