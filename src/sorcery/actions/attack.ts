import { clipped } from "../../core/rules/names.ts";
import { text } from "../../core/rules/text.ts";
import { callOn, opponent } from "../documents/participants.ts";
import type { SorceryAction, Timing } from "../documents/prepared-action.ts";
import { EquipmentModel } from "../models/item-models.ts";
import { type Circumstances, tnOption } from "../rules/pool.ts";
import { fieldName } from "../rules/terms.ts";
import { attackOf, attackSubtitle, type DamageTypeOptions } from "./shared/attacks.ts";
import { askDamageType, askLocation, askTarget, askTn } from "./shared/fields.ts";
import { itemAmong } from "./shared/items.ts";

interface Options extends DamageTypeOptions, Circumstances, Timing {
  /** One of the actor's weapons, or its name. Without one, the attack is bare-handed. */
  weapon?: Item.Implementation | string | undefined;
  target?: Actor.Implementation | undefined;
  /** For an attack without a target. */
  tn?: number | undefined;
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
  options: ["interrupt", "target", "tn", "weapon", "type", "bonus", "location"],
  item: { option: "weapon", accepts: isWeapon },

  describe: ({ weapon }) => (typeof weapon === "string" ? weapon : weapon?.name),

  form(form, actor, preset) {
    const weapons = actor.possessions.filter(isWeapon).map(({ id, name }) => ({ value: id ?? "", label: name }));
    const choices = [...weapons, { value: "", label: text("ACTION.Title.unarmed") }];
    const suggested = typeof preset.weapon === "string" ? preset.weapon : (preset.weapon?.id ?? undefined);
    const weapon = form.choose("select", "weapon", fieldName("weapon"), choices, suggested);
    const type = weapon ? undefined : askDamageType(form, "crushing");
    const target = askTarget(form, { nobody: fieldName("openRoll"), except: actor, preferred: preset.target });
    return { weapon, type, target, tn: target ? undefined : askTn(form), location: askLocation(form) };
  },

  prepare(actor, options) {
    const weapons = actor.possessions.filter(isWeapon);
    const weapon = options.weapon ? itemAmong(weapons, options.weapon, "ACTION.Why.noWeapon") : undefined;
    const { type = weapon?.system.damageType, bonus = weapon?.system.bonus, location, target } = options;
    const harm = attackOf({ type, bonus, location });
    const called = target ? [opponent(actor, target)] : [];
    return {
      plan: {
        title: weapon ? clipped(weapon.name) : text("ACTION.Title.unarmed"),
        ...attackSubtitle(harm),
        ...(weapon?.img && { icon: weapon.img }),
        calls: called.map((defender) => callOn(defender, "defend", harm.type.defense, { kind: "defendAttack" })),
        blow: harm,
        ...tnOption(options.tn),
      },
      pools: [actor.pool(["physical", "athletics"], options, { kind: "attack" })],
      called,
    };
  },
};

export default attack;
