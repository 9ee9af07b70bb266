import Handlebars from "handlebars";
import type { DataField } from "../../common/data-field.ts";
import { asText, type Data, isEmpty, isObject } from "../../common/objects.ts";
import { fetchOk, h } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { formGroup } from "./form-group.ts";

export { Handlebars };

interface Call {
  hash: Data;
}

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = templates.get(path) ?? fetchOk(path).then(async (file) => Handlebars.compile(await file.text()));
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices: Data | unknown[], { hash }: Call): Handlebars.SafeString {
  const selected = (hash.selected instanceof Set ? [...(hash.selected as Set<unknown>)] : [hash.selected].flat()).map(
    asText,
  );
  const options = Object.entries(choices).map(([key, choice]) => {
    const fields = isObject(choice) ? choice : { label: choice };
    const value = asText(fields[asText(hash.valueAttr ?? "value")] ?? key);
    const text = asText(fields[asText(hash.labelAttr ?? "label")]);
    return h("option", { value, selected: selected.includes(value) }, hash.localize ? i18n.localize(text) : text);
  });
  if (hash.sort) options.sort((a, b) => a.text.localeCompare(b.text));
  if (hash.blank != null) options.unshift(h("option", { value: "" }, asText(hash.blank)));
  return new Handlebars.SafeString(options.map(({ outerHTML }) => outerHTML).join(""));
}

function numberFormat(value: unknown, { hash }: Call): string {
  return (hash.sign && Number(value) >= 0 ? "+" : "") + Number(value).toFixed(Number(hash.decimals ?? 0));
}

const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

Handlebars.registerHelper({
  localize(key: string | Handlebars.SafeString, { hash }: Call) {
    const id = key instanceof Handlebars.SafeString ? key.toString() : key;
    return isEmpty(hash) ? i18n.localize(id) : i18n.format(id, hash);
  },
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Call) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
  formGroup: (field: DataField, { hash }: Call) => new Handlebars.SafeString(formGroup(field, hash).outerHTML),
  numberFormat,
  selectOptions,
});
