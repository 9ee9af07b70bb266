import fc from "fast-check";
import { expect, test } from "vitest";
import { draft } from "../../../src/dark-fantasy/rules/consequences/index.ts";
import { HARMS } from "../../../src/dark-fantasy/rules/terms.ts";
import { GEAR_NAMES, Hero } from "./hero.ts";

const RUNS = { seed: 20_240_611, numRuns: 300 };
const nth = (list, n) => list[n % list.length];
const number = fc.nat(50);

const card = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...HARMS).map((harm) => draft("harm", { harms: [harm] })) },
  fc.constantFrom(...HARMS).map((harm) => draft("relieve", { harm, count: 2 })),
  fc
    .constantFrom("A", "B", "C", "D")
    .map((name) => draft("remember", { thought: { kind: "skill", name, source: "" } })),
  fc.constant(draft("eat", {})),
);

const step = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant("carry"), fc.constantFrom(...GEAR_NAMES)) },
  { weight: 4, arbitrary: fc.tuple(fc.constant("card"), card, number) },
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom("move", "move", "drop", "undo", "wear", "might"), number, number) },
);
const history = fc.array(step, { maxLength: 45, size: "max" });

function take(hero, applied, [verb, a, b]) {
  const gear = nth(hero.character.gear, a);
  if (verb === "carry") hero.carry(a);
  if (verb === "card") applied.push(hero.apply([a], ({ options }) => nth(options, b)));
  if (verb === "undo" && applied.length > 0) hero.undo(applied.splice(a % applied.length, 1)[0]);
  if (verb === "might") hero.stats = { ...hero.stats, might: a % 3 };
  if (verb === "move" && gear) hero.move(gear.key, b % 7);
  if (verb === "drop" && gear) hero.drop(gear.key);
  if (verb === "wear" && gear) gear.worn = !gear.worn;
}

function after(steps, check = (_hero) => {}) {
  const hero = new Hero({ might: 1 });
  const applied = [];
  for (const next of steps) {
    take(hero, applied, next);
    check(hero);
  }
  return { hero, applied };
}

function faultsOf(hero) {
  const { inventory, psyche, harm, entries } = hero.character;

  const faults = [];
  for (const { key, size } of hero.items) {
    const slots = inventory.slots.filter(({ gear }) => gear.some((other) => other.key === key)).length;
    const elsewhere = [inventory.overflow.gear.some((other) => other.key === key), hero.dropped.includes(key)];
    if (slots / size + elsewhere.filter(Boolean).length !== 1) faults.push(`${key} is not in exactly one place`);
  }
  const eaten = Object.values(hero.data.receipts).flatMap(({ undone, removed }) => (undone ? [] : removed));
  if (hero.items.length + eaten.length !== hero.made) faults.push("an Item was lost or doubled");
  for (const slot of inventory.slots) {
    const bulky = slot.gear.filter(({ pocket }) => !pocket);
    const covered = slot.gear.some(({ sort, worn }) => sort === "shield" || (sort === "suit" && worn));
    if (slot.gear.length > 2 || bulky.length > 1) faults.push(`slot ${slot.index} is overfull`);
    if (slot.harm && slot.gear.length > 0 && !covered) faults.push(`harm shares slot ${slot.index} without armor`);
  }
  const placed = inventory.slots.filter((slot) => slot.harm).length + inventory.overflow.harm.length;
  if (placed !== Object.keys(harm).length) faults.push("harm was lost");
  if (psyche.entries.length !== Object.keys(entries).length) faults.push("an entry was lost");
  return faults;
}

test("no sequence of gains, drops, moves and undos loses an item or overfills a slot", () => {
  fc.assert(
    fc.property(history, (steps) => void after(steps, (hero) => expect(faultsOf(hero)).toEqual([]))),
    RUNS,
  );
});

test("undoing the last card restores every record and Item exactly", () => {
  fc.assert(
    fc.property(history, card, number, (steps, last, choice) => {
      const { hero } = after(steps);
      const stored = () => [hero.ledger.records, hero.items.toSorted((a, b) => a.key.localeCompare(b.key))];
      const before = structuredClone(stored());
      hero.undo(hero.apply([last], ({ options }) => nth(options, choice)));
      expect(stored()).toEqual(before);
    }),
    RUNS,
  );
});

test("undo of any card kills nobody, and evicts nothing from the slots it was put in", () => {
  const slotsOf = (hero, key) =>
    hero.character.inventory.slots
      .filter(({ gear }) => gear.some((other) => other.key === key))
      .map(({ index }) => index);
  fc.assert(
    fc.property(history, number, (steps, which) => {
      const { hero, applied } = after(steps.filter(([verb]) => verb !== "wear" && verb !== "might"));
      const settled = hero.character.gear.filter(
        ({ key, slots }) => slots.length > 0 && slots.join() === slotsOf(hero, key).join(),
      );
      const { length: statuses } = hero.statuses;
      hero.undo(nth(applied, which) ?? []);
      expect(settled.map(({ key }) => slotsOf(hero, key))).toEqual(settled.map(({ slots }) => slots));
      expect(hero.statuses.length).toBeLessThanOrEqual(statuses);
    }),
    RUNS,
  );
});

test("a move puts the item where it was asked to, and moves no harm", () => {
  fc.assert(
    fc.property(history, number, fc.nat(5), (steps, which, to) => {
      const { hero } = after(steps.filter(([verb]) => verb !== "undo" && verb !== "might"));
      const harms = () => hero.character.inventory.slots.map(({ harm }) => harm?.key);
      const before = harms();
      const gear = nth(hero.character.gear, which);
      fc.pre(gear !== undefined && hero.move(gear.key, to));
      expect(hero.character.inventory.slots[to].gear.map(({ key }) => key)).toContain(gear.key);
      expect(harms()).toEqual(before);
    }),
    RUNS,
  );
});
