import { requireGM } from "../../../core/documents/users.ts";
import { quoted } from "../../../core/rules/input.ts";
import { Refusal } from "../../../core/rules/text.ts";
import { distinctActors } from "../../documents/participants.ts";
import { Sorcerer } from "../../documents/sorcerer.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";

/** Checks the sorcerers whom a GM gives something to, all on one card. */
export function partyMembers(actors: unknown): SorceryActor[] {
  requireGM();
  if (!Array.isArray(actors) || actors.length === 0) throw new Refusal("TABLE.Why.nobody");
  return distinctActors(actors, (actor) => {
    if (actor instanceof Sorcerer && !actor.pack) return actor;
    const value = quoted(actor instanceof Actor ? actor.name : actor);
    throw new Refusal("TABLE.For.sorcerer.notMember", { value });
  });
}
