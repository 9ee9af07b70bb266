import { suppliesOf } from "../../core/documents/item-counts.ts";
import { targeted } from "../../core/documents/targets.ts";
import { FormBuilder } from "../../core/rules/form-builder.ts";
import { wholeNumber } from "../../core/rules/input.ts";
import { clipped } from "../../core/rules/names.ts";
import { Refusal, text, type Text } from "../../core/rules/text.ts";
import { feetBetween } from "../documents/game-time.ts";
import { areaTargets, callOn, isHelpless, isSorceryActor, opponent } from "../documents/participants.ts";
import type { SorceryAction, Timing } from "../documents/prepared-action.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { EquipmentModel } from "../models/item-models.ts";
import { draft } from "../rules/consequences/index.ts";
import type { Draft } from "../rules/plan.ts";
import { type Circumstances, tnOption } from "../rules/pool.ts";
import { fieldName } from "../rules/terms.ts";
import { ATTACK_CELLS, inflicting, isUsualAttack } from "../rules/weapons.ts";
import { attackOf, attackSubtitle, type DamageTypeOptions } from "./shared/attacks.ts";
import { askActors, askDamageType, askLocation, askTarget, askTimes, askTn, timesLimits } from "./shared/fields.ts";
import { itemAmong } from "./shared/items.ts";

interface Options extends DamageTypeOptions, Circumstances, Timing {
  /** One of the actor's weapons, or its name. Without one, the attack is bare-handed. */
  weapon?: Item.Implementation | string | undefined;
  target?: Actor.Implementation | undefined;
  /** Makes it an area attack, which is one roll against each one's own defense. */
  targets?: Actor.Implementation[] | undefined;
  /** How many attacks to make, each for one action. */
  times?: number | undefined;
  /** For an attack without a target. */
  tn?: number | undefined;
}

type Weapon = Item.OfType<"equipment">;

function calledOn(actor: SorceryActor, { target, targets }: Options): SorceryActor[] {
  if (targets === undefined) return target ? [opponent(actor, target)] : [];
  return areaTargets(actor, target, targets);
}

/** A target that has fallen already takes only one attack. */
function attackCount(actor: SorceryActor, times: unknown, called: SorceryActor[]): number {
  const count = wholeNumber(times, timesLimits(actor), fieldName("times"));
  if (count > 1 && called.length > 1) throw new Refusal("ACTION.Why.oneAreaRoll");
  return called.some(isHelpless) ? 1 : count;
}

function isWeapon(item: Item.Implementation): item is Weapon {
  return item.system instanceof EquipmentModel && item.system.damageType !== "";
}

function usesLeft(actor: SorceryActor, weapon: Weapon | undefined): number {
  return suppliesOf(actor)[weapon?.id ?? ""]?.left ?? Infinity;
}

/** Each attack spends one use, if the weapon counts them. */
function usesSpent(actor: SorceryActor, weapon: Weapon | undefined, count: number): Draft[] {
  const had = usesLeft(actor, weapon);
  if (!weapon?.system.spends) return [];
  const name = clipped(weapon.name);
  if (had === 0) throw new Refusal(`SORCERY.Weapon.Spends.${weapon.system.spends}.empty`, { name });
  if (had < count) throw new Refusal("SORCERY.Weapon.tooFew", { name, left: had, count });
  return [draft(actor.participant, "useWeapon", { item: weapon.id ?? "", name, count, had })];
}

function rangeWarnings(actor: SorceryActor, range: number, called: SorceryActor[]): Text[] {
  const distances = called.map((target) => ({
    name: target.cardName,
    feet: Math.round(feetBetween(actor, target) ?? 0),
  }));
  return distances
    .filter(({ feet }) => range > 0 && feet > range)
    .map((far) => text("SORCERY.Weapon.beyond", { ...far, range }));
}

/** The usual field for the number of attacks, which goes no higher than a weapon's uses. */
function askTimesUpTo(form: FormBuilder, actor: SorceryActor, preset: Partial<Options>, left: number): number {
  if (left >= timesLimits(actor).max) return askTimes(form, actor, preset);
  if (left <= 1 || preset.interrupt) return 1;
  const suggested = Math.min(left, askTimes(new FormBuilder({}), actor, preset));
  const presets = Array.from({ length: Math.min(left, 6) }, (_, index) => index + 1);
  return form.count("times", fieldName("times"), suggested, { min: 1, max: left, presets });
}

