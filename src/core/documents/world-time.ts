import { translate } from "../language.ts";
import { text } from "../rules/text.ts";
import { MINUTE, spanOf, timeOwed } from "../rules/time.ts";

type Card = ChatMessage.Implementation;

/**
 * How far world time is behind the rest on a card. No card stores this, so one move serves all who rested through
 * the same night, whoever makes it. A rest that was asked for began when it was asked for.
 */
export function timeOwedTo({ card, question, isSuperseded }: Card): number {
  const began = question?.card?.worldTime ?? card?.worldTime ?? Infinity;
  return isSuperseded ? 0 : timeOwed(card?.nights ?? 0, game.time.worldTime - began);
}

/** The label of the card action `advanceTime`, if this user is to be offered it. */
export function timeOffer(card: Card): string {
  const seconds = game.user.isGM && card.card?.nights ? timeOwedTo(card) : 0;
  return seconds > 0 ? translate(text("DFS.Card.advanceTime", { span: spanOf(seconds) })) : "";
}

/** A calendar module may move world time every second, and nothing shows less than a minute. */
export function onNewMinute(listener: () => void): void {
  Hooks.on("updateWorldTime", (time, delta) => {
    if (Math.floor(time / MINUTE) !== Math.floor((time - delta) / MINUTE)) listener();
  });
}
