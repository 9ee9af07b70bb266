import { untilReady } from "../../support/table.ts";

/** Makes each word 40% longer, counting its space, with letters that English lacks. */
function stretch(words: string): string {
  const padded = (word) => word + "éñøåü".repeat(9).slice(0, Math.round((word.length + 1) * 0.4));
  return words.replaceAll(/\{[^}]*\}|<[^>]*>|[A-Za-z]+/g, (part) => (/^[{<]/.test(part) ? part : padded(part)));
}

/** Reloads a page with every language file pseudo-translated. */
export async function pseudoTranslate(page): Promise<void> {
  await page.route("**/lang/*.json", async (route) => {
    const source = await (await route.fetch()).text();
    await route.fulfill({
      json: JSON.parse(source, (_key, value) => (typeof value === "string" ? stretch(value) : value)),
    });
  });
  await page.reload();
  await untilReady(page);
}

/** Runs in the page. A phrase is taken out only as a whole, so that no word is excused for being in some document. */
async function untranslated(roots: Element[]): Promise<string[]> {
  const phrases = (value) =>
    typeof value === "string"
      ? /[A-Z ]/.test(value)
        ? value.split(/\{[^}]*\}|<[^>]*>|\n/)
        : []
      : Object.values(value ?? {}).flatMap(phrases);
  const contentOf = (source) => [
    source.name,
    ...phrases(source.system),
    ...[source.items, source.results, source.pages].flatMap((children) => children?.flatMap(contentOf) ?? []),
  ];
  const read = (documents) => documents.flatMap((one) => contentOf(one.toObject()));
  const packs = game.packs.filter(({ documentName }) =>
    ["Item", "Actor", "RollTable", "Adventure"].includes(documentName),
  );
  globalThis.packed ??= read((await Promise.all(packs.map((pack) => pack.getDocuments()))).flat());
  const world = read([game.actors, game.items, game.users, game.journal].flatMap(({ contents }) => contents));
  const content = [...new Set([...globalThis.packed, ...world].map((phrase) => phrase.trim()))]
    .filter((phrase) => phrase.length > 1)
    .toSorted((a, b) => b.length - a.length);

  // Left over are dice, a spell's {placeholders}, and the "and" of the browser's own lists.
  const english = (words) => /[A-Za-z]{2}/.test(words.replaceAll(/\{\w+\}|\band\b/g, ""));
  const plain = (words) => words.replaceAll(/[A-Za-z]+[éñøåü]+/g, "");
  const ATTRIBUTES = [
    "aria-label",
    "aria-description",
    "title",
    "placeholder",
    "alt",
    "label",
    "data-tooltip",
    "data-tooltip-text",
  ];
  const isProse = (box) => box.closest(".dfs-prose") && !box.closest(".dfs-link");
  return roots
    .flatMap((root) => [root, ...root.querySelectorAll("*")])
    .filter((box) => !isProse(box) && !box.matches("textarea"))
    .flatMap((box) => [
      ...[...box.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ...ATTRIBUTES.map((name) => box.getAttribute(name) ?? ""),
      ...["::before", "::after"].map((part) => /"(.*?)"/.exec(getComputedStyle(box, part).content)?.[1] ?? ""),
    ])
    .filter(
      (words) =>
        english(plain(words)) && english(content.reduce((left, phrase) => left.replaceAll(phrase, " "), plain(words))),
    )
    .map((words) => `not translated: ${words.trim()}`);
}

/** The words in some elements that are neither pseudo-translated nor a document's own. */
export const languageFaults = (page, selector: string): Promise<string[]> =>
  page.locator(selector).evaluateAll(untranslated);
