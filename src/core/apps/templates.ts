import { translate } from "../language.ts";
import { text, type Text } from "../rules/text.ts";
import { templatePath } from "../system.ts";

const loading: Promise<unknown>[] = [];

/** Registers templates as partials. "core/field" is then used as `{{> dfs.core.field}}`. */
export function registerPartials(names: string[]): void {
  const paths = names.map((name) => [`dfs.${name.replaceAll("/", ".")}`, templatePath(name)] as const);
  loading.push(foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

/** `{{dfsText "KEY" count=2}}` is `localize` with plural forms, and with numbers in the reader's locale. */
export function registerTextHelper(): void {
  Handlebars.registerHelper("dfsText", (key: string, { hash }: { hash: Text["data"] }) => translate(text(key, hash)));
}

export function partialsLoaded(): Promise<unknown> {
  return Promise.all(loading);
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), context as Record<string, unknown>);
}

/** Secrets show only to an owner of the document. */
export function enrich(html: string, document?: Actor.Implementation | Item.Implementation): Promise<string> {
  const options = { secrets: document?.isOwner ?? false, relativeTo: document };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

export interface IconContext {
  /** The name of a Font Awesome icon. */
  fa?: string;
  src?: string;
  /** One of the glyphs that the styles name. */
  glyph?: string;
}

/** For each game's `icon.hbs`. */
export function iconContext(icon: string): IconContext {
  return icon.startsWith("fa-") ? { fa: icon } : /[./]/.test(icon) ? { src: icon } : { glyph: icon };
}

/** What every sheet shows of its document, even to a limited viewer. */
export interface Identity {
  id: string;
  name: string;
  img: string | null | undefined;
  limited?: boolean;
}

/** For `core/editor.hbs`. `value` is the stored text, and `html` the same enriched. */
export interface EditorContext {
  name: string;
  value: string;
  html: string;
  uuid: string;
  editable: boolean;
}
