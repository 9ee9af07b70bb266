import type { CardView } from "../../core/apps/card-view.ts";
import { refillCards } from "../../core/apps/cards.ts";
import { consequenceList } from "../../core/apps/consequence-list.ts";
import { cardHooks } from "../../core/documents/card-hooks.ts";
import { onNewMinute } from "../../core/documents/world-time.ts";
import { undoable } from "../../core/documents/undo.ts";
import { translate } from "../../core/language.ts";
import { text } from "../../core/rules/text.ts";
import { spanOf } from "../../core/rules/time.ts";
import { mayInspect } from "../../sorcery/documents/participants.ts";
import { catchUp } from "../documents/party.ts";
import { timeHooks } from "../documents/time-passing.ts";
import { gameInfo } from "../games.ts";
import type { TimeCard } from "../models/time-model.ts";

/** With more steps than this done, they are folded away so that the card fits the chat. */
const MOST_SHOWN = 12;

function canUndo(message: ChatMessage.Implementation): boolean {
  const { system, ownRows } = message as TimeCard;
  const own = ownRows.filter(({ consequence }) => system.mayUndo(consequence));
  return (game.user.isGM && system.movedFrom !== null) || undoable(own).length > 0;
}

/** It has an Undo of its own, since it may have moved world time and nothing else. */
const timeCard: CardView = {
  template: "gm-tools/time",
  offersUndo: () => false,
  menu: [
    { label: "DFS.Card.undo", icon: "fa-rotate-left", isOffered: canUndo, run: (card) => card.undoConsequences() },
  ],

  context(message) {
    const { system, rows } = message as TimeCard;
    const { isGM } = game.user;
    const isMoved = system.movedFrom !== null;
    const list = consequenceList(message);
    // An effect on an opponent is the GM's secret, and so is its end.
    const isShown = ({ actor, consequence }: (typeof rows)[number]): boolean =>
      isGM || Boolean(actor && (mayInspect(actor) || (actor.hasPlayerOwner && consequence.kind !== "expire")));
    const shown = rows.filter(isShown);
    const done = shown.filter(({ state }) => state === "applied" || state === "folded" || !isMoved);
    const folded = done.length > MOST_SHOWN ? done : [];
    const drawn = (some: typeof rows): unknown[] => some.map(({ index }) => list.rows[index]);
    return {
      folded: { rows: drawn(folded) },
      slug: gameInfo(system.look).slug,
      title: translate(system.title),
      passed: translate(text(`TABLE.Time.${isMoved ? "moved" : "unmoved"}`, { span: spanOf(system.seconds) })),
      notes: system.notes.map(translate),
      consequences: {
        ...list,
        rows: drawn(shown.filter((row) => !folded.includes(row))),
        ...(isGM && !isMoved && { canApplyAll: false }),
        canUndo: false,
        canRefund: false,
      },
      canMove: isGM && !isMoved,
      canUndo: canUndo(message),
    };
  },
};

/** Registers the card, and the button that `timeOffer` puts on a character's own rest. */
export function registerTimeCard(): void {
  const { cardViews } = CONFIG.DFS;
  cardViews.time = timeCard;
  cardHooks.time = timeHooks;
  for (const view of [cardViews.move, cardViews.action]) Object.assign(view?.actions ?? {}, { advanceTime: catchUp });
  onNewMinute(() => {
    const resters = game.user.isGM
      ? game.messages.contents.flatMap(({ card }) => (card?.nights ? card.actor : []))
      : [];
    refillCards(resters);
  });
}
