import { certain, type ConsequenceType, type Option } from "../../../core/rules/consequence.ts";
import { oneOf, wholeNumber } from "../../../core/rules/input.ts";
import { among, having, isPhrase, isString, maybe, whole } from "../../../core/rules/shape.ts";
import { sum } from "../../../core/rules/tally.ts";
import { type Phrase, type Text, text } from "../../../core/rules/text.ts";
import { type Affliction, AFFLICTION_MEMBERS, afflictionFact, afflictionName, markerOf } from "../afflictions.ts";
import { ARMOR_SHARES, type DamageType, protectionFrom } from "../damage-types.ts";
import type { Care } from "../plan.ts";
import { isImmune } from "../suffering.ts";
import { fieldName, type Marker, MARKERS, statusName, trackName, type Trait, TRAITS } from "../terms.ts";
import { isDead, type Location, LOCATIONS, type State, STATES } from "../tracks.ts";
import {
  advance,
  afflictionsOf,
  ratingOf,
  refsWhere,
  resultingStatusOf,
  type SorceryState,
  stateIn,
  telling,
  trackOf,
} from "./state.ts";

export const DAMAGE_LIMITS = { min: 0, max: 9999 };

export interface Damage {
  amount: number;
  track: Trait;
  /** Damage of no type ignores protection. */
  type?: DamageType;
  location?: Location | "";
}

function hurt(state: SorceryState, id: string, action: Text, { amount, track, location }: Damage): Option {
  const struck = track === "physical" && location ? location : undefined;
  const counts = { [track]: amount, ...(struck && { [struck]: amount }) };
  const kills = isDead(stateIn(advance(state, { counts }, "next")));
  const change = { counts, setAside: refsWhere(state, "marks", (status) => kills && status === "stabilized") };
  const data = { amount, track: trackName(track), location: struck ? text(`SORCERY.Location.${struck}`) : "" };
  const note = telling(state, change, text(struck ? "ACTION.Done.lostAt" : "ACTION.Done.lost", data));
  return { id, action, note, change, ...resultingStatusOf(state, change) };
}

/** The id of the option that an owner makes by editing damage. */
export function editedDamage({ amount, track, location = "" }: Damage): string {
  return [amount, track, location].join(" ");
}

function parseDamage(id: string): Damage {
  const [amount, track, location] = id.split(" ");
  return {
    amount: wholeNumber(Number(amount), DAMAGE_LIMITS, fieldName("amount")),
    track: oneOf(TRAITS, track, fieldName("track")),
    location: location ? oneOf(LOCATIONS, location, fieldName("location")) : "",
  };
}

export function netDamage({ protection }: SorceryState, { amount, type }: Damage): number {
  return Math.max(0, amount - (type ? protectionFrom(protection, type) : 0));
}

const isHarm = { amount: whole(0), track: among(TRAITS) };

export const damage: ConsequenceType<SorceryState, Damage> = {
  shape: having({
    ...isHarm,
    type: maybe(having({ id: isString, name: isPhrase, armor: among(Object.keys(ARMOR_SHARES)) })),
    location: maybe(among(["", ...LOCATIONS])),
  }),

  describe: ({ amount, track, type }) =>
    text(`ACTION.Consequence.${type ? "typedDamage" : "damage"}`, {
      amount,
      track: trackName(track),
      type: type?.name ?? "",
    }),

  choices(state, data) {
    const net = netDamage(state, data);
    const hint = net < data.amount ? text("ACTION.Done.protected", { stopped: data.amount - net }) : undefined;
    const options = Object.entries({ apply: net, half: Math.floor(net / 2), double: 2 * net }).map(([id, amount]) => {
      const option = hurt(state, id, text(`ACTION.Take.${id}`, { amount }), { ...data, amount });
      if (!hint) return option;
      const note = text("ACTION.Done.both", { first: hint, second: option.note });
      return { ...option, note, publicNote: telling(state, option.change, text("ACTION.Done.taken")) };
    });
    const custom = (id: string): Option => hurt(state, id, text("DFS.Card.edit"), parseDamage(id));
    return { choice: "none", options, custom, ...(hint && { hint }) };
  },
};

/** Hit locations never hold more damage than HP has lost. The most vital ones mend first. */
function mending(state: SorceryState, healed: number): Record<string, number> {
  const { value, max } = trackOf(state, "physical");
  const taken = (id: Location): number => state.locations[id];
  let excess = sum(LOCATIONS.map(taken)) - Math.max(0, max - value - healed);
  const deltas: Record<string, number> = {};
  for (const id of LOCATIONS) {
    const mended = Math.min(taken(id), excess);
    if (mended > 0) deltas[id] = -mended;
    excess -= mended;
  }
  return deltas;
}

function restoring(
  state: SorceryState,
  track: Trait,
  amount: number,
): { gained: number; counts: Record<string, number> } {
  const { value, max } = trackOf(state, track);
  const gained = Math.min(amount, max - value);
  if (gained <= 0) return { gained: 0, counts: {} };
  return { gained, counts: { [track]: -gained, ...(track === "physical" && mending(state, gained)) } };
}

