/* Sorcery's part in quick combat: who defends without a click, and which of a player's cards are believed. */
import { actionAt } from "../../core/documents/action.ts";
import type { Row } from "../../core/documents/card-rows.ts";
import { actorAt } from "../../core/documents/ledger-actor.ts";
import { prepareAction } from "../../core/documents/perform.ts";
import { isQuickHere, quickCards, quickModeOf } from "../../core/documents/quick-combat.ts";
import { totalOf } from "../../core/rules/adjustment.ts";
import { sum } from "../../core/rules/tally.ts";
import { attempted, Refusal } from "../../core/rules/text.ts";
import { ActionRoll } from "../dice/action-roll.ts";
import type { ActionCard } from "../models/action-card-model.ts";
import { EquipmentModel } from "../models/item-models.ts";
import type { Attack, Call, Plan } from "../rules/plan.ts";
import { canInterrupt, chargeFor, interruptsOf } from "./answers.ts";
import { damageTypes } from "./damage-types.ts";
import { callOn, isSorceryActor } from "./participants.ts";
import type { Prepared } from "./prepared-action.ts";
import type { SorceryActor } from "./sorcery-actor.ts";

/** The defenses that a card awaits, where a rule names their cells. */
function defenders(card: ActionCard): SorceryActor[] {
  const calls = card.system.resolution.awaited.filter(({ role, free }) => role === "defend" && !free);
  return calls.map(({ actor }): unknown => actorAt(actor)).filter(isSorceryActor);
}

function hasChoice(card: ActionCard, actor: SorceryActor): boolean {
  const mayAvoid = Boolean(card.system.plan.actor && chargeFor(actor, "avoid", card));
  return mayAvoid || (quickModeOf(actor) === "stop" && canInterrupt(card, actor));
}

/** An interrupt must be settled before the action that it goes before, and only a GM can say how it went. */
async function defend(card: ActionCard): Promise<void> {
  if (interruptsOf(card).length > 0) return;
  for (const actor of defenders(card))
    if (isQuickHere(actor) && !hasChoice(card, actor)) await card.system.defend({ actor });
}

/** Whether a roll's total is its faces and the terms that its card lists, with the dice that its actor has. */
function isHonest(roll: Roll, roller: SorceryActor): boolean {
  if (!(roll instanceof ActionRoll)) return false;
  const { faces, pool, total } = roll;
  const areDice = faces.every((face) => Number.isInteger(face) && face >= 1 && face <= 6);
  return areDice && faces.length <= roller.pool(pool.cells).dice && total === sum(faces) + totalOf(pool.terms);
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const stakesOf = ({ cells, purpose }: Call): unknown => [cells, purpose];

/** A bare hand does any type of damage, with no bonus. */
function isOwnAttack({ type, bonus }: Attack, call: Call, roller: SorceryActor, target: SorceryActor): boolean {
  const isArmed = roller.possessions.some(
    ({ system }) => system instanceof EquipmentModel && system.damageType === type.id && system.bonus === bonus,
  );
  const due = callOn(target, "defend", type.defense, { kind: "defendAttack" });
  const isKnown = damageTypes().some((known) => isSame(known, type));
  return isKnown && (bonus === 0 || isArmed) && isSame(stakesOf(due), stakesOf(call));
}

/** Whether the caster would put the same on a card now. */
async function isOwnSpell(plan: Plan, call: Call, roller: SorceryActor, target: SorceryActor): Promise<boolean> {
  const { casting, paired } = plan.spell ?? {};
  if (!casting || paired) return false;
  const options = { spell: casting.spell.identifier, tier: casting.tier, target };
  const again = await attempted(prepareAction(actionAt("sorcery.cast"), roller, options) as Promise<Prepared>);
  if (again instanceof Refusal) return false;
  const gist = ({ spell, doubled }: Plan): unknown => [spell?.casting.spell, spell?.casting.damageTypes, doubled];
  return isSame(gist(again.plan), gist(plan)) && isSame(again.plan.calls?.map(stakesOf), [stakesOf(call)]);
}

async function followsFromDice(card: ActionCard, { actor: target }: Row): Promise<boolean> {
  const { roller, author, rolls, system } = card;
  const { plan, resolution } = system;
  const call = plan.calls?.find(({ actor }) => actor === target?.uuid);
  if (!isSorceryActor(roller) || !author || !roller.testUserPermission(author, "OWNER")) return false;
  if (!call || !isSorceryActor(target) || plan.actor?.actor !== roller.uuid) return false;
  const isPlain = plan.stored === undefined && !plan.outcomes && !plan.group && !plan.treatment;
  if (!isPlain || resolution.amendments.length > 0 || (call.helpless && target.state === "conscious")) return false;
  if (rolls.length > Math.max(1, roller.actions.max) || !rolls.every((roll) => isHonest(roll, roller))) return false;
  return plan.blow ? isOwnAttack(plan.blow, call, roller, target) : isOwnSpell(plan, call, roller, target);
}

/** Harm is what a result does to someone who defended against it. */
function isHarm({ system }: ActionCard, { consequence: { slot, actor } }: Row): boolean {
  return (
    slot !== undefined && Boolean(system.plan.calls?.some((call) => call.role === "defend" && call.actor === actor))
  );
}

export function registerQuickCombat(): void {
  quickCards.action = { asks: defenders, answer: defend, isHarm, followsFromDice };
}
