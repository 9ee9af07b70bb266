/*
 * Nobody can write to another user's message, so each roll of initiative is posted by whoever made it. Each viewer draws
 * all that they may read of a round's rolls in one of those messages, and the others take no room in the log.
 */
import type { CardView } from "../../core/apps/card-view.ts";
import { inOrder } from "../../core/documents/claims.ts";
import { actorAt } from "../../core/documents/ledger-actor.ts";
import { wordsIn } from "../../core/documents/summaries.ts";
import { mayReadNumbers } from "../../core/documents/users.ts";
import { signed, translate } from "../../core/language.ts";
import { totalOf } from "../../core/rules/adjustment.ts";
import { clipped } from "../../core/rules/names.ts";
import { sum } from "../../core/rules/tally.ts";
import { text } from "../../core/rules/text.ts";
import { type InitiativeCard, isInitiativeCard } from "../models/initiative-model.ts";
import { turnOrder } from "../rules/initiative.ts";

/** The messages of a card's round that this viewer may read, earliest first. */
function roundOf({ system: { combat, round } }: InitiativeCard): InitiativeCard[] {
  const all: unknown[] = game.messages.contents;
  return all
    .filter(isInitiativeCard)
    .filter(({ system }) => system.combat === combat && system.round === round && system.isValid)
    .filter(({ isContentVisible }) => isContentVisible)
    .sort(inOrder);
}

/** A player rolls only for their own. What was rolled for someone who has since left the fight stays. */
function mayRollFor({ author, system }: InitiativeCard, id: string): boolean {
  const combatant = game.combats.find(({ uuid }) => uuid === system.combat)?.combatants.get(id);
  return !author || !combatant || combatant.testUserPermission(author, "OWNER");
}

function rollsOn(card: InitiativeCard) {
  return card.system.entries.flatMap((entry, index) => {
    const roll = card.rolls[index];
    if (!roll || !mayRollFor(card, entry.combatant)) return [];
    const { total = 0, dice, formula } = roll;
    const faces = dice.flatMap(({ results }) => results.filter(({ active }) => active).map(({ result }) => result));
    return { ...entry, total, faces, formula, bonus: total - sum(faces), isPrivate: card.whisper.length > 0 };
  });
}

/** An opponent's dice would give away its bonus, so players see only the total that the tracker shows. */
function rowOf(roll: ReturnType<typeof turnOrder<ReturnType<typeof rollsOn>[number]>>[number]): object {
  const { combatant, name, total, faces, bonus, terms, formula, earlier, isPrivate } = roll;
  const actor = actorAt(roll.actor);
  const again = earlier.length > 0 && translate(text("SORCERY.Initiative.again", { earlier }));
  const row = { combatant, name: clipped(name), total, isPrivate, again };
  if (!game.user.isGM && !(actor && mayReadNumbers(actor))) return row;
  const isItemized = terms.length > 0 && totalOf(terms) === bonus;
  const lines = isItemized
    ? terms.map(({ label, value }) => ({ label: translate(label), value: signed(value) }))
    : [{ label: translate(text("SORCERY.Initiative.formula")), value: formula }];
  return { ...row, thrown: { faces, bonus: signed(bonus), lines } };
}

export const initiativeCard: CardView = {
  template: "sorcery/play/initiative",

  context(message) {
    if (!isInitiativeCard(message)) return {};
    const cards = roundOf(message);
    // Foundry frames a private message as a whisper, which suits the card only if all of it is private.
    const shown = cards.find(({ whisper }) => whisper.length === 0) ?? cards[0] ?? message;
    if (shown !== message) return {};
    const flavors = cards.map(({ flavor }) => flavor).filter((flavor) => flavor && flavor !== message.flavor);
    return {
      card: {
        round: message.system.round,
        rows: turnOrder(cards.flatMap(rollsOn)).map(rowOf),
        remarks: [...new Set(flavors)].map((flavor) => clipped(wordsIn(flavor))),
      },
    };
  },

  // Foundry's placeholder would tell players that someone hidden has rolled. Whoever rolled blind keeps it.
  privateView: { template: "sorcery/play/initiative", context: ({ isAuthor }) => ({ keepsPlaceholder: isAuthor }) },
};