const REACH: Record<Care, State> = { medicine: "unconscious", trauma: "dead", sorcery: "ashes" };

export function reaches(care: Care, state: State): boolean {
  return STATES.indexOf(state) <= STATES.indexOf(REACH[care]);
}

export const heal: ConsequenceType<SorceryState, { amount: number; track: Trait; care: Care }> = {
  shape: having({ ...isHarm, care: among(Object.keys(REACH)) }),
  describe: ({ amount, track }) =>
    text(`ACTION.Consequence.${amount > 0 ? "heal" : "stabilize"}`, { amount, track: trackName(track) }),

  choices(state, { amount, track, care }) {
    if (!reaches(care, stateIn(state))) return certain(text(`ACTION.Beyond.${care === "trauma" ? care : "medicine"}`));
    const { gained, counts } = restoring(state, track, amount);
    const done = text("ACTION.Done.regained", { amount: gained, track: trackName(track) });
    if (track !== "physical") return certain(done, { counts });
    const ended: string[] = ["burning", "infected", "stabilized", ...(amount > 0 ? STATES : [])];
    const setAside = refsWhere(
      state,
      "marks",
      (status, key) => ended.includes(status) || key in (state.afflictions ?? {}),
    );
    const change = { counts, records: { marks: "stabilized" }, setAside };
    const names = afflictionsOf(state).map(afflictionName);
    const stable = names.length > 0 ? text("SORCERY.Affliction.healed", { names }) : text("ACTION.Done.stabilized");
    return certain(
      telling(state, change, amount > 0 ? text("ACTION.Done.both", { first: done, second: stable }) : stable),
      change,
    );
  },
};

/** House: a night restores a track by its trait. Physical 9 mends any living body in a week, and 10 in a day. */
function nightly(state: SorceryState, trait: Trait): number {
  const rating = ratingOf(state, trait);
  if (trait !== "physical" || rating < 9) return Math.max(1, rating);
  return Math.ceil((2 * trackOf(state, trait).max) / (rating === 9 ? 7 : 1));
}

/** What some nights of rest add to a living actor's counters. */
export function restCounts(state: SorceryState, nights: number): Record<string, number> {
  const all = TRAITS.map((track) => restoring(state, track, nights * nightly(state, track)));
  return Object.fromEntries(all.flatMap(({ counts }) => Object.entries(counts)));
}

export const rest: ConsequenceType<SorceryState, { nights: number }> = {
  shape: having({ nights: whole(1) }),
  describe: ({ nights }) => text("ACTION.Consequence.rest", { nights }),

  choices(state, { nights }) {
    if (isDead(stateIn(state))) return certain(text("ACTION.Beyond.medicine"));
    const counts = restCounts(state, nights);
    const gains: Phrase[] = TRAITS.filter((track) => track in counts).map((track) =>
      text("ACTION.Done.points", { amount: -(counts[track] ?? 0), track: trackName(track) }),
    );
    const isUp = stateIn(advance(state, { counts }, "next")) === "conscious";
    const change = { counts, setAside: refsWhere(state, "marks", (status) => isUp && status === "stabilized") };
    const done = gains.length > 0 ? text("ACTION.Done.rested", { gains }) : text("ACTION.Done.whole");
    return certain(telling(state, change, done), change);
  },
};

/** Sets a bare status, or an affliction along with its status. */
export const mark: ConsequenceType<SorceryState, { status: Marker | Affliction; optional?: boolean }> = {
  shape: having({ status: (status) => among(MARKERS)(status) || having(AFFLICTION_MEMBERS)(status) }),
  describe: ({ status, optional }) =>
    typeof status === "string"
      ? text(`ACTION.Consequence.${optional ? "risk" : "mark"}`, { status: statusName(status) })
      : afflictionFact(status),

  choices(state, { status, optional }, key) {
    const previous = key.replace(/\d+$/, (slot) => String(Number(slot) - 1));
    if (state.harmless.includes(previous)) return certain(text("ACTION.Done.unmarked"));
    const marks = markerOf(status);
    if (isImmune(ratingOf(state, "physical"), marks)) return certain(text("ACTION.Done.immune"));
    const marked =
      typeof status === "string"
        ? certain(text(`ACTION.Marker.${marks}`), { records: { marks } })
        : certain(text(`SORCERY.Affliction.Begins.${status.every}`), {
            records: { marks, afflictions: { ...status, began: state.now } },
          });
    if (!optional) return marked;
    const spared = { id: "spare", action: text("ACTION.Take.spare"), note: text("ACTION.Done.spared"), change: {} };
    return { choice: "open", forGM: true, options: [...marked.options, spared] };
  },
};

export const unmark: ConsequenceType<SorceryState, { status: Marker }> = {
  shape: having({ status: among(MARKERS) }),
  describe: ({ status }) => text("ACTION.Consequence.unmark", { status: statusName(status) }),
  choices: (state, { status }) =>
    certain(text("ACTION.Done.ended"), { setAside: refsWhere(state, "marks", (marked) => marked === status) }),
};
