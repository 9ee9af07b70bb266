import path from "node:path";
import { expect, test } from "vitest";
import { FACES, lettering } from "../../packs/maps/lettering.ts";
import { buildManifest } from "../../tools/build/manifest.ts";
import { loadDrawing, wholeSvg } from "../../tools/build/maps/drawings.ts";
import { openImage, pictureOf } from "../../tools/build/maps/pictures.ts";
import { completeEntries } from "../../tools/build/packs/read.ts";
import { completeScenes } from "../../tools/build/packs/scenes.ts";
import { flattenSource } from "../../tools/build/packs/source.ts";
import { tempFolder } from "./fixtures.ts";

const TALE = { name: "tale", type: "Adventure", path: "packs/tale" };
const [RAT, OGRE, HERO, STORY] = ["rat", "ogre", "hero", "story"].map((name) => name.padEnd(16, "0"));

/** An Adventure with a journal, a handout, three actors and a scene of 6 by 4 squares. */
async function build(scene = {}, drawing = {}, text = "Damp.") {
  const folder = tempFolder({ "tale.md": `# Tale\n\n## The cellar\n\n${text}` });
  const actors = [
    { _id: RAT, name: "Rat", prototypeToken: { appendNumber: true } },
    { _id: OGRE, name: "Ogre", prototypeToken: { width: 2, height: 2 } },
    { _id: HERO, name: "Hero", prototypeToken: { actorLink: true, disposition: 1, sight: { enabled: true } } },
  ];
  const journals = [
    { _id: STORY, name: "Story", sources: [path.join(folder, "tale.md")] },
    { _id: "letter0000000000", name: "Letter", sources: [{ drawing: "tale/letter", caption: "Come soon." }] },
  ];
  const adventure = {
    _id: "tale000000000000",
    name: "Tale",
    icon: "anvil",
    actors: { defaults: { icon: "anvil", type: "foe" }, entries: actors },
    journal: { entries: journals },
    scenes: { entries: [{ _id: "cellar0000000000", name: "Cellar", drawing: "tale/cellar", ...scene }] },
  };
  const entries = completeEntries(flattenSource(TALE, "tale.yml", { entries: [adventure] }));
  const load = async () => ({ width: 600, height: 400, svg: "", walls: [], ...drawing });
  const built = await completeScenes(entries, buildManifest(), load);
  return Object.fromEntries(built.map(({ document }) => [document.name, document]));
}

const tokens = (...list) => ({ tokens: list.map(([actor, x, y, more]) => ({ actor, at: [x, y], ...more })) });
const wall = (kind, to = [6, 0.5]) => ({ from: [1, 0], to, kind });
const light = (more) => ({ lights: [{ at: [1.5, 2], bright: 5, dim: 10, ...more }] });

test("a link to a scene is plain text, and must still resolve", async () => {
  const linkTo = (id) => build({}, {}, `Go to [the cellar](${path.resolve("packs/tale.yml")}#${id}).`);
  expect((await linkTo("cellar0000000000")).Story.pages[1].text.content).toBe("<p>Go to the cellar.</p>");
  await expect(linkTo("attic00000000000")).rejects.toThrow("dead link");
});

test("a map has v13's shape, with no padding, so a square is where the drawing has it", async () => {
  const { Cellar } = await build({ darkness: 0.5, globalLight: false }, light({ animation: "torch" }));
  expect(Cellar).toMatchObject({
    active: false,
    background: { src: "systems/dark-fantasy-sorcery/maps/tale/cellar.webp" },
    thumb: "systems/dark-fantasy-sorcery/maps/tale/cellar.thumb.webp",
    width: 600,
    height: 400,
    padding: 0,
    grid: { type: 1, size: 100, distance: 5, units: "ft" },
    tokenVision: true,
    fog: { exploration: true },
    environment: { darknessLevel: 0.5, globalLight: { enabled: false } },
    lights: [{ x: 150, y: 200, config: { bright: 5, dim: 10, animation: { type: "torch" } } }],
  });
  expect(JSON.stringify(Cellar)).not.toMatch(/"(drawing|darkness|levels)"/);
});

test("a picture has no grid, token vision or fog, so a player without a token sees it", async () => {
  const { Cellar } = await build({}, { walls: undefined, height: 450 });
  expect(Cellar).toMatchObject({ grid: { type: 0 }, tokenVision: false, fog: { exploration: false } });
});

test.each([
  [undefined, [20, 20, 20, 0, 0]],
  ["door", [20, 20, 20, 1, 0]],
  ["secret", [20, 20, 20, 2, 0]],
  ["locked", [20, 20, 20, 1, 2]],
  ["gate", [20, 0, 0, 1, 0]],
  ["window", [20, 0, 0, 0, 0]],
  ["terrain", [20, 10, 10, 0, 0]],
  ["curtain", [0, 20, 20, 0, 0]],
])("a wall of the kind %s has Foundry's values", async (kind, [move, sight, light, door, ds]) => {
  const { Cellar } = await build({}, { walls: [wall(kind)] });
  expect(Cellar.walls).toMatchObject([{ c: [100, 0, 600, 50], move, sight, light, door, ds }]);
});

