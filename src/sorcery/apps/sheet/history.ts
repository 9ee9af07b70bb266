import { translate } from "../../../core/language.ts";
import { Refusal } from "../../../core/rules/text.ts";
import type { Sorcerer } from "../../documents/sorcerer.ts";
import { describeRaises } from "../../rules/level-up.ts";

/** For `sheet/history.hbs`. A level-up can be undone from there for as long as it can from its card. */
export function historyContext(actor: Sorcerer) {
  return Object.entries(actor.levelUps)
    .map(([key, { level, raises }]) => {
      const card = game.messages.get(actor.receipt(key)?.card ?? "");
      const canUndo = card?.ownRows.some(({ state }) => state === "applied");
      return { level, raises: translate(describeRaises(raises)), card: canUndo && card?.id };
    })
    .toSorted((a, b) => a.level - b.level);
}

export async function undoLevelUp(cardId: string): Promise<void> {
  const card = game.messages.get(cardId);
  if (!card) throw new Refusal("SORCERY.LevelUp.noCard");
  await card.undoConsequences();
}
