import { targeted } from "../../core/documents/targets.ts";
import { wholeNumber } from "../../core/rules/input.ts";
import { clipped } from "../../core/rules/names.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { callOn, distinctActors, isHelpless, isSorceryActor, opponent } from "../documents/participants.ts";
import type { SorceryAction, Timing } from "../documents/prepared-action.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { EquipmentModel } from "../models/item-models.ts";
import { type Circumstances, tnOption } from "../rules/pool.ts";
import { fieldName } from "../rules/terms.ts";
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

function calledOn(actor: SorceryActor, { target, targets }: Options): SorceryActor[] {
  if (targets === undefined) return target ? [opponent(actor, target)] : [];
  if (target) throw new Refusal("ACTION.Why.targetOrTargets");
  const called = distinctActors(targets, (one) => opponent(actor, one));
  if (called.length === 0) throw new Refusal("ACTION.Why.noTargets");
  return called;
}

/** A target that has fallen already takes only one attack. */
function attackCount(actor: SorceryActor, times: unknown, called: SorceryActor[]): number {
  const count = wholeNumber(times, timesLimits(actor), fieldName("times"));
  if (count > 1 && called.length > 1) throw new Refusal("ACTION.Why.oneAreaRoll");
  return called.some(isHelpless) ? 1 : count;
}

function isWeapon(item: Item.Implementation): item is Item.OfType<"equipment"> {
  return item.system instanceof EquipmentModel && item.system.damageType !== "";
}

/** House: Physical + Athletics, against the pair that the type of damage calls for. */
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

  form(form, actor, preset) {
    const weapons = actor.possessions.filter(isWeapon).map(({ id, name }) => ({ value: id ?? "", label: name }));
    const choices = [...weapons, { value: "", label: text("ACTION.Title.unarmed") }];
    const suggested = typeof preset.weapon === "string" ? preset.weapon : (preset.weapon?.id ?? undefined);
    const weapon = form.choose("select", "weapon", fieldName("weapon"), choices, suggested);
    const type = weapon ? undefined : askDamageType(form, "crushing");
    const aimed = preset.targets ?? targeted(isSorceryActor);
    if (aimed.length > 1 && form.check("isArea", fieldName("isArea"), Boolean(preset.targets)))
      return { weapon, type, targets: askActors(form, "targets", [actor], aimed), location: askLocation(form) };
    const target = askTarget(form, { nobody: fieldName("openRoll"), except: actor, preferred: preset.target });
    const times = target && askTimes(form, actor, preset);
    return { weapon, type, target, times, tn: target ? undefined : askTn(form), location: askLocation(form) };
  },

  prepare(actor, options) {
    const weapons = actor.possessions.filter(isWeapon);
    const weapon = options.weapon ? itemAmong(weapons, options.weapon, "ACTION.Why.noWeapon") : undefined;
    const { type = weapon?.system.damageType, bonus = weapon?.system.bonus, location, times = 1 } = options;
    const harm = attackOf({ type, bonus, location });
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
      pools: Array.from({ length: count }, () => actor.pool(["physical", "athletics"], options, { kind: "attack" })),
      called,
    };
  },
};

export default attack;
