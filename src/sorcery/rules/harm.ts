import { text } from "../../core/rules/text.ts";
import { draft } from "./consequences/index.ts";
import type { Attack, Draft, Effects, Endurance, Note, Participant, Treatment } from "./plan.ts";
import { TN_LIMITS } from "./pool.ts";
import type { Trait } from "./terms.ts";

/** A push is stated, and never forced. The GM can make it on the map. */
export function pushNote(feet: number, target?: Participant): Note {
  const name = target?.name ?? text("ACTION.theTarget");
  return {
    text: text("ACTION.Note.pushed", { name, feet }),
    ...(target && { pushes: { actor: target.actor, name: target.name, feet } }),
  };
}

/** House: an attack or a hazard with a result above 0 does result + bonus, less protection. A miss costs nothing. */
export function attackEffects(
  { type, bonus, location }: Attack,
  result: number,
  target?: Participant,
  track?: Trait,
): Effects {
  if (result <= 0) return { drafts: [], notes: [] };
  const harmed = track ?? type.track;
  const amount = result + bonus;
  const notes = type.push > 0 ? [pushNote(result * type.push, target)] : [];
  if (!target) {
    const stated = harmed ? [{ text: text("ACTION.Note.wouldDamage", { amount, type: type.name }) }] : [];
    return { drafts: [], notes: [...stated, ...notes] };
  }
  const drafts: Draft[] = [];
  const reason = bonus ? text("ACTION.Reason.withBonus", { result, bonus }) : null;
  if (harmed && type.track) drafts.push(draft(target, "damage", { amount, track: harmed, type, location }, reason));
  if (type.status) drafts.push({ ...draft(target, "mark", { status: type.status }), needsPrevious: drafts.length > 0 });
  return { drafts, notes };
}

/** House: how many attacks of a series are made. It stops with the one that takes its target to 0 HP. */
export function attacksMade(attack: Attack, results: (number | null)[], { hp, protection }: Endurance): number {
  let left = hp;
  const last = results.findIndex((result) => {
    if (result !== null && result > 0 && attack.type.track === "physical")
      left -= Math.max(0, result + attack.bonus - protection);
    return left <= 0;
  });
  return last < 0 ? results.length : last + 1;
}

export function treatmentEffects(treatment: Treatment, result: number, patient: Participant): Effects {
  const { track, care, healsDeclared } = treatment;
  if (result < 0) {
    return { drafts: [draft(patient, "damage", { amount: -result, track }, text("ACTION.Reason.botched"))], notes: [] };
  }
  const amount = result > 0 && healsDeclared ? treatment.amount : result;
  return { drafts: [draft(patient, "heal", { amount, track, care })], notes: [] };
}

export const HEALING_LIMITS = { ...TN_LIMITS, min: 1 };

export const SUGGESTED_HEALING = 6;
