import { SYSTEM_ID } from "../../../core/system.ts";
import { present, same } from "../assertions.ts";
import type { CheckContext, CheckStep } from "../context.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;
type Entry = Actor.Implementation | Item.Implementation;

function ownPacks(): Pack[] {
  return [...game.system.packs].map(({ name }) => present(game.packs.get(`${SYSTEM_ID}.${name}`), name));
}

/** An Item of this system's packs, whatever the world has made of it. */
export async function packedItem(pack: string, identifier: string): Promise<Item.Implementation> {
  const items = (await present(game.packs.get(`${SYSTEM_ID}.${pack}`), pack).getDocuments()) as Item.Implementation[];
  return present(
    items.find((item) => item.identifier === identifier),
    identifier,
  );
}

/** A sheet that the user already has open stays open. */
async function glance(check: CheckContext, { sheet, uuid }: Entry): Promise<void> {
  if (sheet?.rendered) return;
  await check.show(present(sheet, uuid) as foundry.applications.api.ApplicationV2.Any);
  await check.closeWindows();
}

export const contentSteps: Record<string, CheckStep> = {
  async actorSheets(check) {
    for (const type of ["adventurer", "foe", "sorcerer", "creature"] as const) {
      await glance(check, await check.actor(type));
    }
  },

  /** A foe holds them, because it does nothing about its Items, and world Items would join the builders' lists. */
  async itemSheets(check) {
    const holder = await check.actor("foe");
    for (const type of Object.keys(game.system.documentTypes.Item ?? {})) {
      await glance(check, await check.item(holder, { type }));
    }
  },

  async packs(check) {
    for (const pack of ownPacks()) {
      const id = pack.collection;
      const documents = (await pack.getDocuments()) as Entry[];
      const valid = documents.filter(({ invalid }) => !invalid).length;
      same({ id, valid }, { id, valid: pack.index.size });
      const first = present(documents[0], id);
      if (["Actor", "Item"].includes(pack.documentName)) await glance(check, first);
    }
  },

  async uuids() {
    for (const { index, collection } of ownPacks()) {
      const { uuid, name } = present(index.contents[0], collection) as { uuid: string; name: string };
      const atOnce = foundry.utils.fromUuidSync(uuid, { strict: false }) as { name: string } | null;
      const fetched = (await foundry.utils.fromUuid(uuid)) as { uuid: string } | null;
      same([atOnce?.name, fetched?.uuid], [name, uuid]);
    }
  },
};
