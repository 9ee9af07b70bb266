import { tidy } from "../../core/rules/input.ts";
import { type Trait, TRAITS } from "../rules/terms.ts";
import { Adventurer } from "./adventurer.ts";

/** Adds to an update that renames a virtue, vice or oddity the same change of today's trait in the Psyche. */
export function followTraits(actor: Actor.Implementation, changes: object): void {
  const renamed = (changes as { system?: { traits?: Partial<Record<Trait, string>> } }).system?.traits;
  if (!renamed || !(actor instanceof Adventurer)) return;
  const { traits, psyche } = actor.system._source;
  const today = actor.character.psyche.entries.find(({ kind }) => kind === "trait");
  const trait = TRAITS.find((id) => tidy(traits[id]) === today?.name);
  const name = tidy((trait && renamed[trait]) ?? "");
  if (today && name && name !== today.name && !foundry.utils.hasProperty(changes, "system.psyche"))
    foundry.utils.setProperty(changes, `system.psyche.${today.key}`, { ...psyche[today.key], name });
}
