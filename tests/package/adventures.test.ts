import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, test } from "vitest";
import { buildManifest } from "../../tools/build/manifest.ts";
import { loadModels } from "../../tools/build/models.ts";
import { checkEntries } from "../../tools/build/packs/check.ts";
import { compilePacks } from "../../tools/build/packs/compile.ts";
import { completeEntries } from "../../tools/build/packs/read.ts";
import { flattenSource } from "../../tools/build/packs/source.ts";
import { tempFolder } from "./fixtures.ts";

const models = await loadModels();
const THINGS = { name: "things", type: "Item", path: "packs/things" };
const TALE = { name: "tale", type: "Adventure", path: "packs/tale" };
const ROPE = "Compendium.dark-fantasy-sorcery.things.Item.rope000000000000";
const RAT = "rat0000000000000";
const CHEST = { type: "container", prototypeToken: { actorLink: true } };

/** An Adventure with one actor in a folder and one journal, beside a pack with one Item. */
function build(actor: object = {}, rope: object = {}) {
  const folder = tempFolder({ "icons/anvil.svg": "", "tokens/hostile/anvil.svg": "", "tale.md": "# Tale\n\nOnce." });
  const thing = { _id: "rope000000000000", name: "Rope", icon: "anvil", type: "gear", system: { coins: 1, ...rope } };
  const rat = { _id: RAT, name: "Rat", icon: "anvil", type: "foe", items: [ROPE], ...actor };
  const adventure = {
    _id: "tale000000000000",
    name: "Tale",
    icon: "anvil",
    actors: { folders: [{ _id: "vermin0000000000", name: "Vermin", entries: [rat] }] },
    journal: { entries: [{ _id: "story00000000000", name: "Story", sources: [path.join(folder, "tale.md")] }] },
  };
  const entries = completeEntries([
    ...flattenSource(THINGS, "things.yml", { entries: [thing] }),
    ...flattenSource(TALE, "tale.yml", { entries: [adventure] }),
  ]);
  checkEntries(entries, models, folder);
  return entries;
}

test("an Adventure compiles to one record of whole documents, each stamped and none keyed", async () => {
  const folder = tempFolder();
  mkdirSync(path.join(folder, "packs"));
  await compilePacks({ ...buildManifest(), packs: [TALE] }, build(), folder, path.join(folder, "scratch"));
  await extractPack(path.join(folder, TALE.path), path.join(folder, "out"), { transformName: () => "tale.json" });
  const { _key, ...tale } = JSON.parse(readFileSync(path.join(folder, "out/tale.json"), "utf8"));

  const _stats = { coreVersion: "13.347" };
  expect(_key).toBe("!adventures!tale000000000000");
  expect(JSON.stringify(tale)).not.toMatch(/"(_key|from|sources)"/);
  expect(tale).toMatchObject({
    _stats,
    folders: [{ _id: "vermin0000000000", type: "Actor", _stats }],
    actors: [{ _id: RAT, folder: "vermin0000000000", _stats, items: [{ name: "Rope", _stats }] }],
    journal: [{ _stats, pages: [{ name: "Tale", text: { content: "<p>Once.</p>" }, _stats }] }],
    items: [],
  });
});

test("a copy states only what differs from its original", () => {
  const cord = { from: ROPE, _id: "cord000000000000", name: "Cord", system: { pocket: true } };
  const rat = build({ items: [ROPE, cord] }).find(({ document }) => document._id === RAT);
  expect(rat?.document.items).toMatchObject([
    { name: "Rope", system: { coins: 1 } },
    { name: "Cord", type: "gear", img: expect.stringContaining("anvil"), system: { coins: 1, pocket: true } },
  ]);
});

test.each([
  ["a dead link", { system: { notes: "@UUID[Actor.mouse00000000000]" } }, "dead link Actor.mouse00000000000."],
  ["a missing image", { icon: "fog" }, "missing image systems/dark-fantasy-sorcery/icons/fog.svg."],
  ["a misspelled field", { system: { wonds: 1 } }, "its data model would drop system.wonds."],
  ["bad data on an item", { items: [{ from: ROPE, system: { category: "food" } }] }, '"Rope": its data model rejects'],
  ["a misspelled key on an item", { items: [{ from: ROPE, sytem: {} }] }, 'items: unknown key "sytem"'],
  ["one item twice", { items: [ROPE, ROPE] }, 'its second "Rope" needs an _id of its own.'],
  ["an open container", { ...CHEST, system: { open: true } }, "a container must arrive closed."],
  ["an unlinked container", { type: "container" }, "a container needs prototypeToken.actorLink."],
  ["a copy of another kind of document", { from: ROPE }, `"${ROPE}" is no original Actor in a pack.`],
])("%s inside an Adventure fails, naming the file and the entry", (_, change, message) => {
  expect(() => build(change)).toThrow(`tale.yml: "Rat": ${message}`);
});

test("only an Adventure's own documents may link to what it holds", () => {
  const link = `@UUID[Actor.${RAT}]`;
  expect(() => build({ system: { notes: link } })).not.toThrow();
  expect(() => build({}, { description: link })).toThrow(`things.yml: "Rope": dead link Actor.${RAT}.`);
});
