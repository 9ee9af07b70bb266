/* A threat is posted as a GM's request that also names the foe. */
import { actorAt } from "../../core/documents/ledger-actor.ts";
import { membersAmong } from "../../core/documents/members.ts";
import { postMessage } from "../../core/documents/posting.ts";
import { asTokens } from "../../core/documents/targets.ts";
import { isResponsibleFor, playersOf, requireGM } from "../../core/documents/users.ts";
import { knownOptions, tidy } from "../../core/rules/input.ts";
import { clipped } from "../../core/rules/names.ts";
import { Refusal } from "../../core/rules/text.ts";
import { chosenPrivacy } from "../../core/versions.ts";
import { commandFor, rollAskedBy, type Threat, threatAmong } from "../rules/threats.ts";
import { Adventurer } from "./adventurer.ts";
import { attackerOf } from "./attacker.ts";

export interface ThreatOptions {
  /** The adventurers who must roll. */
  targets: Actor.Implementation[];
  /** The threat's name or index. Without it, the first. */
  threat?: string | number | undefined;
}

/** A Wound to an actor in the sidebar would show on all of its unlinked tokens, so one of those must be the attacker. */
function attackerFor(foe: Actor.Implementation): Actor.Implementation {
  if (foe.pack) throw new Refusal("DARK.Why.foeInPack", { name: foe.name });
  const standIns = asTokens(foe);
  const [only, other] = standIns.includes(foe) ? [foe] : standIns;
  if (!only || other) throw new Refusal("DARK.Why.whichToken", { name: foe.name });
  if (!actorAt(only.uuid)) throw new Refusal("DFS.Card.missing");
  return only;
}

export async function postThreat(
  foe: Actor.Implementation,
  threats: Threat[],
  options: ThreatOptions,
): Promise<ChatMessage.Implementation> {
  requireGM();
  knownOptions(options, ["targets", "threat"]);
  const attacker = attackerFor(foe);
  const threat = threatAmong(threats, options.threat, attacker.tableName);
  const victims = membersAmong(options.targets, Adventurer, "adventurer");
  const label = clipped(tidy(threat.name));
  return postMessage({
    type: "request",
    actor: attacker,
    system: {
      command: commandFor(threat),
      label,
      asked: victims.map(({ uuid, cardName }) => ({ actor: uuid, name: cardName })),
      blindAnswers: chosenPrivacy() === "blind",
      attacker: { actor: attacker.uuid, name: attacker.cardName },
    },
    summary: label || rollAskedBy(threat),
    asked: playersOf(victims),
  });
}

/** A new answer reverses what a deleted one did to its own character. The foe's owner does the same for the foe. */
export async function replaceCounterWounds(answer: ChatMessage.Implementation): Promise<void> {
  const { question } = answer;
  const foe = attackerOf(question);
  if (!foe || !isResponsibleFor(foe) || !question?.answers.includes(answer)) return;
  const keys = foe
    .receiptsWhere(
      ({ answers, card, time }) => answers === question.id && !game.messages.has(card) && !foe.isTooOld(time),
    )
    .map(([key]) => key);
  if (keys.length > 0) await foe.queue(() => foe.unrecord(keys));
}
