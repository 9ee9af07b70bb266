import { openAction } from "../../core/apps/action-dialog.ts";
import type { CardView } from "../../core/apps/cards.ts";
import { consequenceList } from "../../core/apps/consequence-list.ts";
import { iconContext } from "../../core/apps/templates.ts";
import { type Action, actionsOf, shortId } from "../../core/documents/action.ts";
import { signed, translate } from "../../core/language.ts";
import { clipped } from "../../core/rules/names.ts";
import { text, type Text } from "../../core/rules/text.ts";
import { ChallengeRoll } from "../dice/challenge-roll.ts";
import { canContinue, type MoveCard } from "../documents/attempts.ts";
import { meets } from "../rules/challenge.ts";
import { DARK_FANTASY, statName } from "../rules/terms.ts";

function rollContext(roll: ChallengeRoll, caption: Text | undefined): object {
  const { stat, rating, modifier, skill } = roll.challenge;
  const { outcome, die, total } = roll.reading;
  const kept = roll.challengeDice.indexOf(die);
  const added = [
    ...(stat ? [text("DARK.Roll.term", { value: signed(rating), label: statName(stat) })] : []),
    ...(modifier ? [text("DARK.Roll.term", { value: signed(modifier), label: text("DARK.Roll.modifier") })] : []),
  ];
  const start = skill === null ? text("DARK.Roll.die", { die }) : text("DARK.Roll.skilled", { die, skill });
  return {
    caption: translate(caption ?? ""),
    outcome,
    outcomeName: translate(text(`DARK.Outcome.${outcome}`)),
    total,
    bonus: added.length > 0 ? signed(rating + modifier) : "",
    arithmetic: added.length > 0 || skill !== null ? [start, ...added].map(translate).join(" ") : "",
    dice: roll.challengeDice.map((face, index) => ({ face, kept: index === kept })),
    opposing: roll.opposingDice.map((face) => ({ face, met: meets(total, face) })),
  };
}

function actionOf({ system }: MoveCard): Action | undefined {
  return actionsOf(DARK_FANTASY).find((action) => shortId(action) === system.move);
}

export const moveCard: CardView = {
  template: "dark-fantasy/move-card",

  context(message) {
    const card = message as MoveCard;
    const { move, title, subtitle, captions, notes, attempt } = card.system;
    const challenges = card.rolls.filter((roll) => roll instanceof ChallengeRoll);
    const { number, of, talent } = attempt;
    return {
      icon: iconContext(actionOf(card)?.icon ?? move),
      title: clipped(translate(title)),
      subtitle: translate(subtitle ?? ""),
      rolls: challenges.map((roll, index) => rollContext(roll, captions[index])),
      notes: notes.map(translate),
      attempt: of > 1 ? translate(text("DARK.Attempt.count", { number, of, talent })) : "",
      canContinue: Boolean(card.roller?.isOwner) && canContinue(card),
      consequences: consequenceList(card),
    };
  },

  actions: {
    nextAttempt(message) {
      const follows = message as MoveCard;
      const action = actionOf(follows);
      return action && follows.roller && openAction(action.id, follows.roller, { follows });
    },
  },
};