test("a token is its actor's prototype, and several of one actor are numbered", async () => {
  const placed = tokens(
    [RAT, 0, 0],
    [HERO, 5, 3],
    [RAT, 1, 0, { name: "King" }],
    [RAT, 2, 0, { hidden: true }],
    [OGRE, 4, 2],
  );
  const { Cellar } = await build(placed);
  expect(Cellar.tokens).toMatchObject([
    { name: "Rat (1)", actorId: RAT, hidden: false, texture: { src: expect.stringContaining("hostile/anvil") } },
    { name: "Hero", x: 500, y: 300, actorLink: true, sight: { enabled: true } },
    { name: "King" },
    { name: "Rat (2)", hidden: true },
    { name: "Ogre", width: 2 },
  ]);
  expect(new Set(Cellar.tokens.map(({ _id }) => _id)).size).toBe(5);
  expect(Cellar.tokens[0]).not.toHaveProperty("appendNumber");
});

test("a pin finds its page by heading or by id, and a handout is an image page", async () => {
  const { Story, Letter } = await build();
  const pageId = Story.pages[1]._id;
  const { Cellar } = await build({
    notes: ["tale.md#the-cellar", pageId, STORY].map((page) => ({ page, at: [1, 1] })),
  });
  expect(Cellar.notes).toMatchObject([pageId, pageId, null].map((id) => ({ entryId: STORY, pageId: id, x: 100 })));
  const src = "systems/dark-fantasy-sorcery/maps/tale/letter.webp";
  expect(Letter.pages).toMatchObject([{ name: "Letter", type: "image", src, image: { caption: "Come soon." } }]);
});

test("a journal's edition changes with its text, and only then", async () => {
  const edition = async (text) => (await build({}, {}, text)).Story.flags["dark-fantasy-sorcery"].edition;
  expect(await edition("Damp.")).toBe(await edition("Damp."));
  expect(await edition("Damp.")).not.toBe(await edition("Dry."));
});

test.each([
  ["a wall off the map", {}, { walls: [wall("wall", [6.5, 0])] }, "wall 1: [6.5, 0] lies off the map, which is 6 by 4"],
  ["a wall of no length", {}, { walls: [wall("wall", [1, 0])] }, "wall 1: it has no length."],
  ["an unknown kind of wall", {}, { walls: [wall("moat")] }, 'wall 1: there is no kind "moat".'],
  ["a light off the map", {}, light({ at: [1, -1] }), "light 1: [1, -1] lies off the map"],
  ["a light with a named color", {}, light({ color: "red" }), "light 1: write its color as #rrggbb."],
  ["a token off the map", tokens([RAT, 6, 0]), {}, "token 1: [6, 0] lies off the map"],
  ["a big token over the edge", tokens([OGRE, 0, 3]), {}, "token 1: [0, 3] lies off the map"],
  ["a token with half a place", tokens([RAT, 1]), {}, "token 1: its place must be two numbers"],
  ["a token of no actor", tokens([STORY, 0, 0]), {}, `token 1: the Adventure has no actor "${STORY}".`],
  ["a linked actor twice", tokens([HERO, 0, 0], [HERO, 1, 0]), {}, "token 1: a linked actor has one token."],
  ["a misspelled key", tokens([RAT, 0, 0, { hiden: true }]), {}, 'token 1: unknown key "hiden"'],
  ["a pin off the map", { notes: [{ page: STORY, at: [0, 5] }] }, {}, "pin 1: [0, 5] lies off the map"],
  [
    "a dead pin",
    { notes: [{ page: "tale.md#attic", at: [0, 0] }] },
    {},
    'pin 1: the Adventure has no page "tale.md#attic"',
  ],
  ["too much darkness", { darkness: 2 }, {}, "darkness must be a number from 0 to 1."],
  ["a map with part of a square", {}, { width: 650 }, "a map's width and height must be multiples of 100"],
  ["no drawing", { drawing: undefined }, {}, "it needs a drawing."],
])("%s fails, naming the file and the scene", async (_, scene, drawing, message) => {
  await expect(build(scene, drawing)).rejects.toThrow(`tale.yml: "Cellar": ${message}`);
});

test("a drawing that is missing, or is no SVG, fails by its name", async () => {
  await expect(loadDrawing("tale/attic", "tale.yml")).rejects.toThrow(
    "tale.yml: there is no drawing packs/maps/tale/attic.ts.",
  );
  await expect(pictureOf({ width: 9, height: 9, svg: "<g>" }, "tale/attic")).rejects.toThrow(
    "packs/maps/tale/attic.ts: ",
  );
});

test("each face letters in its own way, so none has fallen back on another", async () => {
  const pictures = [];
  for (const style of FACES.flatMap((face) => [{ face }, { face, bold: true }])) {
    const svg = lettering("Salt & <bread>", { ...style, x: 5, y: 40, size: 30 });
    const image = await openImage(Buffer.from(wholeSvg({ width: 300, height: 60, svg })));
    pictures.push((await image.raw().toBuffer()).toString("base64"));
  }
  expect(new Set(pictures).size).toBe(8);
});
