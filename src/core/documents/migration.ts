/*
 * Brings a world to the current format. Each document is migrated and stamped in one write, from its source as it is
 * then. So a run can stop anywhere, and another can take over.
 */
import { translate } from "../language.ts";
import { deltaOf, formatOf, formatsOnToken, type Formatted, isOld, storedOf, tokenOf } from "../models/formats.ts";
import { currentFormat } from "../rules/format.ts";
import { migrationEdit } from "../rules/migrate.ts";
import { tokenUpgrade } from "../rules/migrations/old-tokens.ts";
import { Refusal, text } from "../rules/text.ts";
import { SYSTEM_ID } from "../system.ts";
import { updateFor } from "../versions.ts";
import { enqueue } from "./queue.ts";
import { isPlaced } from "./tokens.ts";
import { allUnlinkedTokens } from "./world-actors.ts";
import { writeOptions } from "./write-options.ts";

type Subject = Formatted;

/** Without `diff: false`, a token would not store a value that it happens to inherit. */
const options = (): object => writeOptions({ migrating: true, diff: false });

const isBehind = (document: Formatted): boolean => formatOf(document) < currentFormat();

/** A token leaves the Items that it inherits to its base actor. */
function oldItems(subject: Subject): Item.Implementation[] {
  const token = tokenOf(subject);
  const isOwn = ({ id }: Item.Implementation): boolean =>
    !token || Boolean(deltaOf(token).items?.some(({ _id }) => _id === id));
  return "items" in subject ? subject.items.filter((item) => isBehind(item) && isOwn(item)) : [];
}

const isDue = (subject: Subject): boolean => isBehind(subject) || oldItems(subject).length > 0;

function oldTokens(tokens: TokenDocument.Implementation[]): Actor.Implementation[] {
  return tokens
    .filter((token) => formatsOnToken(token).some((format) => format < currentFormat()))
    .flatMap(({ actor }) => actor ?? []);
}

/** Tokens come first, because their old numbers add to their base actor's. */
async function findDue(withPacks: boolean): Promise<Subject[]> {
  const packs = game.packs.filter(
    ({ metadata, locked, documentName }) =>
      withPacks && metadata.packageType === "world" && !locked && ["Actor", "Item", "Scene"].includes(documentName),
  );
  const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as { documentName: string }[];
  const scenes = packed.filter(({ documentName }) => documentName === "Scene") as Scene.Implementation[];
  const others = packed.filter(({ documentName }) => documentName !== "Scene") as Subject[];
  const tokens = oldTokens(allUnlinkedTokens([...game.scenes, ...scenes]));
  return [...tokens, ...game.actors, ...game.items, ...others].filter(isDue);
}

function changesFor(subject: Subject): object {
  return updateFor([migrationEdit(storedOf(subject), formatOf(subject))]);
}

/** Gives the placed tokens of an actor of format 1 today's defaults, and resolves to the same for its prototype. */
async function upgradeTokens(subject: Subject): Promise<object> {
  if (!("prototypeToken" in subject) || subject.isToken || formatOf(subject) > 1) return {};
  const defaults = CONFIG.DFS.actorClasses[subject.type]?.tokenDefaults ?? {};
  const placed = subject.pack ? [] : subject.getDependentTokens().filter((token) => isPlaced(token) && token.isOwner);
  for (const [scene, tokens] of Map.groupBy(placed, ({ parent }) => parent)) {
    const updates = tokens
      .map(({ id, _source: source }) => ({ _id: id, ...tokenUpgrade(source, subject.img ?? "", defaults) }))
      .filter((update) => Object.keys(update).length > 1);
    if (updates.length > 0) await scene?.updateEmbeddedDocuments("Token", updates);
  }
  return { prototypeToken: tokenUpgrade(subject._source.prototypeToken, subject.img ?? "", defaults) };
}

async function migrateOnce(subject: Subject): Promise<void> {
  const updates = oldItems(subject).map((item) => ({ _id: item.id, ...changesFor(item) }));
  if ("items" in subject && updates.length > 0) await subject.updateEmbeddedDocuments("Item", updates, options());
  const prototype = await upgradeTokens(subject);
  if (isBehind(subject))
    await (subject as Item.Implementation).update({ ...prototype, ...changesFor(subject) }, options());
  // Foundry drops an invalid update without rejecting it.
  if (isDue(subject)) throw new Refusal("DFS.Error.notSaved");
}

function migrate(subject: Subject): Promise<void> {
  return enqueue(`${subject.uuid} migration`, () => migrateOnce(subject));
}

/** Whoever is about to write to an old actor migrates it first, so that play does not wait for a GM. */
export async function migrateActor(actor: Actor.Implementation): Promise<void> {
  if (!isOld(actor)) return;
  const base = actor.token?.baseActor ?? actor;
  const family = base.isOwner ? [...oldTokens(base.unlinkedTokens), base] : [];
  for (const subject of new Set([...(actor.isToken ? [actor] : []), ...family])) await migrate(subject);
}

/** Resolves to the documents that failed, or to nothing if another GM has taken over. */
async function migrateAll(due: Subject[]): Promise<Subject[] | undefined> {
  const progress = ui.notifications.info("DFS.Format.running", { localize: true, progress: true });
  const failed: Subject[] = [];
  for (const [index, subject] of due.entries()) {
    if (!game.user.isActiveGM) break;
    // A token's actor has its base actor's id.
    const awaitsToken = !tokenOf(subject) && failed.some((other) => tokenOf(other) && other.id === subject.id);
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
  if (due.length > 0) ui.notifications.info(translate(text("DFS.Format.done", { count: due.length })));
}
