import { signed } from "../../core/language.ts";
import { choiceField, fieldsFor, itemFields, stringField, tallyField, wholeField } from "../../core/models/fields.ts";
import { goodsFields, GoodsModel } from "../../core/models/goods-model.ts";
import { type ItemCount, ItemModel } from "../../core/models/item-model.ts";
import { lightField } from "../../core/models/light-field.ts";
import { lightFacts } from "../../core/rules/light.ts";
import { type Phrase, text, type Text } from "../../core/rules/text.ts";
import {
  type Affliction,
  AFFLICTION_STATUSES,
  afflictionFact,
  houseAffliction,
  PENALTY_LIMITS,
  PERIODS,
} from "../rules/afflictions.ts";
import { ARMOR_SHARES, DAMAGE_TYPES, type DamageType } from "../rules/damage-types.ts";
import { TN_LIMITS } from "../rules/pool.ts";
import { SPEEDS } from "../rules/race.ts";
import {
  cellName,
  CELLS,
  GEAR_LIMITS,
  KNACK_BONUS,
  KNACK_SCOPES,
  MARKERS,
  type Pair,
  schoolName,
  SCHOOLS,
  statusName,
  trackName,
  TRAITS,
} from "../rules/terms.ts";
import { ATTACK_CELLS, RANGE_LIMITS, SUPPLIES, weaponFacts } from "../rules/weapons.ts";
import { SPEED_LIMITS } from "./chart-model.ts";
import { enchantmentCount, enchantmentsField, isCurrent } from "./enchantments-field.ts";

const { fields } = foundry.data;

const SHIFT_LIMITS = { min: -1, max: 11 };
export const COST_LIMITS = { min: -12, max: 12 };
const PUSH_LIMITS = { min: 0, max: 99 };

function raceSchema() {
  const power = new fields.SchemaField({ name: stringField(), cost: wholeField(1, COST_LIMITS) });
  return {
    ...itemFields(),
    /** What it adds to, or takes from, a Human's 1 in each cell. */
    shifts: new fields.SchemaField(fieldsFor(CELLS, () => wholeField(0, SHIFT_LIMITS))),
    powers: new fields.TypedObjectField(power),
    jump: wholeField(0, SPEED_LIMITS),
    fly: wholeField(0, SPEED_LIMITS),
  };
}

export class RaceModel extends ItemModel<ReturnType<typeof raceSchema>> {
  static override LOCALIZATION_PREFIXES = ["SORCERY.ItemField"];

  static override icon = "systems/dark-fantasy-sorcery/icons/dna2.svg";

  static override defineSchema(): ReturnType<typeof raceSchema> {
    return raceSchema();
  }

  protected override get facts(): Text[] {
    const shifted = CELLS.filter((cell) => this.shifts[cell] !== 0).toSorted((a, b) => this.shifts[b] - this.shifts[a]);
    return [
      ...shifted.map((cell) => text("SORCERY.Fact.plus", { name: cellName(cell), value: signed(this.shifts[cell]) })),
      ...Object.values(this.powers).map(({ name, cost }) => text("SORCERY.Fact.power", { name, cost: signed(cost) })),
      ...SPEEDS.filter((speed) => this[speed] > 0).map((speed) =>
        text(`SORCERY.Fact.${speed}`, { yards: this[speed] }),
      ),
    ];
  }
}

function knackSchema() {
  return {
    ...itemFields(),
    scope: choiceField(KNACK_SCOPES, "situation"),
    /** The school, or the identifier of the spell. */
    subject: stringField(),
  };
}

export class KnackModel extends ItemModel<ReturnType<typeof knackSchema>> {
  static override LOCALIZATION_PREFIXES = ["SORCERY.ItemField"];

  static override icon = "systems/dark-fantasy-sorcery/icons/sparkles.svg";

  static override defineSchema(): ReturnType<typeof knackSchema> {
    return knackSchema();
  }

  protected override get facts(): Text[] {
    const value = signed(this.parent.type === "flaw" ? -KNACK_BONUS : KNACK_BONUS);
    const school = SCHOOLS.find((id) => id === this.subject);
    const unset = (this.scope === "school" && !school) || (this.scope === "spell" && !this.subject);
    if (unset) return [text("SORCERY.Fact.noSubject")];
    return [text(`SORCERY.Scope.${this.scope}.fact`, { value, school: school ? schoolName(school) : "" })];
  }
}

export class FlawModel extends KnackModel {
  static override icon = "systems/dark-fantasy-sorcery/icons/cracked-glass.svg";
}

function afflictionField() {
  return new fields.SchemaField({
    /** Without one, the other fields do not count. */
    status: choiceField([...AFFLICTION_STATUSES, ""], ""),
    name: stringField(),
    every: choiceField(PERIODS, "round"),
    damage: wholeField(2, GEAR_LIMITS),
    modifier: wholeField(0, PENALTY_LIMITS),
    worsens: new fields.BooleanField(),
    first: choiceField(TRAITS, "physical"),
    second: choiceField(CELLS, "physical"),
    tn: wholeField(9, TN_LIMITS),
  });
}

