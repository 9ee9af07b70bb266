import { choiceField, dataField, fieldsFor, stringField, wholeField } from "../../core/models/fields.ts";
import { ledgerFields, LedgerModel, tallyFields } from "../../core/models/ledger-model.ts";
import type { Edit } from "../../core/rules/ledger.ts";
import { baseFor, type Tally, tallied, tidyTally } from "../../core/rules/tally.ts";
import { XP_LIMITS } from "../rules/advancement.ts";
import { type Lasting, termsFor, totalOf } from "../rules/lasting.ts";
import type { Task } from "../rules/plan.ts";
import { RACIAL_VALUES } from "../rules/race.ts";
import { CELLS, type Chart, RATING_LIMITS, SCHOOLS, MASTERIES, type Trait, TRAITS } from "../rules/terms.ts";
import { LOCATIONS, TRACK_LIMITS, trackMax } from "../rules/tracks.ts";

const { fields } = foundry.data;

export const SPEED_LIMITS = { min: 0, max: 999 };

/**
 * A track stores how far it is below its maximum, so the damage stays when its trait changes. `value` and `max` are
 * worked out from that. They are fields so that a form or a token bar can send `value`, and are never stored.
 */
function trackField() {
  const shown = () => new fields.NumberField({ required: true, nullable: true, initial: null });
  return new fields.SchemaField({ value: shown(), max: shown(), base: wholeField(0), deltas: tallyFields().deltas });
}

export function chartFields() {
  const use = () => new fields.SchemaField({ of: stringField(), round: stringField(), count: wholeField(1) });
  return {
    ...ledgerFields(),
    chart: new fields.SchemaField(fieldsFor(CELLS, () => wholeField(1, RATING_LIMITS))),
    schools: new fields.SchemaField(fieldsFor(SCHOOLS, () => choiceField(MASTERIES, "none"))),
    tracks: new fields.SchemaField(fieldsFor(TRAITS, trackField)),
    /** The damage taken in each hit location. */
    locations: new fields.SchemaField(fieldsFor(LOCATIONS, () => new fields.SchemaField(tallyFields()))),
    /** Stored as it was last set by hand. It shows with what cards have awarded since. */
    xp: wholeField(0, XP_LIMITS),
    awarded: new fields.SchemaField(tallyFields()),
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
    notes: new fields.HTMLField(),
    house: new fields.BooleanField(),
  };
}

export type ChartSchema = ReturnType<typeof chartFields>;

interface Changes {
  system?: {
    xp?: unknown;
    awarded?: object;
    chart?: Partial<Chart>;
    tracks?: Partial<Record<Trait, Record<string, unknown>>>;
  };
}

/** What sorcerers and creatures share. */
export abstract class ChartModel<Schema extends ChartSchema = ChartSchema> extends LedgerModel<Schema> {
  static override collections = ["lasting", "tasks", "spent", "uses", ...TRAITS.map((id) => `tracks.${id}.deltas`)];

  static override tallies = ["awarded", ...LOCATIONS.map((location) => `locations.${location}`)];

  /** The chart before lasting effects change it. */
  declare natural: Chart;

  private get shared(): ChartModel {
    return this as unknown as ChartModel;
  }

  /** The ratings as bought, without what effects add. Row and column dice come from these. */
  get ratings(): Chart {
    return this.stored<Chart>("chart");
  }

  /** The lasting effects that count, by key. One whose Active Effect is disabled does not. */
  get inForce(): Record<string, Lasting> {
    const disabled = new Set(this.parent.effects.filter(({ disabled }) => disabled).map(lastingKeyOf));
    return Object.fromEntries(
      Object.entries(this.activeRecords<Lasting>("lasting")).filter(([key]) => !disabled.has(key)),
    );
  }

  /** How far a track is from its maximum. An Undo after healing can leave it above zero. */
  offset(trait: Trait): Tally {
    return this.tally(`tracks.${trait}`, "base");
  }

  /** Data can be prepared again without being reset, which would add the effects twice. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    Object.assign(this.shared.chart, this.ratings);
  }

  /** An Undo after a hand edit can leave it below zero. */
  get earned(): number {
    return this.stored<number>("xp") + tallied(this.tally("awarded"));
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.shared.xp = Math.clamp(this.earned, XP_LIMITS.min, XP_LIMITS.max);
    const { chart, tracks, locations } = this.shared;
    const effects = Object.values(this.inForce);
    this.natural = { ...chart };
    for (const trait of TRAITS) {
      chart[trait] = Math.max(0, chart[trait] + totalOf(termsFor(effects, [trait])));
      const max = trackMax(chart[trait]);
      Object.assign(tracks[trait], { max, value: max + Math.min(0, tallied(this.offset(trait))) });
    }
    for (const id of LOCATIONS) locations[id].value = Math.max(0, tallied(this.tally(`locations.${id}`)));
  }

  override tidyTallies(keys: string[]): Edit[] {
    const tracks = TRAITS.flatMap((id) => tidyTally(`tracks.${id}`, this.offset(id), keys, { base: "base", harm: -1 }));
    return [...super.tidyTallies(keys), ...tracks];
  }

  protected override harmIn(path: string): number {
    return path === "awarded" ? 0 : 1;
  }

  override rebase(changes: Changes): void {
    super.rebase(changes);
    if (changes.system?.xp !== undefined) changes.system.awarded ??= { value: baseFor(0, this.tally("awarded")) };
    for (const trait of TRAITS) {
      const edit = changes.system?.tracks?.[trait];
      if (!edit) continue;
      const shown = Number(edit.value ?? NaN);
      Object.assign(edit, { value: null, max: null });
      if (Number.isNaN(shown) || "base" in edit) continue;
      const bought = Math.clamp(
        Math.round(changes.system?.chart?.[trait] ?? this.ratings[trait]),
        0,
        RATING_LIMITS.max,
      );
      const max = trackMax(Math.max(0, bought + this.shared.chart[trait] - this.ratings[trait]));
      edit.base = baseFor(Math.clamp(Math.round(shown), TRACK_LIMITS.min, max) - max, this.offset(trait));
    }
  }
}

/** The key of the lasting effect that an Active Effect shows. */
export function lastingKeyOf(effect: ActiveEffect.Implementation): string | undefined {
  return foundry.utils.getProperty(effect.flags, "dark-fantasy-sorcery.lasting") as string | undefined;
}
