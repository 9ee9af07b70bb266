import { type Light, LIGHT_KINDS } from "../rules/light.ts";
import { choiceField, wholeField } from "./fields.ts";

const { fields } = foundry.data;

const FEET = { min: 0, max: 999 };

export function lightField() {
  return new fields.SchemaField({
    kind: choiceField([...LIGHT_KINDS, ""], ""),
    bright: wholeField(20, FEET),
    dim: wholeField(40, FEET),
    lit: new fields.BooleanField(),
  });
}

/** The light of an Item that can give one, lit or not. */
export function lightOf({ system }: { system: object }): Light | undefined {
  const { light } = system as { light?: Light };
  return light?.kind ? light : undefined;
}
