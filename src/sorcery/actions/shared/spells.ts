import { actorCatalog } from "../../../core/documents/catalog.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { callOn, isSorceryActor, opponent, recipient } from "../../documents/participants.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { has, hostEffects, isAimed, isOpposed } from "../../rules/casting.ts";
import type { Call, SpellStakes } from "../../rules/plan.ts";
import type { Spell } from "../../rules/spell.ts";

/* What casting a spell and setting off a stored one share. */

export interface Aims {
  target?: Actor.Implementation | undefined;
  /** Whom the target possesses, for an exorcism. */
  host?: Actor.Implementation | undefined;
}

export function defenseAgainst({ name, defense: { first, second, bonus } }: Spell, defender: SorceryActor): Call {
  return callOn(defender, "defend", [first, second], { kind: "defendSpell", extra: [{ label: name, value: bonus }] });
}

export function aimAt(actor: SorceryActor, spell: Spell, target: unknown): SorceryActor | undefined {
  if (!target) return undefined;
  if (isOpposed(spell, true)) return opponent(actor, target, { packed: has(spell, "creature") });
  const willing = recipient(target);
  return isAimed(spell) || has(spell, "release") ? willing : undefined;
}

export function hosting(spell: Spell, host: unknown): Pick<SpellStakes, "host"> {
  return host && hostEffects(spell).length > 0 ? { host: recipient(host).participant } : {};
}

/** Creatures in packs, for a summoning. */
export async function summonable(form: FormBuilder, spell: Spell | undefined): Promise<SorceryActor[]> {
  const packed: unknown[] =
    spell && has(spell, "creature") ? await form.load("creatures", () => actorCatalog("creature")) : [];
  return packed.filter(isSorceryActor);
}
