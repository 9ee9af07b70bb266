/* Reads an encounter's actors into the plain data that each game's simulation plays. */
import type { Trial } from "../../core/rules/simulation.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { Foe } from "../../dark-fantasy/documents/foe.ts";
import { darkFantasyTrial } from "../../dark-fantasy/rules/fight.ts";
import { SorceryActor } from "../../sorcery/documents/sorcery-actor.ts";
import { type Fighter, sorceryTrial, type Strike } from "../../sorcery/rules/fight.ts";
import { option } from "../../sorcery/settings.ts";
import type { GameInfo } from "../games.ts";
import { encounterMembers, type Member, sidesOf } from "./encounter.ts";
import { defenderOf, prepareAttack, strikeOf, weaponsOf } from "./strikes.ts";

export interface Simulation {
  trial: Trial;
  /** It changes whenever something does that the fight depends on. */
  signature: string;
  /** How many are on each side. */
  party: number;
  opponents: number;
}

async function strikesOf(actor: SorceryActor): Promise<Strike[]> {
  const all = [...weaponsOf(actor), undefined].map(async (weapon) =>
    strikeOf(await prepareAttack(actor, { weapon }), weapon),
  );
  return (await Promise.all(all)).flatMap((strike) => strike ?? []);
}

async function sorceryFight(party: Member[], opponents: Member[]): Promise<Simulation> {
  const members = [...party, ...opponents].filter(
    (member): member is Member<SorceryActor> => member.actor instanceof SorceryActor,
  );
  const strikes = await Promise.all(members.map(({ actor }) => strikesOf(actor)));
  const fighters = members.map(({ actor, role, combatant }, index): Fighter => ({
    ...defenderOf(actor, strikes.flat()),
    id: actor.uuid,
    role: role === "neutral" ? "opponent" : role,
    initiativeBonus: actor.initiativeBonus,
    initiative: combatant?.initiative ?? undefined,
    strikes: strikes[index] ?? [],
  }));
  const initiative = option("initiative");
  const facts = fighters.map(({ state: { protection, allowance }, ...rest }, index) => [
    rest,
    protection,
    allowance,
    members[index]?.actor.tracks.physical,
  ]);
  return {
    trial: sorceryTrial({ fighters, initiative }),
    signature: JSON.stringify([facts, initiative]),
    party: party.length,
    opponents: opponents.length,
  };
}

/** Foes never roll, so one that is an ally has no part in it. */
function darkFantasyFight(members: Member[], opponents: Member[]): Simulation {
  const party = members.flatMap(({ actor }) =>
    actor instanceof Adventurer ? { id: actor.uuid, profile: actor.profile } : [],
  );
  const foes = opponents.flatMap(({ actor }) => {
    if (!(actor instanceof Foe)) return [];
    const { wounds, threats } = actor.system;
    return { wounds: { taken: wounds.value, max: wounds.max }, threats };
  });
  return {
    trial: darkFantasyTrial({ party, foes }),
    signature: JSON.stringify([party, foes]),
    party: party.length,
    opponents: foes.length,
  };
}

const READERS = { darkFantasy: darkFantasyFight, sorcery: sorceryFight };

/** One game's fight as it stands now, if both sides have someone standing. */
export async function simulationOf(gameId: GameInfo["id"]): Promise<Simulation | undefined> {
  const { party, opponents } = sidesOf(gameId, encounterMembers());
  if (opponents.length === 0) return undefined;
  const simulation = await READERS[gameId](party, opponents);
  return simulation.party > 0 ? simulation : undefined;
}
