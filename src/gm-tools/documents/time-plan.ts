/* What some time does to the characters of both games, and the card that says so. */
import type { PreparedAction, Resolver } from "../../core/documents/action.ts";
import { type Text, text } from "../../core/rules/text.ts";
import { nightsIn } from "../../core/rules/time.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { moveConsequences, moveDice, type PreparedMove } from "../../dark-fantasy/documents/resolution.ts";
import { completePlan } from "../../dark-fantasy/rules/moves/complete-plan.ts";
import type { Plan } from "../../dark-fantasy/rules/moves/plan.ts";
import { DARK_FANTASY } from "../../dark-fantasy/rules/terms.ts";
import { effectsInWorld } from "../../sorcery/documents/effect-expiry.ts";
import { gameTimeOf } from "../../sorcery/documents/game-time.ts";
import { isSorceryActor } from "../../sorcery/documents/participants.ts";
import { ownAfflictions } from "../../sorcery/documents/ticks.ts";
import { passingTime } from "../../sorcery/rules/passing-time.ts";
import type { Draft } from "../../sorcery/rules/plan.ts";
import { gameInfo, isPlayed } from "../games.ts";
import type { TimeCard } from "../models/time-model.ts";
import { advanceTime } from "./time-passing.ts";

export interface Passage {
  title: Text;
  seconds: number;
  /** Those who rest through it. */
  members: Actor.Implementation[];
  /** What an adventurer among them does in its nights. */
  nightly?: (adventurer: Adventurer, nights: number) => Plan;
}

interface PreparedTime extends PreparedAction {
  system: { look: string; title: Text; seconds: number; notes: Text[] };
  drafts: Draft[];
  moves: PreparedMove[];
}

function prepareTime({ title, seconds, members, nightly }: Passage): PreparedTime {
  const nights = nightsIn(seconds);
  const living = members.filter(({ statuses }) => !statuses.has("dead"));
  const effects = effectsInWorld();
  for (const actor of living) if (isSorceryActor(actor) && !effects.has(actor)) effects.set(actor, []);
  const passed = [...effects].map(([actor, lasting]) => {
    const rests = living.includes(actor);
    const afflictions = ownAfflictions(actor);
    // Finding an actor's combat and its name on a card is slow, and most actors have nothing to lose.
    if (!rests && lasting.length + afflictions.length === 0) return { first: [], last: [] };
    const passage = { now: gameTimeOf(actor), seconds, nights: rests ? nights : 0, afflictions };
    return passingTime(actor.participant, lasting, passage);
  });
  const moves = living.flatMap((actor) => {
    if (!(actor instanceof Adventurer) || !nightly || nights === 0) return [];
    const plan = completePlan("nightsRest", nightly(actor, nights), actor.profile, {});
    return { ...plan, move: "", title, self: { uuid: actor.uuid, name: actor.cardName } };
  });
  const dead = members.filter((actor) => !living.includes(actor)).map(({ cardName }) => cardName);
  const notes = [
    ...(members.length > 0 && nights === 0 ? [text("TABLE.Time.tooShort")] : []),
    ...(dead.length > 0 ? [text("TABLE.Time.dead", { names: dead })] : []),
  ];
  const isDark = members.length > 0 ? members[0] instanceof Adventurer : !isPlayed(gameInfo("sorcery"));
  const first = passed.flatMap((one) => one.first);
  return {
    system: { look: isDark ? DARK_FANTASY : "sorcery", title, seconds, notes },
    drafts: [...first, ...passed.flatMap(({ last }) => last)],
    moves,
    bookkeeping: first.length,
    asked: members,
    appliesTo: members,
  };
}

export const timeResolver: Resolver<PreparedTime> = {
  optionsOf: ({ options }) => options,
  prepare: async (action, actor, options) => prepareTime((await action.prepare(actor, options)) as Passage),
  dice: ({ moves }) => moves.flatMap(moveDice),

  card({ system, drafts, moves }, rolls) {
    const left = [...rolls];
    const ofMove = (move: PreparedMove) =>
      moveConsequences(move, left.splice(0, move.challenges.length + move.lotteries.length));
    const consequences = [
      ...drafts.map((draft) => ({ ...draft, game: "sorcery" })),
      ...moves.flatMap(ofMove).map((draft) => ({ ...draft, game: DARK_FANTASY })),
    ];
    return { type: "time", summary: system.title, system: { ...system, consequences } };
  },

  posted: (card) => advanceTime(card as TimeCard),
};
