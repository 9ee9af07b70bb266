/* Each of these brings one of an actor's collections in step with its data, and resolves to whether it wrote. */

import { dueItems, goneItems } from "../rules/ledger-items.ts";
import type { Receipts } from "../rules/ledger.ts";
import { statusEffectSource, statusShownBy } from "./statuses.ts";
import { writeOptions } from "./write-options.ts";

type AnyActor = Actor.Implementation;

export async function syncItems(actor: AnyActor, receipts: Receipts): Promise<boolean> {
  const gone = [...goneItems(receipts)].filter((id) => actor.items.has(id));
  if (gone.length > 0) await actor.deleteEmbeddedDocuments("Item", gone, writeOptions({ syncing: true }));

  const missing = dueItems(receipts, actor.uuid).filter(({ source }) => !actor.items.has(source._id));
  for (const [returning, items] of Map.groupBy(missing, ({ returns }) => returns)) {
    const sources = items.map(({ source }) => structuredClone(source) as Item.CreateData);
    await actor.createEmbeddedDocuments("Item", sources, writeOptions({ syncing: true, keepId: true, returning }));
  }
  return gone.length + missing.length > 0;
}

interface Statuses {
  managed: string[];
  due: string[];
  isOverlay: (id: string) => boolean;
}

/** Resolves to the statuses that began, if it wrote. */
export async function syncStatuses(
  actor: AnyActor,
  { managed, due, isOverlay }: Statuses,
): Promise<string[] | undefined> {
  const shown = actor.effects.filter((effect) => managed.includes(statusShownBy(effect)));
  const stale = shown.filter((effect) => !due.includes(statusShownBy(effect))).flatMap(({ id }) => id ?? []);
  if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale, writeOptions({ syncing: true }));

  // A module may have replaced Foundry's list of statuses.
  const missing = managed.filter(
    (id) =>
      due.includes(id) &&
      !shown.some((effect) => statusShownBy(effect) === id) &&
      CONFIG.statusEffects.some((one) => one.id === id),
  );
  const sources = await Promise.all(missing.map((id) => statusEffectSource(id, isOverlay(id))));
  if (missing.length > 0)
    await actor.createEmbeddedDocuments("ActiveEffect", sources, writeOptions({ syncing: true, keepId: true }));
  return stale.length + missing.length > 0 ? missing : undefined;
}
