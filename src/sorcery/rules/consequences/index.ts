import { type ActorState, actorStateOf, type ConsequenceTypes } from "../../../core/rules/consequence.ts";
import { TRANSFER_TYPES } from "../../../core/rules/gifts.ts";
import type { Text } from "../../../core/rules/text.ts";
import type { Draft, Participant } from "../plan.ts";
import { begin, finish, spend } from "./actions.ts";
import { cure, tick } from "./afflictions.ts";
import { addEffect, conjure, end, expire, pick, useCharge } from "./effects.ts";
import { disenchant, enchant } from "./enchantments.ts";
import { award, levelUp } from "./experience.ts";
import { damage, heal, mark, rest, unmark } from "./health.ts";
import { advance, type SorceryState } from "./state.ts";
import { useWeapon } from "./weapons.ts";

/** Cards store these keys. */
export const CONSEQUENCE_TYPES = {
  damage,
  heal,
  rest,
  mark,
  unmark,
  tick,
  cure,
  useWeapon,
  bestow: addEffect,
  pick,
  end,
  expire,
  useCharge,
  conjure,
  enchant,
  disenchant,
  spend,
  begin,
  finish,
  award,
  ...TRANSFER_TYPES,
  levelUp,
};

/** An actor passes the registered types, which include those of modules. */
export function sorceryActorState(state: SorceryState, types: ConsequenceTypes<never> = CONSEQUENCE_TYPES): ActorState {
  return actorStateOf(state, types, advance);
}

export function draft<Name extends keyof typeof CONSEQUENCE_TYPES>(
  { actor, name }: Participant,
  kind: Name,
  data: Parameters<(typeof CONSEQUENCE_TYPES)[Name]["describe"]>[0],
  reason: Text | null = null,
): Draft {
  return { actor, name, kind, data, reason };
}
