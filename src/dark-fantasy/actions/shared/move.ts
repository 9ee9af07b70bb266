import type { Action } from "../../../core/documents/action.ts";
import { targeted } from "../../../core/documents/targets.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { text, type Text } from "../../../core/rules/text.ts";
import type { Adventurer } from "../../documents/adventurer.ts";
import { isOpponent, type MoveOptions, type Opponent } from "../../documents/move-options.ts";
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

/** A list of some actors, after those that the user has targeted. The first targeted one that `suggests` accepts is picked. */
export function askTarget(
  form: FormBuilder,
  actor: Adventurer,
  field: { name: string; none: Text; others: Opponent[]; suggests?: (other: Opponent) => boolean },
): Opponent | undefined {
  const { name, none, others, suggests = () => true } = field;
  const aimed = targeted(isOpponent).filter(({ uuid }) => uuid !== actor.uuid);
  const listed = [...new Set([...aimed, ...others])].filter(({ uuid }) => uuid !== actor.uuid);
  const choices = [
    { value: "", label: none },
    ...listed.map(({ uuid, tableName }) => ({ value: uuid, label: tableName })),
  ];
  const picked = form.choose("select", name, fieldName(name), choices, aimed.find(suggests)?.uuid);
  return listed.find(({ uuid }) => uuid === picked);
}
