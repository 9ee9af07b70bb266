import { expect, test } from "vitest";
import { inFeet, inUnits } from "../../../src/core/rules/distance.ts";
import { tokenLight } from "../../../src/core/rules/light.ts";
import { migrated } from "../../../src/core/rules/migrate.ts";
import { tokenUpgrade } from "../../../src/core/rules/migrations/old-tokens.ts";
import { pictureOnSide, tokenPicture } from "../../../src/core/rules/token-pictures.ts";

const ours = (folder) => `systems/dark-fantasy-sorcery/${folder}/hound.svg`;

test("feet become a scene's units, where those are a short length", () => {
  const units = ["ft", "Feet", "yd", "m", "km", ""];
  expect(units.map((name) => inUnits(30, name))).toEqual([30, 30, 10, 9.14, undefined, undefined]);
  expect(units.map((name) => inFeet(3, name))).toEqual([3, 3, 9, expect.closeTo(9.84), undefined, undefined]);
});

test("a rim follows the disposition, unless it is a disguise or the picture is the user's", () => {
  expect([1, 0, -1, -2].map((side) => tokenPicture(ours("icons"), side))).toEqual(
    ["friendly", "neutral", "hostile", "neutral"].map((side) => ours(`tokens/${side}`)),
  );
  expect(pictureOnSide(ours("tokens/hostile"), -1, 1)).toBe(ours("tokens/friendly"));
  for (const kept of [ours("tokens/friendly"), ours("icons"), "worlds/mine/icons/hound.svg"])
    expect(pictureOnSide(kept, -1, 0)).toBe(kept);
});

test("the lit light that reaches farthest counts", () => {
  const torch = { kind: "flame", bright: 20, dim: 40, lit: true };
  const lantern = { kind: "lantern", bright: 30, dim: 60, lit: true };
  expect(tokenLight([torch, lantern], "yd")).toMatchObject({ bright: 10, dim: 20 });
  expect(tokenLight([torch, { ...lantern, lit: false }], "ft")).toMatchObject({ bright: 20, dim: 40 });
  expect(tokenLight([{ ...torch, kind: "" }], "ft")).toBeNull();
});

const OLD = { disposition: -1, texture: { src: ours("icons") }, sight: { enabled: false, range: 0 } };
const ROUND = { texture: { src: ours("tokens/hostile") }, lockRotation: true };
const [SEES, NUMBERED] = [{ "sight.enabled": true }, { appendNumber: true }];

test.each([
  ["a character's", {}, SEES, { ...ROUND, sight: { enabled: true } }],
  ["an opponent's prototype", { appendNumber: false }, NUMBERED, { ...ROUND, appendNumber: true }],
  ["an opponent's placed", {}, NUMBERED, ROUND],
  ["a linked opponent's", { appendNumber: false, actorLink: true }, NUMBERED, ROUND],
  ["a blinded", { sight: { enabled: false, range: 30 } }, SEES, ROUND],
  ["a portrait's", { texture: { src: "face.png" } }, {}, { lockRotation: true }],
  ["a top-down", { texture: { src: "top-down.png" } }, {}, {}],
  ["a migrated", ROUND, NUMBERED, {}],
])("migrating %s token", (_name, own, defaults, changes) => {
  expect(tokenUpgrade({ ...OLD, ...own }, "face.png", defaults)).toEqual(changes);
});

test("an old torch gains its light, and an old Psychic blast its knock-back unless it was reworded", () => {
  const upgrade = (type, system) => migrated({ documentName: "Item", type, system }, 1);
  expect(upgrade("gear", { identifier: "torch" }).light).toEqual({ kind: "flame", bright: 20, dim: 40, lit: false });
  expect(upgrade("gear", { identifier: "rope" }).light).toBeUndefined();
  const above = { text: "The blast knocks {target} back {result} ft.", effects: { blast: { type: "damage" } } };
  const { outcomes } = upgrade("sorcerySpell", {
    identifier: "psychic-blast",
    outcomes: { above, below: { text: "It fizzles.", effects: {} } },
  });
  expect(outcomes.above.effects.knock).toMatchObject({ type: "push", who: "target", perResult: 1 });
  expect(outcomes.below.effects).toEqual({});
});
