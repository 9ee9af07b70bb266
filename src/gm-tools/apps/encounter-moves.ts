/* The attacks and threats that the encounter panel offers. A button is drawn from the same offer that its click takes. */
import { openAction } from "../../core/apps/action-dialog.ts";
import { targeted } from "../../core/documents/targets.ts";
import { percent } from "../../core/language.ts";
import { tidy } from "../../core/rules/input.ts";
import { clipped } from "../../core/rules/names.ts";
import { bestOf } from "../../core/rules/simulation.ts";
import { sum } from "../../core/rules/tally.ts";
import { type Phrase, Refusal, text } from "../../core/rules/text.ts";
import { threatenTargets } from "../../dark-fantasy/apps/threaten.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { Foe } from "../../dark-fantasy/documents/foe.ts";
import { challengeOdds } from "../../dark-fantasy/rules/challenge.ts";
import { rollAgainst } from "../../dark-fantasy/rules/fight.ts";
import { addedBy } from "../../dark-fantasy/rules/moves/complete-plan.ts";
import { statName } from "../../dark-fantasy/rules/terms.ts";
import { PLAIN_THREAT, type Threat } from "../../dark-fantasy/rules/threats.ts";
import { timesLimits } from "../../sorcery/actions/shared/fields.ts";
import { calledPools } from "../../sorcery/documents/forecast.ts";
import { isHelpless, isSorceryActor } from "../../sorcery/documents/participants.ts";
import type { SorceryActor } from "../../sorcery/documents/sorcery-actor.ts";
import { matchupOf } from "../../sorcery/rules/fight.ts";
import { oddsOf, resultSpread } from "../../sorcery/rules/odds.ts";
import { type Fighting, hasFallen, isFighting } from "../documents/encounter.ts";
import { ATTACK, defenderOf, prepareAttack, strikeOf, type Weapon, weaponsOf } from "../documents/strikes.ts";

export interface Offer {
  /** It tells the offer from the actor's others. */
  key: string;
  name: Phrase;
  /** How many attacks a click makes. */
  times?: number;
  /** A word on the button, such as the Stat that a threat asks for. */
  detail?: Phrase | undefined;
  /** What the tooltip adds. */
  facts: Phrase[];
  warnings: Phrase[];
  /** Whom a click attacks, with the chance that each is hit or harmed. With nobody, a click asks first. */
  victims: { name: string; chance: number }[];
  /** What ranks it among the actor's offers when several opponents act together. */
  worth: number;
  take(): Promise<unknown>;
  /** Opens its dialog, if it has one. */
  configure?(): Promise<unknown>;
}

const BARE_HANDS = "unarmed";

async function attackOffer(actor: SorceryActor, weapon: Weapon | undefined, aimed: SorceryActor[]): Promise<Offer> {
  const { area = false, usesLeft } = weapon?.system ?? {};
  const target = aimed.find((one) => !isHelpless(one)) ?? aimed[0];
  const victims = area ? aimed : aimed.filter((one) => one === target);
  const { left } = actor.actions;
  const times = Math.min(left, usesLeft ?? left, area || victims.some(isHelpless) ? 1 : timesLimits(actor).max);
  const aim = target && (area ? { targets: victims } : { target });
  const options = { weapon, ...aim, ...(aim && times > 1 && { times }) };
  const prepared = await prepareAttack(actor, options);
  const configure = (): Promise<void> => openAction(ATTACK, actor, { ...options, weapon: weapon ?? "" });
  const offer: Offer = {
    key: weapon?.id ?? BARE_HANDS,
    name: weapon ? clipped(weapon.name) : text("ACTION.Title.unarmed"),
    detail: usesLeft === undefined ? undefined : text("TABLE.Encounter.usesLeft", { count: usesLeft }),
    facts: weapon?.tags ?? [],
    warnings: prepared instanceof Refusal ? [prepared.reason] : (prepared.warnings ?? []),
    victims: [],
    worth: 0,
    take: configure,
    configure,
  };
  const strike = strikeOf(prepared, weapon);
  if (prepared instanceof Refusal || !strike || !aim || times === 0) return offer;
  const defenses = calledPools(prepared, "defend") ?? [];
  return {
    ...offer,
    times,
    victims: victims.map(({ tableName: name }, index) => ({
      name,
      chance: oddsOf(resultSpread([strike.pool], defenses[index] ?? 0)).above,
    })),
    worth: times * sum(victims.map((victim) => matchupOf(strike, defenderOf(victim, [strike])).expected)),
    take: () => actor.attack(options),
  };
}

function attackOffers(actor: SorceryActor, aimed: Fighting[]): Promise<Offer[]> {
  const weapons = weaponsOf(actor);
  const isArmed = weapons.some(({ system }) => system.usesLeft !== 0);
  const victims = aimed.filter(isSorceryActor).filter((other) => other !== actor);
  return Promise.all([...weapons, ...(isArmed ? [] : [undefined])].map((one) => attackOffer(actor, one, victims)));
}

/** Any outcome but a full success has a Drawback. */
function chanceOfHarm({ profile }: Adventurer, threat: Threat): number {
  const [roll] = rollAgainst(profile, threat);
  return roll ? 1 - challengeOdds(addedBy(roll), roll.skill !== null).success : 0;
}

function threatOffers(foe: Foe, aimed: Fighting[]): Offer[] {
  const { threats } = foe.system;
  const targets = aimed.filter((actor) => actor instanceof Adventurer);
  return (threats.length > 0 ? threats : [PLAIN_THREAT]).map((threat, index) => {
    const which = threats.length > 0 ? index : undefined;
    return {
      key: String(index),
      name: clipped(tidy(threat.name)) || text("TABLE.Encounter.plainThreat"),
      detail: threat.stat ? statName(threat.stat) : text("DARK.Move.defend.name"),
      facts: [],
      warnings: [],
      victims: targets.map((victim) => ({ name: victim.tableName, chance: chanceOfHarm(victim, threat) })),
      worth: -index,
      take: () => (targets.length > 0 ? foe.threaten({ targets, threat: which }) : threatenTargets(foe, which)),
    };
  });
}

export async function offersOf(actor: Fighting, aimed = targeted(isFighting)): Promise<Offer[]> {
  if (actor instanceof Foe) return threatOffers(actor, aimed);
  return isSorceryActor(actor) ? attackOffers(actor, aimed) : [];
}

/**
 * What the nth of several opponents does when they act together. The targets who still stand are dealt out in turn, and
 * it makes its most damaging attack, or its first threat.
 */
export async function offerInGroup(actor: Fighting, nth: number, group: Fighting[]): Promise<Offer | undefined> {
  const standing = targeted(isFighting).filter(
    (one) => one.gameId === actor.gameId && !(one instanceof Foe) && !group.includes(one) && !hasFallen(one),
  );
  const victim = standing[nth % standing.length];
  const offers = victim ? await offersOf(actor, [victim]) : [];
  return bestOf(
    offers.filter(({ victims }) => victims.length > 0),
    ({ worth }) => worth,
  );
}

/** One chance, or the lowest and the highest. */
export function chanceWords({ victims }: Offer): Phrase {
  const chances = victims.map(({ chance }) => chance);
  const [low, high] = [Math.min(...chances), Math.max(...chances)];
  if (chances.length === 0) return "";
  return low === high ? percent(low) : text("TABLE.Encounter.between", { low: percent(low), high: percent(high) });
}
