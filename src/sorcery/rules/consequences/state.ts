import { type Adjustment, totalOf } from "../../../core/rules/adjustment.ts";
import type { Change } from "../../../core/rules/consequence.ts";
import { type Supplies, suppliesAfter } from "../../../core/rules/supplies.ts";
import { type Text, text } from "../../../core/rules/text.ts";
import type { Protection } from "../damage-types.ts";
import { type GameTime, type Lasting, termsFor } from "../lasting.ts";
import type { Task } from "../plan.ts";
import { type Contracted, type Suffered, sufferedBy, type Tick } from "../suffering.ts";
import { type Chart, recordOf, statusName, type Trait, TRAITS } from "../terms.ts";
import {
  adjustedMax,
  isDead,
  type Location,
  LOCATIONS,
  type State,
  stateOf,
  type Track,
  worstState,
} from "../tracks.ts";

/** Actions spent, or charges used. */
export interface Use {
  /** The key of the lasting effect, for a charge. */
  of: string;
  round: string;
  count: number;
}

interface Records {
  marks: Record<string, string>;
  lasting: Record<string, Lasting>;
  tasks: Record<string, Task>;
  spent: Record<string, Use>;
  uses: Record<string, Use>;
  afflictions?: Record<string, Contracted>;
  ticks?: Record<string, Tick>;
}

/** A sorcerer or creature as consequences see it. */
export interface SorceryState extends Records {
  /** Before lasting effects. */
  chart: Chart;
  /** Before Active Effects too. */
  ratings?: Chart;
  /** What Active Effects do to the maximum of each track. */
  maximums?: Record<Trait, Adjustment[]>;
  /** How far each track is from its maximum, and each hit location's damage. */
  offsets: Record<Trait, number>;
  locations: Record<Location, number>;
  xp: number;
  itemIds?: string[];
  /** The lasting effects whose Active Effects are disabled. They do not count, but can be ended and replaced. */
  disabled: Record<string, Lasting>;
  /** The keys of damage that came to nothing. */
  harmless: string[];
  protection: Protection;
  /** The weapons whose uses are counted, by id, and the enchantments on its Items, by their keys. */
  supplies?: Supplies;
  /** Its actions in a round. */
  allowance: number;
  now: GameTime;
}

export function ratingOf({ chart, lasting }: SorceryState, trait: Trait): number {
  return Math.max(0, chart[trait] + totalOf(termsFor(Object.values(lasting), [trait])));
}

export function trackOf(state: SorceryState, trait: Trait): Track {
  const max = adjustedMax(ratingOf(state, trait), state.maximums?.[trait]);
  return { max, value: max + state.offsets[trait] };
}

/** The worse of its HP's state and any that it has been marked with. */
export function stateIn(state: SorceryState): State {
  return worstState(stateOf(trackOf(state, "physical")), Object.values(state.marks));
}

export function afflictionsOf(state: SorceryState): Suffered[] {
  return sufferedBy(state, ratingOf(state, "physical"));
}

export const isHarmless = (amounts: number[]): boolean => amounts.length > 0 && amounts.every((amount) => amount === 0);

export function advance(
  state: SorceryState,
  { records = {}, setAside = [], counts = {} }: Change,
  key: string,
): SorceryState {
  const next = <Name extends keyof Records>(name: Name): Records[Name] => {
    const kept = Object.entries(state[name] ?? {}).filter(([own]) => !setAside.includes(`${name}.${own}`));
    return { ...Object.fromEntries(kept), ...(name in records && { [key]: records[name] }) } as Records[Name];
  };
  return {
    ...state,
    ...(recordOf(["marks", "lasting", "tasks", "spent", "uses", "afflictions", "ticks"], next) as Records),
    offsets: recordOf(TRAITS, (trait) => state.offsets[trait] - (counts[trait] ?? 0)),
    locations: recordOf(LOCATIONS, (id) => state.locations[id] + (counts[id] ?? 0)),
    supplies: suppliesAfter(state.supplies, { counts }, key),
    xp: state.xp + (counts.xp ?? 0),
    harmless: isHarmless(Object.values(counts)) ? [...state.harmless, key] : state.harmless,
  };
}

/** A change that kills waits for a click. */
export function resultingStatusOf(state: SorceryState, change: Change): { resultingStatus?: string } {
  return !isDead(stateIn(state)) && isDead(stateIn(advance(state, change, "next"))) ? { resultingStatus: "dead" } : {};
}

/** Says what happened, and the new state if there is one. It gives no track's value, which may be a secret. */
export function telling(state: SorceryState, change: Change, done: Text): Text {
  const after = stateIn(advance(state, change, "next"));
  return after === stateIn(state) ? done : text("ACTION.Done.andState", { done, state: statusName(after) });
}

/** References, for `setAside`, to the records of a collection that pass a test. */
export function refsWhere<Name extends Exclude<keyof Records, "afflictions" | "ticks">>(
  state: SorceryState,
  name: Name,
  test: (record: Records[Name][string], key: string) => boolean,
): string[] {
  const all = Object.entries(state[name]) as [string, Records[Name][string]][];
  return all.filter(([key, record]) => test(record, key)).map(([key]) => `${name}.${key}`);
}
