import type { Action } from "../../../core/documents/action.ts";
import type { Candidate } from "../../../core/documents/targets.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { text, type Text } from "../../../core/rules/text.ts";
import type { Adventurer } from "../../documents/adventurer.ts";
import type { MoveOptions, Opponent } from "../../documents/move-options.ts";
import type { MovePlan } from "../../documents/resolution.ts";
import { namedStat } from "../../rules/moves/talents.ts";
import { statName } from "../../rules/terms.ts";

/** A Dark Fantasy action that an adventurer takes. */
export type Move<Options = MoveOptions> = Action<Adventurer, Options, MovePlan>;

export const fieldName = (name: string): Text => text(`DARK.Field.${name}`);

/** Describes a move whose link or request has settled its Stat. */
export function describeWithStat(this: { name: string }, { stat }: MoveOptions): Text | undefined {
  return stat ? text("TABLE.Command.moveWith", { move: text(this.name), stat: statName(namedStat(stat)) }) : undefined;
}

/** A list of some actors, after an entry for none of them. */
export function askTarget(
  form: FormBuilder,
  field: { name: string; none: Text; listed: Candidate<Opponent>[]; suggested: { uuid: string } | undefined },
): Opponent | undefined {
  const { name, none, listed, suggested } = field;
  const picked = form.choose("select", name, fieldName(name), [{ value: "", label: none }, ...listed], suggested?.uuid);
  return listed.find(({ value }) => value === picked)?.actor;
}
