import type { Consequence } from "../../../core/rules/consequence.ts";
import { TRANSFER_TYPES } from "../../../core/rules/gifts.ts";
import { foeWounds } from "./foe.ts";
import { harm, relieve } from "./harm.ts";
import { eat, learn } from "./items.ts";
import { forget, remember } from "./thoughts.ts";
import { spendUse } from "./uses.ts";

export const CONSEQUENCE_TYPES = {
  harm,
  relieve,
  remember,
  forget,
  eat,
  spendUse,
  learn,
  foeWounds,
  ...TRANSFER_TYPES,
};

/** A consequence before it is put on a card. It is for the acting character, unless it names another. */
export interface Draft extends Consequence {
  to?: { uuid: string; name: string } | undefined;
}

export function draft<Name extends keyof typeof CONSEQUENCE_TYPES>(
  kind: Name,
  data: Parameters<(typeof CONSEQUENCE_TYPES)[Name]["describe"]>[0],
  extra: Omit<Draft, "kind" | "data"> = {},
): Draft {
  return { kind, data, ...extra };
}
