import { SchemaField } from "../common/container-fields.ts";
import type { DataModel } from "../common/data-model.ts";
import { asText, type Data, expandObject, getProperty } from "../common/objects.ts";
import type { LanguageFile } from "../common/protocol.ts";
import { strict } from "../common/strict.ts";
import { mergeObject } from "../common/utils.ts";
import { address, requireChoice } from "./address.ts";
import { fetchJson } from "./dom.ts";

const translations: Data = {};

/** English, when that is not the user's language. It is looked up by key, and never merged with the translations. */
const english: Data = {};

function lookUp(key: string, fallback = true): string | undefined {
  const found = [getProperty(translations, key), fallback && getProperty(english, key)];
  return found.find((words) => typeof words === "string");
}

function has(key: string, fallback = true): boolean {
  return lookUp(key, fallback) !== undefined;
}

function localize(key: string): string {
  const words = typeof key === "string" ? lookUp(key) : undefined;
  if (words === undefined) throw new Error(`The language key "${key}" is missing.`);
  return words;
}

function format(key: string, data: Data = {}): string {
  return localize(key).replace(/\{([^}]+)\}/g, (_match, name: string) => {
    if (data[name] === undefined) throw new Error(`The language key "${key}" needs a value for {${name}}.`);
    return asText(data[name]);
  });
}

export const i18n = strict("game.i18n", {
  lang: address.lang,
  translations,
  has,
  localize,
  format,
  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}) =>
    new Intl.ListFormat(address.lang, { style, type }),
});

/** For the places where Foundry takes either a language key or finished text. */
export function label(text: string): string {
  return has(text) || /^[A-Z][A-Z_\d]+(\.[\w-]+)+$/.test(text) ? localize(text) : text;
}

/** The preview's own words. */
export function t(key: string, data?: Data): string {
  return format(`PREVIEW.${key}`, data);
}

/** The name of each language that some package has a file for, by its code. */
export const supportedLanguages = new Map<string, string>();

/** The files are in the order of their packages, and a later one overrides an earlier one. */
export async function loadLanguages(files: LanguageFile[]): Promise<void> {
  for (const { lang, name = lang } of files) if (!supportedLanguages.has(lang)) supportedLanguages.set(lang, name);
  requireChoice("lang", [...supportedLanguages.keys()]);
  document.documentElement.lang = address.lang;
  const wanted = files.filter(({ lang }) => lang === address.lang || lang === "en");
  const loaded = wanted.map(async ({ lang, path }) => ({ lang, words: await fetchJson<Data>(path) }));
  for (const { lang, words } of await Promise.all(loaded))
    mergeObject(lang === address.lang ? translations : english, expandObject(words));
}

export function localizeDataModel(model: typeof DataModel): void {
  const visit = (schema: SchemaField, path: string): void => {
    for (const [name, field] of schema.entries()) {
      for (const part of ["label", "hint"] as const) {
        if (has(`${path}.${name}.${part}`)) field[part] = localize(`${path}.${name}.${part}`);
      }
      if (field instanceof SchemaField) visit(field, `${path}.${name}`);
    }
  };
  for (const prefix of model.LOCALIZATION_PREFIXES) visit(model.schema, `${prefix}.FIELDS`);
}
