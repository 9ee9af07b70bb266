import type { DataField } from "../../common/data-field.ts";
import { unavailable } from "../../common/generation.ts";
import { asText, type Data } from "../../common/objects.ts";
import { BooleanField, NumberField, StringField } from "../../common/scalar-fields.ts";
import { h } from "../dom.ts";

interface Option {
  value: string;
  label: string;
  group?: string;
}

interface Config {
  value?: unknown;
  name?: string;
  rootId?: string;
  label?: string;
  hint?: string;
  classes?: string;
  options?: Option[];
  blank?: string;
  type?: string;
  dataset?: Record<string, string>;
}

const KNOWN = ["value", "name", "rootId", "label", "hint", "classes", "options", "blank", "type", "dataset"];

/** The options of `choices` take its keys as their values, so those of an array are 0, 1, 2 and so on. */
function optionsOf({ choices }: DataField): Option[] | undefined {
  if (!choices) return undefined;
  const entries = Object.entries((typeof choices === "function" ? (choices as () => Data)() : choices) as Data);
  return entries.map(([value, label]) => ({ value, label: asText(label) }));
}

/** A field that may be blank gets a blank option, whether or not the others already have one. */
function select(field: StringField, options: Option[], config: Config): HTMLElement {
  const blank = config.blank ?? (field.blank || !field.required ? "" : undefined);
  const all: Option[] = [...(blank === undefined ? [] : [{ value: "", label: blank }]), ...options];
  const groups = [...Map.groupBy(all, ({ group }) => group)].flatMap(([group, members]): HTMLElement[] => {
    const drawn = members.map(({ value, label }) => h("option", { value, selected: value === config.value }, label));
    return group ? [h("optgroup", { label: group }, ...drawn)] : drawn;
  });
  return h("select", {}, ...groups);
}

function inputFor(field: DataField, config: Config): HTMLElement {
  const value = asText(config.value ?? "");
  if (field instanceof BooleanField) return h("input", { type: "checkbox", checked: Boolean(config.value) });
  if (field instanceof NumberField && !field.choices && !config.options) {
    const { min, max, step = field.integer ? 1 : undefined } = field;
    // foundryvtt/foundryvtt#10611 and #11484.
    if (config.type !== "number" && ![min, max, step].includes(undefined)) throw unavailable("A <range-picker>");
    return h("input", { type: "number", value, min, max, step: step ?? "any" });
  }
  if (field.constructor !== StringField || config.type) throw unavailable(`This input for ${field.fieldPath}`);
  const options = config.options ?? optionsOf(field);
  return options ? select(field as StringField, options, config) : h("input", { type: "text", value });
}

/** The `formGroup` helper. Only `rootId` ties the label to the input, and nothing ties the hint to it. */
export function formGroup(field: DataField, given: Config): HTMLElement {
  const unknown = Object.keys(given).find((key) => !KNOWN.includes(key));
  if (unknown) throw unavailable(`The option "${unknown}" of formGroup`);
  const config = { ...given, value: given.value ?? field.getInitialValue() };
  const { name = field.fieldPath, rootId, label = field.label, hint = field.hint, classes = "" } = config;
  if (!label) throw new Error(`The field ${field.fieldPath} has no label.`);
  const id = rootId && `${rootId}-${name}`;
  const input = inputFor(field, config);
  input.setAttribute("name", name);
  if (id) input.id = id;
  Object.assign(input.dataset, config.dataset);
  return h(
    "div",
    { class: `form-group ${classes}`.trim() },
    h("label", { for: id }, label),
    h("div", { class: "form-fields" }, input),
    hint && h("p", { class: "hint" }, hint),
  );
}
