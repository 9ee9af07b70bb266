import { openAction } from "../../core/apps/action-dialog.ts";
import type { CardView } from "../../core/apps/card-view.ts";
import { consequenceList } from "../../core/apps/consequence-list.ts";
import { iconContext } from "../../core/apps/templates.ts";
import { type Action, actionsOf, shortId } from "../../core/documents/action.ts";
import { timeOffer } from "../../core/documents/world-time.ts";
import { mayReadNumbers } from "../../core/documents/users.ts";
import { signed, translate } from "../../core/language.ts";
import { totalOf } from "../../core/rules/adjustment.ts";
import { valueAt } from "../../core/rules/edit.ts";
import { clipped } from "../../core/rules/names.ts";
import { text, type Text } from "../../core/rules/text.ts";
import { ChallengeRoll } from "../dice/challenge-roll.ts";
import { canContinue, type MoveCard } from "../documents/attempts.ts";
import { hasDrawback, meets } from "../rules/challenge.ts";
import { addedBy } from "../rules/moves/complete-plan.ts";
import { DARK_FANTASY, statName } from "../rules/terms.ts";

/** Someone who may not read the roller's sheet sees its Active Effects only as part of the Stat and the modifier. */
function rollContext(roll: ChallengeRoll, caption: Text | undefined, { roller }: MoveCard): object {
  const { stat, rating, modifier, skill, bonus = 0, effects = [] } = roll.challenge;
  const { outcome, die, total } = roll.reading;
  const kept = roll.challengeDice.indexOf(die);
  const isOpen = roller ? mayReadNumbers(roller) : game.user.isGM;
  const [own, other] = isOpen ? [rating + bonus - totalOf(effects), modifier] : [rating, modifier + bonus];
  const added = [
    ...(stat ? [{ value: own, label: statName(stat) }] : []),
    ...(isOpen ? effects : []),
    ...(other ? [{ value: other, label: text("DARK.Roll.modifier") }] : []),
  ].map(({ value, label }) => text("DARK.Roll.term", { value: signed(value), label }));
  const start = skill === null ? text("DARK.Roll.die", { die }) : text("DARK.Roll.skilled", { die, skill });
  return {
    caption: translate(caption ?? ""),
    outcome,
    outcomeName: translate(text(`DARK.Outcome.${outcome}`)),
    total,
    bonus: added.length > 0 ? signed(addedBy(roll.challenge)) : "",
    arithmetic: added.length > 0 || skill !== null ? [start, ...added].map(translate).join(" ") : "",
    dice: roll.challengeDice.map((face, index) => ({ face, kept: index === kept })),
    opposing: roll.opposingDice.map((face) => ({ face, met: meets(total, face) })),
  };
}

function actionOf({ system }: MoveCard): Action | undefined {
  return actionsOf(DARK_FANTASY).find((action) => shortId(action) === system.move);
}

/** What the request that a card answers has said already: its label, and the foe whose threat it is. */
function askedBy({ question }: MoveCard): string[] {
  const read = (path: string): string => String(valueAt(question?.system, path));
  return [read("label"), translate(text("DARK.Subtitle.against", { name: read("attacker.name") }))];
}

const DRAWBACK_IDEAS = {
  uuid: "Compendium.dark-fantasy-sorcery.dark-fantasy-play-tables.RollTable.tableDrawbackIde",
  label: "DFS.Idea.drawback",
};

export const moveCard: CardView = {
  template: "dark-fantasy/move-card",

  context(message, { inside }) {
    const card = message as MoveCard;
    const { move, title, subtitle, captions, notes, attempt } = card.system;
    const challenges = card.rolls.filter((roll) => roll instanceof ChallengeRoll);
    const { number, of, talent } = attempt;
    // The request around an answer says what was rolled, for what, and against whom.
    const asked = inside ? askedBy(card) : [];
    const isNew = (words: string): boolean => !asked.includes(words);
    const about = translate(subtitle ?? "");
    return {
      // Downtime leaves the move open, so its answers name their own.
      isBrief: inside && !valueAt(card.question?.system, "downtime"),
      icon: iconContext(actionOf(card)?.icon ?? move),
      title: clipped(translate(title)),
      subtitle: isNew(about) && about !== translate(title) && about,
      rolls: challenges.map((roll, index) => rollContext(roll, captions[index], card)),
      notes: notes.map(translate).filter(isNew),
      attempt: of > 1 ? translate(text("DARK.Attempt.count", { number, of, talent })) : "",
      canContinue: Boolean(card.roller?.isOwner) && canContinue(card),
      consequences: consequenceList(card),
      timeOffer: timeOffer(card),
    };
  },

  /** Only a Basic Challenge has no set Drawback. */
  ideas(message) {
    const { system, rolls } = message as MoveCard;
    const isOpen = (roll: Roll): boolean =>
      roll instanceof ChallengeRoll && !roll.challenge.stat && hasDrawback(roll.reading.outcome);
    return system.move === "challenge" && rolls.some(isOpen) ? DRAWBACK_IDEAS : undefined;
  },

  actions: {
    nextAttempt(message) {
      const follows = message as MoveCard;
      const action = actionOf(follows);
      return action && follows.roller && openAction(action.id, follows.roller, { follows });
    },
  },
};
