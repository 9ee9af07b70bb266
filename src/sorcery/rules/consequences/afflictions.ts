import { certain, type Change, type ConsequenceType } from "../../../core/rules/consequence.ts";
import { among, having, isPhrase, isString, listOf, maybe, whole } from "../../../core/rules/shape.ts";
import { sum } from "../../../core/rules/tally.ts";
import { type Phrase, text } from "../../../core/rules/text.ts";
import { type Affliction, AFFLICTION_MEMBERS, AFFLICTION_STATUSES, afflictionName } from "../afflictions.ts";
import type { GameTime } from "../lasting.ts";
import { hasTicked, isSame, type Strike, type Suffered, type Tick } from "../suffering.ts";
import { trackName } from "../terms.ts";
import { isDead } from "../tracks.ts";
import { restCounts } from "./health.ts";
import { advance, afflictionsOf, refsWhere, resultingStatusOf, type SorceryState, stateIn, telling } from "./state.ts";

const STRIKE_MEMBERS = { of: isString, times: whole(1) };

export const CONTRACTED_MEMBERS = { ...AFFLICTION_MEMBERS, began: having({ time: Number.isFinite }) };

export const TICK_MEMBERS = {
  combat: (combat: unknown) => combat === null || having({ id: isString, round: whole(0) })(combat),
  strikes: listOf(having(STRIKE_MEMBERS)),
};

export interface TickData extends Tick {
  strikes: (Strike & { name: Phrase })[];
  /** The nights of rest that go with its days. */
  nights?: number;
}

/** The data of one round's tick. */
export function roundTick(due: Suffered[], { combat }: GameTime): TickData {
  return { combat, strikes: due.map((one) => ({ of: one.key, name: afflictionName(one), times: 1 })) };
}

/** Each day's damage comes before that night's rest, so a sufferer who rests can outlast a disease. Death ends both. */
function endured(start: SorceryState, strikes: (Strike & { damage: number })[], nights: number) {
  const counts: Record<string, number> = {};
  let state = start;
  let lost = 0;
  const add = (more: Record<string, number>): void => {
    for (const [counter, amount] of Object.entries(more)) counts[counter] = (counts[counter] ?? 0) + amount;
    state = advance(state, { counts: more }, "next");
  };
  for (let day = 0; day < Math.max(nights, ...strikes.map(({ times }) => times)); day++) {
    const amount = sum(strikes.map(({ times, damage }) => (day < times ? damage : 0)));
    if (amount > 0) add({ physical: amount });
    lost += amount;
    if (isDead(stateIn(state))) break;
    if (day < nights) add(restCounts(state, 1));
  }
  return { counts, lost, state };
}

/** A round, or some days, of an actor's afflictions. One that has ended since the card was posted does nothing. */
export const tick: ConsequenceType<SorceryState, TickData> = {
  shape: having({
    ...TICK_MEMBERS,
    strikes: listOf(having({ ...STRIKE_MEMBERS, name: isPhrase })),
    nights: maybe(whole(0)),
  }),

  describe({ strikes, nights = 0 }) {
    const names = strikes.map(({ name, times }) => (times > 1 ? text("SORCERY.Tick.times", { name, times }) : name));
    return text(`SORCERY.Tick.${nights === 0 ? "strikes" : "nights"}`, { names, nights });
  },

  choices(state, { combat, strikes, nights = 0 }) {
    if (isDead(stateIn(state))) return certain(text("SORCERY.Tick.dead"));
    const isRepeat = Object.values(state.ticks ?? {}).some(
      (taken) => hasTicked([taken], combat) && taken.combat?.round === combat?.round,
    );
    if (isRepeat) return certain(text("SORCERY.Tick.repeat"));
    const live = afflictionsOf(state).flatMap(({ key, damage, worsens }) =>
      strikes.filter(({ of }) => of === key).map(({ of, times }) => ({ of, times, damage, worsens })),
    );
    if (live.length + nights === 0) return certain(text("ACTION.Done.ended"));

    const { counts, lost, state: after } = endured(state, live, nights);
    const isSettled = isDead(stateIn(after)) || (nights > 0 && stateIn(after) === "conscious");
    const change: Change = {
      counts,
      records: { ticks: { combat, strikes: live.map(({ of, times }) => ({ of, times })) } satisfies Tick },
      setAside: refsWhere(state, "marks", (status) => isSettled && status === "stabilized"),
    };
    const track = trackName("physical");
    const regained = lost - (counts.physical ?? 0);
    const notes = [
      ...(lost > 0 ? [text("ACTION.Done.lost", { amount: lost, track })] : []),
      ...(regained > 0 ? [text("ACTION.Done.regained", { amount: regained, track })] : []),
      ...(live.some(({ worsens }) => worsens) ? [text("SORCERY.Tick.worse")] : []),
    ];
    const [note = text("SORCERY.Tick.goesOn"), ...more] = notes;
    const done = more.reduce((first, second) => text("ACTION.Done.both", { first, second }), note);
    return certain(telling(state, change, done), change, resultingStatusOf(state, change));
  },
};

/** Ends an affliction, however many hits have brought it. */
export const cure: ConsequenceType<SorceryState, Pick<Affliction, "status" | "name">> = {
  shape: having({ status: among(AFFLICTION_STATUSES), name: isString }),
  describe: (ended) => text("SORCERY.Affliction.ends", { name: afflictionName(ended) }),

  choices(state, ended) {
    const isEnded = (status: string, key: string): boolean =>
      isSame(ended, { status, name: state.afflictions?.[key]?.name ?? "" });
    return certain(text("ACTION.Done.ended"), { setAside: refsWhere(state, "marks", isEnded) });
  },
};
