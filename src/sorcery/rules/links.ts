import { oneOf } from "../../core/rules/input.ts";
import { type Command, type Link, numberIn, requireAction } from "../../core/rules/link.ts";
import { text } from "../../core/rules/text.ts";
import { DAMAGE_LIMITS } from "./consequences/health.ts";
import { pairOf, TN_LIMITS } from "./pool.ts";
import { fieldName, GEAR_LIMITS, isTrait, type Pair, type Trait, TRAITS } from "./terms.ts";

/* How Sorcery's roll links are written. The types of damage depend on the world, so a link asks for them as it is read. */

export const actionLink: Link<{ cells: Pair; tn?: number }> = {
  verb: "action",
  usage: "TABLE.Link.Usage.action",
  words: [2, 2],
  settings: ["tn"],
  read: ({ words, settings }) => ({
    cells: pairOf(words),
    ...(settings.has("tn") && { tn: numberIn(settings.get("tn"), TN_LIMITS, fieldName("tn")) }),
  }),
};

export function damageLink(typeIds: () => string[]): Link<{ amount: number; type?: string; track?: Trait }> {
  return {
    verb: "damage",
    usage: "TABLE.Link.Usage.damage",
    words: [1, 2],
    read({ words: [number, sort] }) {
      const amount = numberIn(number, DAMAGE_LIMITS, fieldName("amount"));
      if (!sort) return { amount };
      const found = oneOf([...typeIds(), ...TRAITS], sort, text("TABLE.Link.typeOrTrack"));
      return { amount, ...(isTrait(found) ? { track: found } : { type: found }) };
    },
  };
}

export function hazardLink(typeIds: () => string[]): Link<{ type: string; tn: number; bonus: number }> {
  return {
    verb: "hazard",
    usage: "TABLE.Link.Usage.hazard",
    words: [1, 1],
    settings: ["tn", "bonus"],
    read: ({ words: [type], settings }) => ({
      type: oneOf(typeIds(), type, fieldName("type")),
      tn: numberIn(settings.get("tn"), TN_LIMITS, fieldName("tn")),
      bonus: numberIn(settings.get("bonus") ?? "0", GEAR_LIMITS, fieldName("bonus")),
    }),
  };
}

/** Names any of some actions, as in "sorcery rest". */
export function sorceryLink(actions: () => { id: string }[]): Link<Command> {
  return {
    verb: "sorcery",
    usage: "ACTION.linkUsage",
    words: [1, 3],
    actions,
    read: ({ words }) => ({
      action: requireAction(actions(), words.join(" "), text("TABLE.Hotbar.action")).id,
      options: {},
    }),
  };
}