/** The targets of an area attack, if it is to be one. An area weapon suggests everyone who is targeted. */
function askArea(
  form: FormBuilder,
  actor: SorceryActor,
  preset: Partial<Options>,
  isAreaWeapon: boolean,
): SorceryActor[] | undefined {
  const aimed = preset.targets ?? [
    ...targeted(isSorceryActor),
    ...(isAreaWeapon && preset.target ? [preset.target] : []),
  ];
  if (aimed.length <= 1 && !isAreaWeapon) return undefined;
  const suggested = Boolean(preset.targets) || (isAreaWeapon && aimed.some((one) => one !== actor));
  return form.check("isArea", fieldName("isArea"), suggested) ? askActors(form, "targets", [actor], aimed) : undefined;
}

/** House: the weapon's cells, or else Physical + Athletics, against the pair that the type of damage calls for. */
const attack: SorceryAction<Options> = {
  id: "sorcery.attack",
  game: "sorcery",
  name: "ACTION.Do.attack.name",
  rule: "ACTION.Do.attack.rule",
  icon: "fa-hand-fist",
  img: "systems/dark-fantasy-sorcery/icons/sword-brandish.svg",
  button: 20,
  rolls: true,
  options: ["interrupt", "target", "targets", "times", "tn", "weapon", "type", "bonus", "location"],
  item: { option: "weapon", accepts: isWeapon },

  describe: ({ weapon }) => (typeof weapon === "string" ? weapon : weapon?.name),

  heading: ({ possessions }) =>
    possessions.filter(isWeapon).every(({ system }) => isUsualAttack(system.cells))
      ? {}
      : { rule: text("SORCERY.Weapon.rule") },

  form(form, actor, preset) {
    const weapons = actor.possessions.filter(isWeapon);
    const named = weapons.map(({ id, name }) => ({ value: id ?? "", label: name }));
    const choices = [...named, { value: "", label: text("ACTION.Title.unarmed") }];
    const given = typeof preset.weapon === "string" ? preset.weapon : preset.weapon?.id;
    const suggested = given ?? weapons.find((one) => usesLeft(actor, one) > 0)?.id ?? "";
    const weapon = form.choose("select", "weapon", fieldName("weapon"), choices, suggested);
    const held = weapons.find(({ id }) => id === weapon);
    const type = weapon ? undefined : askDamageType(form, "crushing");
    const targets = askArea(form, actor, preset, Boolean(held?.system.area));
    if (targets) return { weapon, type, targets, target: undefined, times: 1, location: askLocation(form) };
    const target = askTarget(form, { nobody: fieldName("openRoll"), except: actor, preferred: preset.target });
    const times = target && askTimesUpTo(form, actor, preset, usesLeft(actor, held));
    return { weapon, type, target, targets, times, tn: target ? undefined : askTn(form), location: askLocation(form) };
  },

  prepare(actor, options) {
    const weapons = actor.possessions.filter(isWeapon);
    const weapon = options.weapon ? itemAmong(weapons, options.weapon, "ACTION.Why.noWeapon") : undefined;
    const { type = weapon?.system.damageType, bonus = weapon?.system.bonus, location, times = 1 } = options;
    const { cells = ATTACK_CELLS, range = 0, inflicts } = weapon?.system ?? {};
    const plain = attackOf({ type, bonus, location });
    const harm = { ...plain, type: inflicting(plain.type, inflicts) };
    const called = calledOn(actor, options);
    const count = attackCount(actor, times, called);
    return {
      plan: {
        title: weapon ? clipped(weapon.name) : text("ACTION.Title.unarmed"),
        ...attackSubtitle(harm),
        ...(weapon?.img && { icon: weapon.img }),
        calls: called.map((defender) => callOn(defender, "defend", harm.type.defense, { kind: "defendAttack" })),
        blow: harm,
        ...(count > 1 && { series: { count } }),
        ...tnOption(options.tn),
      },
      pools: Array.from({ length: count }, () => actor.pool(cells, options, { kind: "attack" })),
      drafts: usesSpent(actor, weapon, count),
      warnings: rangeWarnings(actor, range, called),
      called,
    };
  },
};

export default attack;
