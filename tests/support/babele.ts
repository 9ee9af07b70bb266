/* Does to our packs what a translation module would have Babele do, in a language that can be read back. */
import { CONVERTERS, MAPPINGS } from "../../src/gm-tools/babele.ts";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const CYRILLIC = "абцдефгхийклмнопярстувшжыз";
const [ENGLISH, FOREIGN] = [LATIN, CYRILLIC].map((letters) => letters + letters.toUpperCase());

/** Tags, entities, links, roll links and a spell's `{placeholders}`. A link's `{label}` is words. */
const KEPT = String.raw`<[^>]*>|&\w+;|@\w+\[[^\]]*\]|\[\[.*?\]\]|(?<!\])\{\w+\}`;

/** Not one English letter is left of the words. */
export const foreign = (words) =>
  words.replaceAll(new RegExp(`${KEPT}|[a-z]`, "gi"), (part) =>
    part.length > 1 ? part : FOREIGN[ENGLISH.indexOf(part)],
  );
export const english = (words) => words.replaceAll(/[а-я]/gi, (letter) => ENGLISH[FOREIGN.indexOf(letter)] ?? letter);
export const hasEnglish = (words) => /[a-z]/i.test(words.replaceAll(new RegExp(KEPT, "g"), ""));

const held = (path, documentType) => ({ path, converter: "document", documentType });

/** What Babele translates unasked, in the documents that our packs have. */
const BUILT_IN = {
  Actor: ["name", held("items", "Item")],
  ActiveEffect: ["name", "description"],
  Adventure: [
    "name",
    "caption",
    "description",
    { path: "folders", converter: "nameCollection" },
    held("actors", "Actor"),
    held("items", "Item"),
    held("journal", "JournalEntry"),
    held("scenes", "Scene"),
    held("tables", "RollTable"),
  ],
  Item: ["name"],
  JournalEntry: ["name", held("pages", "JournalEntryPage")],
  JournalEntryPage: ["name", "text.content", "image.caption"],
  RollTable: ["name", "description", held("results", "TableResult")],
  Scene: ["name", { path: "notes", converter: "textCollection" }],
  TableResult: ["name", "description"],
};

const valueAt = (data, path) => path.split(".").reduce((part, key) => part?.[key], data);
const mapEach = (values, change) =>
  Array.isArray(values)
    ? values.map(change)
    : Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value)]));

function withValue(data, [key, ...rest], value) {
  return { ...data, [key]: rest.length > 0 ? withValue(data[key], rest, value) : value };
}

function converted(value, field, name, data, entry) {
  if (field.converter === "document") return value.map((one) => translated(field.documentType, one));
  if (field.converter === "structured") return mapEach(value, (one) => withMapping(field.mapping, one));
  if (field.converter === "nameCollection") return value.map((one) => withMapping(["name"], one));
  if (field.converter === "textCollection") return value.map((one) => withMapping(["text"], one));
  return CONVERTERS[field.converter](value, entry[name], data, undefined, entry);
}

function withMapping(mapping, data) {
  const fields = Object.entries(mapping)
    .map(([name, field]) => [name, field, valueAt(data, field.path ?? field)])
    .filter(([, , value]) => value != null);
  // The entry that a translator would write: the plain texts, and what our own converters export.
  const entry = Object.fromEntries(
    fields.map(([name, field, value]) => [
      name,
      typeof field === "string" ? foreign(value) : CONVERTERS[field.converter]?.extract?.(value).map(foreign),
    ]),
  );
  return fields.reduce(
    (result, [name, field, value]) =>
      typeof field === "string"
        ? withValue(result, field.split("."), entry[name])
        : withValue(result, field.path.split("."), converted(value, field, name, data, entry)),
    data,
  );
}

/** A document's source with every mapped text translated. */
export const translated = (documentName, source) =>
  withMapping({ ...BUILT_IN[documentName], ...MAPPINGS[documentName] }, source);

/** For `join`'s `before`: the page gets every pack, and every pack's index, translated. */
export async function translatePacks(page) {
  const types = new Map();
  const translate = (name, pack) => ({
    ...pack,
    documents: pack.documents.map((source) => translated(types.get(name), source)),
  });
  await page.route("**/preview/boot.json", async (route) => {
    const boot = await (await route.fetch()).json();
    for (const { name, type } of boot.manifest.packs) {
      types.set(name, type);
      boot.indexes[name] = translate(name, boot.indexes[name]);
    }
    await route.fulfill({ json: boot });
  });
  await page.route("**/preview/packs/*.json", async (route) => {
    const [, name] = /([\w-]+)\.json$/.exec(route.request().url());
    await route.fulfill({ json: translate(name, await (await route.fetch()).json()) });
  });
}
