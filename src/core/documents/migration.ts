/*
 * Brings a world to the current format. Each document is migrated and stamped in one write, from its source as it is
 * then. So a run can stop anywhere, and another can take over.
 */
import { currentFormat, MIGRATIONS } from "../rules/format.ts";
import { migrationEdit } from "../rules/migrate.ts";
import { Refusal } from "../rules/text.ts";
import { SYSTEM_ID } from "../system.ts";
import { updateFor } from "../versions.ts";
import { formatOf, type Formatted } from "./formats.ts";
import { allUnlinkedTokens } from "./world-actors.ts";

type Subject = Actor.Implementation | Item.Implementation;

/** What an unlinked token stores for itself. The rest is its base actor's, and is migrated there. */
interface Delta {
  system?: Record<string, unknown> | null;
  items?: { _id: string }[] | null;
}

/** Without `diff: false`, a token would not store a value that it happens to inherit. */
const OPTIONS: object = { migrating: true, rebase: false, diff: false };

const isOld = (document: Formatted): boolean => formatOf(document) < currentFormat();

function deltaOf(subject: Subject): Delta | undefined {
  return "token" in subject && subject.token ? ((subject.token._source.delta ?? {}) as Delta) : undefined;
}

function oldSystem(subject: Subject): Record<string, unknown> | undefined {
  const system = ((deltaOf(subject) ?? subject._source).system ?? {}) as Record<string, unknown>;
  return isOld(subject) && Object.keys(system).length > 0 ? system : undefined;
}

function oldItems(subject: Subject): Item.Implementation[] {
  const delta = deltaOf(subject);
  const isOwn = ({ id }: Item.Implementation): boolean => !delta || Boolean(delta.items?.some(({ _id }) => _id === id));
  return "items" in subject ? subject.items.filter((item) => isOld(item) && isOwn(item)) : [];
}

const isDue = (subject: Subject): boolean => oldSystem(subject) !== undefined || oldItems(subject).length > 0;

/** Tokens come first, because one that has never been migrated goes by its base actor's format. */
async function findDue(withPacks: boolean): Promise<Subject[]> {
  const packs = game.packs.filter(
    ({ metadata, locked, documentName }) =>
      withPacks && metadata.packageType === "world" && !locked && ["Actor", "Item", "Scene"].includes(documentName),
  );
  const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as { documentName: string }[];
  const scenes = packed.filter(({ documentName }) => documentName === "Scene") as Scene.Implementation[];
  const others = packed.filter(({ documentName }) => documentName !== "Scene") as Subject[];
  const tokens = allUnlinkedTokens([...game.scenes, ...scenes]).flatMap(({ actor }) => actor ?? []);
  return [...tokens, ...game.actors, ...game.items, ...others].filter(isDue);
}

function changesFor(subject: Subject): object {
  const stored = { documentName: subject.documentName, type: subject.type, system: oldSystem(subject) ?? {} };
  return updateFor([migrationEdit(stored, formatOf(subject), MIGRATIONS)]);
}

async function migrate(subject: Subject): Promise<void> {
  const updates = oldItems(subject).map((item) => ({ _id: item.id, ...changesFor(item) }));
  if ("items" in subject && updates.length > 0) await subject.updateEmbeddedDocuments("Item", updates, OPTIONS);
  if (oldSystem(subject)) await (subject as Item.Implementation).update(changesFor(subject), OPTIONS);
  // Foundry drops an invalid update without rejecting it.
  if (isDue(subject)) throw new Refusal("DFS.Error.notSaved");
}

/** Resolves to the documents that failed, or to nothing if another GM has taken over. */
async function migrateAll(due: Subject[]): Promise<Subject[] | undefined> {
  const progress = ui.notifications.info("DFS.Format.running", { localize: true, progress: true });
  const failed: Subject[] = [];
  for (const [index, subject] of due.entries()) {
    if (!game.user.isActiveGM) break;
    // A token's actor has its base actor's id.
    const awaitsToken = !deltaOf(subject) && failed.some((other) => deltaOf(other) && other.id === subject.id);
    try {
      if (awaitsToken) failed.push(subject);
      else await migrate(subject);
    } catch (error) {
      console.error(subject.uuid, error);
      failed.push(subject);
    }
    progress.update({ pct: (index + 1) / (due.length + 1) });
  }
  progress.update({ pct: 1 });
  return game.user.isActiveGM ? failed : undefined;
}

/** Packs are slow to load, so they are read only until the world's setting says that one run has finished. */
export async function migrateWorld(): Promise<void> {
  const isFirst = game.settings.get(SYSTEM_ID, "format") < currentFormat();
  const due = await findDue(isFirst);
  const failed = due.length > 0 ? await migrateAll(due) : [];
  if (!failed) return;
  if (failed.length > 0) {
    const names = game.i18n.getListFormatter().format(new Set(failed.map(({ name }) => name)));
    return void ui.notifications.error("DFS.Format.failed", { format: { names }, permanent: true });
  }
  if (isFirst) await game.settings.set(SYSTEM_ID, "format", currentFormat());
  if (due.length > 0) ui.notifications.info("DFS.Format.done", { format: { count: String(due.length) } });
}
