import { AffectedModel, type EffectKeys } from "../../core/models/affected-model.ts";
import { choiceField, dataField, fieldsFor, stringField, wholeField } from "../../core/models/fields.ts";
import { ledgerFields, moneyField, retiredField, shownField } from "../../core/models/ledger-fields.ts";
import { COUNT_LIMITS, MONEY_SCALE, type Scale } from "../../core/models/ledger-model.ts";
import { type Limits, totalOf } from "../../core/rules/adjustment.ts";
import { type Data, valueAt } from "../../core/rules/edit.ts";
import type { Ledger } from "../../core/rules/ledger.ts";
import { type Phrase, text, type Text } from "../../core/rules/text.ts";
import { XP_LIMITS } from "../rules/advancement.ts";
import { TASK_MEMBERS } from "../rules/consequences/actions.ts";
import { CONTRACTED_MEMBERS, TICK_MEMBERS } from "../rules/consequences/afflictions.ts";
import { LASTING_MEMBERS } from "../rules/consequences/effects.ts";
import type { Enchanted } from "../rules/consequences/enchantments.ts";
import { type Lasting, termsFor } from "../rules/lasting.ts";
import type { Task } from "../rules/plan.ts";
import { MODIFIER_LIMITS } from "../rules/pool.ts";
import { inRange, RACIAL_VALUES, SPEEDS } from "../rules/race.ts";
import type { Contracted, Tick } from "../rules/suffering.ts";
import {
  cellName,
  CELLS,
  type Chart,
  MASTERIES,
  RATING_LIMITS,
  recordOf,
  SCHOOLS,
  trackName,
  type Trait,
  TRAITS,
} from "../rules/terms.ts";
import { adjustedMax, LOCATIONS, MAX_LIMITS, TRACK_LIMITS, trackMax } from "../rules/tracks.ts";

const { fields } = foundry.data;

export const SPEED_LIMITS = { min: 0, max: 999 };

const keyOf = (group: string, path: string, label: Phrase, limits: Limits): [string, EffectKeys[string]] => [
  path,
  { label, group: text(`DFS.Effects.Group.${group}`), limits },
];

export const CHART_KEYS: EffectKeys = Object.fromEntries([
  keyOf("rolls", "bonuses.roll", text("DFS.Effects.Key.roll"), MODIFIER_LIMITS),
  ...TRAITS.map((id) =>
    keyOf("tracks", `tracks.${id}.max`, text("DFS.Effects.Key.max", { track: trackName(id) }), MAX_LIMITS),
  ),
  ...CELLS.map((id) => keyOf("chart", `chart.${id}`, cellName(id), RATING_LIMITS)),
  ...SPEEDS.map((id) => keyOf("other", id, text(`SORCERY.Derived.${id}.name`), SPEED_LIMITS)),
]);

/** A track's counter is the damage that it has taken, so the damage stays when its trait changes. */
function trackField() {
  const base = new fields.NumberField({ required: false, nullable: true });
  return new fields.SchemaField({ value: shownField(), max: shownField(), base, deltas: retiredField() });
}

export function chartFields() {
  const use = () => new fields.SchemaField({ of: stringField(), round: stringField(), count: wholeField(1) });
  return {
    ...ledgerFields(),
    chart: new fields.SchemaField(fieldsFor(CELLS, () => wholeField(1, RATING_LIMITS))),
    schools: new fields.SchemaField(fieldsFor(SCHOOLS, () => choiceField(MASTERIES, "none"))),
    tracks: new fields.SchemaField(fieldsFor(TRAITS, trackField)),
    /** The damage taken in each hit location. */
    locations: new fields.SchemaField(
      fieldsFor(LOCATIONS, () => new fields.SchemaField({ value: wholeField(0), deltas: retiredField() })),
    ),

    xp: wholeField(0, XP_LIMITS),
    money: moneyField(),
    awarded: retiredField(),
    jump: wholeField(0, SPEED_LIMITS),
    fly: wholeField(0, SPEED_LIMITS),
    /** What its race has added to the chart and the speeds, to be taken back when the race goes. */
    racial: new fields.SchemaField(fieldsFor(RACIAL_VALUES, () => wholeField(0))),
    lasting: new fields.TypedObjectField(dataField<Lasting>()),
    /** Extended actions under way. */
    tasks: new fields.TypedObjectField(dataField<Task>()),
    /** Actions spent in a round of combat. */
    spent: new fields.TypedObjectField(use()),
    /** Charges of lasting effects that have been used. */
    uses: new fields.TypedObjectField(use()),
    /** What some of its marks do, under the same keys. */
    afflictions: new fields.TypedObjectField(dataField<Contracted>()),
    /** The rounds and days for which those have struck. */
    ticks: new fields.TypedObjectField(dataField<Tick>()),
    /** What it has cast on its Items, for as long as that can be undone. */
    enchantments: new fields.TypedObjectField(dataField<Enchanted>()),
    notes: new fields.HTMLField(),
    house: new fields.BooleanField(),
  };
}

