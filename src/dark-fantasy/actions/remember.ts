import { Refusal } from "../../core/rules/text.ts";
import { requireOwned } from "../documents/belongings.ts";
import { memorizing } from "../rules/moves/practice.ts";
import type { Move } from "./shared/move.ts";

/** Puts an owned Skill or Spell in the Psyche with no roll. */
export default {
  id: "darkFantasy.remember",
  game: "darkFantasy",
  name: "DARK.Memory.title",
  icon: "remember",
  options: ["item"],
  prepare(actor, { item }) {
    requireOwned(actor, item);
    const { profile } = actor;
    const known = [...profile.skills, ...profile.spells].find(({ source }) => source === item.id);
    if (!known) throw new Refusal("DARK.Why.notKnown", { name: item.name });
    return { opening: [memorizing(profile, known)] };
  },
} satisfies Move<{ item: Item.Implementation }>;
