import { SYSTEM_ID } from "../../core/system.ts";
import { GAMES } from "../games.ts";

type Sources = Adventure.ImportData["toUpdate"];

/** The build stamps each journal of a starter with a hash of its pages. */
const editionOf = (journal: object): unknown => foundry.utils.getProperty(journal, `flags.${SYSTEM_ID}.edition`);

/**
 * An import would replace every document that the world already has. A starter's leaves them be, except for a journal
 * whose text is of another edition. That gets the new pages, and the GM keeps the old ones in a copy.
 */
export function keepPlay({ pack }: Adventure.Implementation, toCreate: Sources, toUpdate: Sources): void {
  if (!GAMES.some(({ slug }) => pack === `${SYSTEM_ID}.${slug}-starter`)) return;
  const journals = toUpdate.JournalEntry ?? [];
  for (const name of Object.keys(toUpdate)) delete toUpdate[name as keyof Sources];

  for (const source of journals) {
    const journal = game.journal.find(({ id }) => id === source._id);
    if (!journal || editionOf(journal) === editionOf(source)) continue;
    const old = journal.toObject();
    const pages = new Map(old.pages.map((page) => [page._id, page]));
    for (const page of source.pages as typeof old.pages) {
      pages.set(page._id, { ...page, ownership: pages.get(page._id)?.ownership ?? page.ownership });
    }
    const flags = foundry.utils.mergeObject(old.flags, source.flags ?? {}, { inplace: false });
    (toUpdate.JournalEntry ??= []).push({ ...old, flags, pages: [...pages.values()] });
    (toCreate.JournalEntry ??= []).push({
      ...journal.toObject(),
      _id: foundry.utils.randomID(),
      name: game.i18n.format("TABLE.Welcome.earlier", { name: old.name }),
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    });
  }
}