export type ChartSchema = ReturnType<typeof chartFields>;

/** What sorcerers and creatures share. */
export abstract class ChartModel<Schema extends ChartSchema = ChartSchema> extends AffectedModel<Schema> {
  static override collections = ["lasting", "tasks", "spent", "uses", "afflictions", "ticks", "enchantments"];
  static override shapes = {
    lasting: LASTING_MEMBERS,
    tasks: TASK_MEMBERS,
    afflictions: CONTRACTED_MEMBERS,
    ticks: TICK_MEMBERS,
  };

  /** The chart with Active Effects, and before lasting effects change it. Row and column dice come from this. */
  declare natural: Chart;

  /** What Active Effects add. It is not stored. */
  declare bonuses: { roll: number };

  override get effectKeys(): EffectKeys {
    return CHART_KEYS;
  }

  private get shared(): ChartModel {
    return this as unknown as ChartModel;
  }

  /** The ratings as bought, without what effects add. */
  get ratings(): Chart {
    return this.data.chart as Chart;
  }

  /** The lasting effects that count, by key. One whose Active Effect is disabled does not. */
  get inForce(): Record<string, Lasting> {
    return this.inForceIn(this.ledger);
  }

  inForceIn(ledger: Ledger): Record<string, Lasting> {
    const disabled = new Set(this.parent.effects.filter(({ disabled }) => disabled).map(lastingKeyOf));
    return Object.fromEntries(
      Object.entries(this.activeRecords<Lasting>("lasting", ledger)).filter(([key]) => !disabled.has(key)),
    );
  }

  override whyUnused({ name, system }: Item.Implementation): Text {
    return text(`DFS.Effects.Why.${valueAt(system, "quantity") === 0 ? "noneLeft" : "notEquipped"}`, { name });
  }

  override isShownBy(effect: ActiveEffect.Implementation): boolean {
    return lastingKeyOf(effect) !== undefined;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { chart } = this.shared;
    this.natural = { ...chart };
    Object.assign(chart, this.traitsIn(this.data));
    for (const [path, value] of Object.entries(this.shown())) foundry.utils.setProperty(this, path, value);
  }

  /** A stored maximum already holds the effects, so they start from the trait's. */
  protected override baseOf(path: string): number {
    const trait = TRAITS.find((id) => path === `tracks.${id}.max`);
    return trait ? trackMax(this.ratings[trait]) : super.baseOf(path);
  }

  protected override scales(data: Data): Scale[] {
    const traits = this.traitsIn(data);
    return [
      ...TRAITS.map((id) => ({
        counter: id,
        path: `tracks.${id}.value`,
        from: adjustedMax(traits[id], this.adjustmentsTo(`tracks.${id}.max`)),
        limits: TRACK_LIMITS,
      })),
      ...LOCATIONS.map((id) => ({ counter: id, path: `locations.${id}.value`, limits: COUNT_LIMITS })),
      { counter: "xp", path: "xp", limits: XP_LIMITS },
      MONEY_SCALE,
    ];
  }

  /** The traits of some data, with what Active Effects and lasting effects add. */
  private traitsIn(data: Data): Record<Trait, number> {
    const effects = Object.values(this.inForceIn(this.ledgerIn(data)));
    return recordOf(TRAITS, (trait) => {
      const natural = this.adjusted(`chart.${trait}`, inRange((data.chart as Chart)[trait])).total;
      return Math.max(0, natural + totalOf(termsFor(effects, [trait])));
    });
  }
}

/** The key of the lasting effect that an Active Effect shows. */
export function lastingKeyOf(effect: ActiveEffect.Implementation): string | undefined {
  return foundry.utils.getProperty(effect.flags, "dark-fantasy-sorcery.lasting") as string | undefined;
}
