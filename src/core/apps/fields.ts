import { translate } from "../language.ts";
import type { Field } from "../rules/field.ts";

export type FieldContext = ReturnType<typeof fieldContext>;

/** `owner` is an id that is unique on the page, such as the application's. */
export function fieldContext(field: Field, owner: string) {
  const choices = "choices" in field ? field.choices : [];
  const groups = Map.groupBy(choices, ({ group }) => translate(group ?? ""));
  return {
    ...field,
    // Foundry makes a selector of the focused id without escaping it (foundryvtt/foundryvtt#11119).
    id: `${owner}-${field.name}`.replaceAll(/[^\w-]/g, "-"),
    label: translate(field.label),
    hint: translate(field.hint ?? ""),
    groups: [...groups].map(([label, members]) => ({
      label,
      choices: members.map(({ value, label }) => ({
        value,
        label: translate(label),
        selected: [field.value].flat().includes(value),
      })),
    })),
  };
}