function equipmentSchema() {
  return {
    ...itemFields(),
    /** Only equipped gear protects. */
    equipped: new fields.BooleanField({ initial: true }),
    ...goodsFields(),
    /** It is part of a creature's body, and is never looted. */
    natural: new fields.BooleanField(),
    size: stringField(),
    /** It is a weapon if it has a damage type. */
    damageType: stringField(),
    bonus: wholeField(0, GEAR_LIMITS),
    /** The cells that an attack with it rolls. */
    attack: new fields.SchemaField({
      first: choiceField(TRAITS, ATTACK_CELLS[0]),
      second: choiceField(CELLS, ATTACK_CELLS[1]),
    }),
    /** In feet. It is 0 if none is stated. */
    range: wholeField(0, RANGE_LIMITS),
    /** An attack with it is one roll against all its targets. */
    area: new fields.BooleanField(),
    spends: choiceField([...SUPPLIES, ""], ""),
    shots: new fields.SchemaField({ value: wholeField(6, GEAR_LIMITS), max: wholeField(6, GEAR_LIMITS) }),
    tally: tallyField(),
    affliction: afflictionField(),
    armor: wholeField(0, GEAR_LIMITS),
    /** By the identifier of a damage type. */
    protection: new fields.TypedObjectField(wholeField(0, GEAR_LIMITS)),
    light: lightField(),
    enchantments: enchantmentsField(),
  };
}

export class EquipmentModel extends GoodsModel<ReturnType<typeof equipmentSchema>> {
  static override LOCALIZATION_PREFIXES = ["SORCERY.ItemField"];

  static override icon = "systems/dark-fantasy-sorcery/icons/backpack.svg";

  static override defineSchema(): ReturnType<typeof equipmentSchema> {
    return equipmentSchema();
  }

  /** The cells that an attack with it rolls. */
  get cells(): Pair {
    return [this.attack.first, this.attack.second];
  }

  /** How many more attacks it can make. One that uses nothing up has no such number. */
  get usesLeft(): number | undefined {
    if (!this.spends) return undefined;
    return this.spends === "shots" ? this.shots.value : this.quantity;
  }

  override get counts(): ItemCount[] {
    const { spends, shots } = this;
    const limit =
      spends === "shots"
        ? { path: "shots.value", max: Math.max(shots.max, shots.value) }
        : { path: "quantity", max: GEAR_LIMITS.max };
    return [
      ...super.counts,
      ...(spends ? [{ name: "uses", tally: "tally", ...limit }] : []),
      ...Object.keys(this.enchantments).map(enchantmentCount),
    ];
  }

  /** What a hit leaves, in place of the status that its type of damage sets. */
  get inflicts(): Affliction | undefined {
    const { status, first, second, ...rest } = this.affliction;
    return status ? { ...rest, status, cells: [first, second] } : undefined;
  }

  protected override get facts(): Text[] {
    const { damageType, bonus, armor, protection, size, inflicts } = this;
    const wards = Object.entries(protection).filter(([, value]) => value > 0);
    return [
      ...(damageType ? [text("SORCERY.Fact.plus", { name: damageName(damageType), value: signed(bonus) })] : []),
      ...(damageType ? weaponFacts(this) : []),
      ...(damageType && inflicts ? [afflictionFact(inflicts)] : []),
      ...(armor > 0 ? [text("SORCERY.Fact.armor", { value: armor })] : []),
      ...wards.map(([type, value]) => text("SORCERY.Fact.protection", { name: damageName(type), value })),
      ...(size ? [text("SORCERY.Fact.size", { size })] : []),
      ...lightFacts(this.light),
      ...this.enchantmentFacts,
    ];
  }

  private get enchantmentFacts(): Text[] {
    return Object.values(this.enchantments)
      .filter((one) => one.left > 0 && isCurrent(one, { time: game.time.worldTime, combat: null }))
      .map(({ effect: { held } }) =>
        held ? text("SORCERY.Enchantment.fact", { spell: held.casting.spell.name }) : text("SORCERY.Enchantment.plain"),
      );
  }
}

function damageName(id: string): Phrase {
  const own = game.items.find(({ type, identifier }) => type === "damageType" && identifier === id);
  return (own ?? DAMAGE_TYPES.find((type) => type.id === id))?.name ?? id;
}

function damageTypeSchema() {
  return {
    ...itemFields(),
    first: choiceField(TRAITS, "physical"),
    second: choiceField(CELLS, "athletics"),
    armor: choiceField(Object.keys(ARMOR_SHARES) as DamageType["armor"][], "none"),
    track: choiceField([...TRAITS, "none"], "physical"),
    status: choiceField([...MARKERS, ""], ""),
    push: wholeField(0, PUSH_LIMITS),
  };
}

/** A GM's own type of damage. One with the identifier of a printed type takes its place. */
export class DamageTypeModel extends ItemModel<ReturnType<typeof damageTypeSchema>> {
  static override LOCALIZATION_PREFIXES = ["SORCERY.ItemField"];

  static override icon = "systems/dark-fantasy-sorcery/icons/hazard-sign.svg";

  static override defineSchema(): ReturnType<typeof damageTypeSchema> {
    return damageTypeSchema();
  }

  protected override get facts(): Text[] {
    const { first, second, armor, track, push } = this;
    const leaves = houseAffliction(this.status);
    return [
      text("SORCERY.Fact.defense", { first: cellName(first), second: cellName(second) }),
      ...(track === "none" ? [] : [text("SORCERY.Fact.harms", { track: trackName(track) })]),
      text(`SORCERY.Armor.${armor}`),
      ...(leaves ? [typeof leaves === "string" ? statusName(leaves) : afflictionFact(leaves)] : []),
      ...(push > 0 ? [text("SORCERY.Fact.push", { feet: push })] : []),
    ];
  }

  /** By weapons, protection and spells. */
  protected override get isReferredTo(): boolean {
    return true;
  }

  get rule(): DamageType {
    const { first, second, armor, track, push, parent } = this;
    const status = houseAffliction(this.status);
    const harms = track === "none" ? "" : track;
    return { id: parent.identifier, name: parent.name, defense: [first, second], armor, track: harms, status, push };
  }
}
