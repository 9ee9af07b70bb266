import { lightOf } from "../models/light-field.ts";
import { choicesOf } from "../rules/field.ts";
import { LIGHT_KINDS } from "../rules/light.ts";
import { text } from "../rules/text.ts";
import { type Control, groupsOn } from "./source-fields.ts";

/** The controls for the light that an Item gives. */
export function lightFields(item: Item.Implementation): Control[] {
  const group = (key: string, extras: object = {}): Control =>
    groupsOn(item)(`light.${key}`, { label: text(`DFS.Light.${key}`), ...extras });
  const choices = choicesOf(LIGHT_KINDS, (kind) => text(`DFS.Light.${kind}`));
  return [
    group("kind", { choices, blank: text("DFS.Light.none") }),
    ...(lightOf(item) ? [group("bright"), group("dim")] : []),
  ];
}
