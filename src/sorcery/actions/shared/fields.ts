/* Fields that several of Sorcery's forms have. */
import { type Candidate, candidates, standsFor, targeted } from "../../../core/documents/targets.ts";
import { signed } from "../../../core/language.ts";
import { choicesOf } from "../../../core/rules/field.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { type Phrase, text } from "../../../core/rules/text.ts";
import { damageTypes } from "../../documents/damage-types.ts";
import { combatantOf } from "../../documents/game-time.ts";
import { isSorceryActor } from "../../documents/participants.ts";
import { type AnyAction, optionsOf, type Timing } from "../../documents/prepared-action.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { hostEffects } from "../../rules/casting.ts";
import { LONGEST_SERIES } from "../../rules/plan.ts";
import { type Circumstances, ENVIRONMENT_LIMITS, MODIFIER_LIMITS, TN_LIMITS, TN_PRESETS } from "../../rules/pool.ts";
import type { Spell } from "../../rules/spell.ts";
import { cellName, CELLS, fieldName, type Pair, TRAITS } from "../../rules/terms.ts";
import { LOCATIONS } from "../../rules/tracks.ts";
import { option } from "../../settings.ts";

interface Aim {
  /** The words for choosing no target. */
  nobody: Phrase;
  except?: SorceryActor | undefined;
  preferred?: Actor.Implementation | undefined;
  /** Which targeted tokens may be suggested. Without it, any may. */
  suggests?: (actor: SorceryActor) => boolean;
  /** Further entries, such as the creatures of a pack. */
  more?: Candidate<SorceryActor>[];
}

function askActor(
  form: FormBuilder,
  name: string,
  listed: Candidate<SorceryActor>[],
  suggested: Candidate<SorceryActor> | undefined,
  nobody: Phrase,
): SorceryActor | undefined {
  const choices = [{ value: "", label: nobody }, ...listed];
  const uuid = form.choose("select", name, fieldName(name), choices, suggested?.value);
  return listed.find(({ value }) => value === uuid)?.actor;
}

export function askTarget(form: FormBuilder, aim: Aim): SorceryActor | undefined {
  const { nobody, except, preferred, suggests = () => true, more = [] } = aim;
  const listed = candidates(isSorceryActor, { given: [preferred], except: [except] });
  const aimed = targeted(isSorceryActor);
  const suggested = listed.find(
    ({ actor }) => (preferred ? standsFor(actor, preferred) : aimed.includes(actor)) && suggests(actor),
  );
  const others = more.filter(({ actor }) => actor !== except && !listed.some((one) => one.actor === actor));
  return askActor(form, "target", [...listed, ...others], suggested, nobody);
}

/** Suggests someone who has the status that the spell would lift. */
export function askHost(form: FormBuilder, spell: Spell): SorceryActor | undefined {
  const effects = hostEffects(spell);
  if (effects.length === 0) return undefined;
  const listed = candidates(isSorceryActor);
  const suggested = listed.find(({ actor: { statuses } }) =>
    effects.some(({ type, status }) => type === "lift" && statuses.has(status)),
  );
  return askActor(form, "host", listed, suggested, fieldName("nobody"));
}

export function askActors(
  form: FormBuilder,
  name: string,
  except: (SorceryActor | undefined)[],
  given: Actor.Implementation[] = [],
): SorceryActor[] {
  const listed = candidates(isSorceryActor, { given, except });
  const suggested = candidates(isSorceryActor, { given, among: [] }).map(({ value }) => value);
  const picked = form.several(name, fieldName(name), listed, suggested);
  return listed.filter(({ value }) => picked.includes(value)).map(({ actor }) => actor);
}

export function askCells(form: FormBuilder, [first, second]: Pair): string[] {
  return [
    form.choose("select", "first", fieldName("trait"), choicesOf(TRAITS, cellName), first),
    form.choose("select", "second", fieldName("second"), choicesOf(CELLS, cellName), second),
  ];
}

export function askTn(form: FormBuilder, suggested?: number, field = "tn"): number | undefined {
  return form.maybe(field, fieldName(field), suggested, { ...TN_LIMITS, presets: TN_PRESETS });
}

export function askDamageType(form: FormBuilder, suggested: string, untyped = false): string {
  const types = damageTypes().map(({ id, name }) => ({ value: id, label: name }));
  return form.choose(
    "select",
    "type",
    fieldName("type"),
    [...(untyped ? [{ value: "", label: fieldName("untyped") }] : []), ...types],
    suggested,
  );
}

export const TRACK_CHOICES = choicesOf(TRAITS, (trait) => text(`SORCERY.Track.${trait}.name`));

export const LOCATION_CHOICES = choicesOf(["", ...LOCATIONS], (id) =>
  id ? text(`SORCERY.Location.${id}`) : fieldName("anywhere"),
);

export function askLocation(form: FormBuilder): string {
  return option("hitLocations") === "on"
    ? form.choose("select", "location", fieldName("location"), LOCATION_CHOICES)
    : "";
}

export function askCircumstances(form: FormBuilder, actor: SorceryActor): Circumstances {
  const knacks = actor.knacks
    .filter(({ scope }) => scope === "situation")
    .map(({ id, label: name, value }) => ({
      value: id,
      label: text("ACTION.Field.knack", { name, value: signed(value) }),
    }));
  return {
    knacks: form.several("knacks", fieldName("knacks"), knacks),
    environment: form.count("environment", fieldName("environment"), 0, ENVIRONMENT_LIMITS),
    modifier: form.count("modifier", fieldName("modifier"), 0, MODIFIER_LIMITS),
  };
}

export function timesLimits({ actions }: SorceryActor): { min: number; max: number } {
  return { min: 1, max: Math.clamp(actions.max, 1, LONGEST_SERIES) };
}

/** On its own turn, an actor is suggested all of the actions that it has left. */
export function askTimes(
  form: FormBuilder,
  actor: SorceryActor,
  given: Timing & { times?: number | undefined },
): number {
  const limits = timesLimits(actor);
  if (given.interrupt || limits.max === 1) return 1;
  const combatant = combatantOf(actor);
  const isOwnTurn = combatant && combatant.parent?.combatant === combatant;
  const suggested = given.times ?? (isOwnTurn ? Math.clamp(actor.actions.left, 1, limits.max) : 1);
  const presets = Array.from({ length: Math.min(limits.max, 6) }, (_, index) => index + 1);
  return form.count("times", fieldName("times"), suggested, { ...limits, presets });
}

/** Out of turn, an action is suggested as an interrupt, if there is one left to spend. */
export function askTiming(form: FormBuilder, actor: SorceryActor, given: Timing): Timing {
  const combatant = combatantOf(actor);
  if (given.interrupt || !combatant) return { interrupt: given.interrupt };
  const suggested = combatant.parent?.combatant !== combatant && actor.actions.left > 0;
  return { interrupt: form.check("interrupt", fieldName("interrupt"), suggested) };
}

/** Adds the circumstances of a roll, and the timing unless the action's own form has settled it. Returns every option. */
export function askShared(
  form: FormBuilder,
  action: AnyAction,
  actor: SorceryActor | undefined,
  preset: Timing,
  own: object,
): object {
  const names = [...optionsOf(action), "request"];
  return {
    ...Object.fromEntries(Object.entries(preset).filter(([name]) => names.includes(name))),
    ...(actor && action.rolls && askCircumstances(form, actor)),
    ...(actor && names.includes("interrupt") && !("interrupt" in own) && askTiming(form, actor, preset)),
    ...own,
  };
}
