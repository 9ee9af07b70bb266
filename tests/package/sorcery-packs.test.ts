import { expect, test } from "vitest";
import { DAMAGE_TYPES, protectionFrom } from "../../src/sorcery/rules/damage-types.ts";
import { balanceOf, HUMAN } from "../../src/sorcery/rules/race.ts";
import { buildManifest } from "../../tools/build/manifest.ts";
import { readPacks } from "../../tools/build/packs/read.ts";

const entries = readPacks(buildManifest()).filter(({ documentName }) => documentName !== "Folder");
const pack = (name) => entries.filter((entry) => entry.pack.name === `sorcery-${name}`).map(({ document }) => document);
const gear = pack("gear").map(({ system }) => system);

/** Rounds for one average adult to drop another: 60 HP, three attacks a round, and 2d6 + 4 on both sides. */
function roundsToDrop(bonus, protection = 0) {
  const faces = [1, 2, 3, 4, 5, 6];
  const totals = faces.flatMap((a) => faces.map((b) => a + b));
  const results = totals.flatMap((attack) => totals.map((defense) => attack - defense));
  const damage = results.reduce((sum, result) => sum + (result > 0 ? Math.max(0, result + bonus - protection) : 0), 0);
  return 60 / (3 * (damage / results.length));
}

test("there are Human and three house races, each of which sums to zero", () => {
  const races = pack("races").map(({ system }) => [Boolean(system.house), balanceOf({ ...HUMAN, ...system })]);
  expect(races).toEqual([
    [false, 0],
    [true, 0],
    [true, 0],
    [true, 0],
  ]);
});

test.each(DAMAGE_TYPES)("$id damage has a weapon and a protection", (type) => {
  expect(gear.some(({ damageType }) => damageType === type.id)).toBe(true);
  expect(gear.some(({ armor = 0, protection = {} }) => protectionFrom({ armor, against: protection }, type) > 0)).toBe(
    true,
  );
});

test("bare hands take 44 attacks, and a weapon one to four rounds, or under nine against the best protection", () => {
  expect(Math.round(3 * roundsToDrop(0))).toBe(44);
  for (const { damageType, bonus, identifier } of gear) {
    const type = DAMAGE_TYPES.find(({ id }) => id === damageType);
    if (!type?.track) continue;
    const best = Math.max(
      ...gear.map(({ armor = 0, protection = {} }) => protectionFrom({ armor, against: protection }, type)),
    );
    expect(roundsToDrop(bonus), identifier).toBeGreaterThan(1);
    expect(roundsToDrop(bonus), identifier).toBeLessThan(4);
    expect(roundsToDrop(bonus, best), identifier).toBeLessThan(9);
  }
});

test("the gear and the creatures are house content, and all but the bystander are armed", () => {
  const creatures = pack("creatures");
  expect([...gear, ...creatures.map(({ system }) => system)].filter(({ house }) => !house)).toEqual([]);
  const unarmed = creatures.filter(({ items }) => !items.some(({ system }) => system.damageType));
  expect(unarmed.map(({ name }) => name)).toEqual(["Bystander"]);
});
