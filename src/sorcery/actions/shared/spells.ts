import { actorCatalog } from "../../../core/documents/catalog.ts";
import { areEnemies, type Candidate } from "../../../core/documents/targets.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { clipped } from "../../../core/rules/names.ts";
import { type Phrase, Refusal } from "../../../core/rules/text.ts";
import { areaTargets, callOn, isSorceryActor, opponent, recipient } from "../../documents/participants.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { has, hostEffects, isAimed, isArea, isHarmful, isOpposed, takesPair } from "../../rules/casting.ts";
import type { Call, SpellStakes } from "../../rules/plan.ts";
import type { Spell } from "../../rules/spell.ts";
import { fieldName } from "../../rules/terms.ts";
import { askTarget } from "./fields.ts";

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

/** Everyone whom a casting is aimed at. Only an area spell has more than one. */
export function aimAtAll(actor: SorceryActor, spell: Spell, target: unknown, targets: unknown): SorceryActor[] {
  if (targets === undefined) return [aimAt(actor, spell, target)].flatMap((one) => one ?? []);
  if (!isArea(spell)) throw new Refusal("SPELL.Area.notArea", { name: spell.name });
  return areaTargets(actor, target, targets);
}

export function hosting(spell: Spell, host: unknown): Pick<SpellStakes, "host"> {
  return host && hostEffects(spell).length > 0 ? { host: recipient(host).participant } : {};
}

/** A summoning brings a new creature, so it also lists those of the sidebar and of packs. Nothing happens to them. */
async function summonable(form: FormBuilder): Promise<Candidate<SorceryActor>[]> {
  const packed = await form.load("creatures", () => actorCatalog("creature"));
  const all: unknown[] = [...game.actors.filter(({ type, visible }) => type === "creature" && visible), ...packed];
  return all.filter(isSorceryActor).map((actor) => ({
    actor,
    value: actor.uuid,
    label: clipped(actor.name),
    group: fieldName(actor.pack ? "fromPack" : "fromWorld"),
  }));
}

/** Asks whom a spell is for. One that helps its target does not suggest an enemy. */
export async function askSpellTarget(
  form: FormBuilder,
  actor: SorceryActor,
  spell: Spell,
  {
    nobody,
    listsCaster,
    preferred,
  }: { nobody: Phrase; listsCaster: boolean; preferred?: Actor.Implementation | undefined },
): Promise<SorceryActor | undefined> {
  const helps = !isOpposed(spell, true) && !isHarmful(spell) && !takesPair(spell);
  return askTarget(form, {
    nobody,
    preferred,
    except: listsCaster && !isOpposed(spell, true) ? undefined : actor,
    suggests: (other) => (helps ? !areEnemies(actor, other) : other !== actor),
    more: has(spell, "creature") ? await summonable(form) : [],
  });
}
