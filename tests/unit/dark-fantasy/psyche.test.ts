import { expect, test } from "vitest";
import { atOnce } from "../../../src/core/rules/settle.ts";
import { shelve } from "../../../src/dark-fantasy/rules/books.ts";
import { draft } from "../../../src/dark-fantasy/rules/consequences/index.ts";
import { moveEntry } from "../../../src/dark-fantasy/rules/psyche.ts";
import { Hero } from "./hero.ts";

const remember = (kind, name) => draft("remember", { thought: { kind, name, source: "" } });

test.each([0, 2])("with Intellect %i, the (6 + Intellect)th Stress or Trauma breaks", (intellect) => {
  const hero = new Hero({ intellect }).think("skill", "Stealth");
  hero.suffer("trauma", ...Array(4 + intellect).fill("stress"));
  expect(hero.statuses).toEqual([]);
  expect(hero.character.psyche).toMatchObject({ capacity: 5 + intellect, free: 0, trauma: 1, names: [] });
  hero.suffer("stress");
  expect(hero.statuses).toEqual(["broken"]);
});

test("harm in a full Psyche waits for the player to clear an entry", () => {
  const hero = new Hero().think("skill", "A", "B", "C", "D", "E");
  const stress = draft("harm", { harms: ["stress"] });
  expect(hero.apply([stress], atOnce)).toEqual([]);
  const keys = hero.apply([stress], ({ options }) => options.find(({ detail }) => detail.data.name === "C"));
  expect(hero.thoughts).toEqual(["A", "B", "stress", "D", "E"]);
  hero.undo(keys);
  expect(hero.thoughts).toEqual(["A", "B", "C", "D", "E"]);
});

test("an entry added to a full Psyche swaps out another entry, never harm", () => {
  const hero = new Hero();
  hero.suffer("stress", "stress", "trauma", "stress");
  hero.think("skill", "Old").apply([remember("skill", "New")]);
  expect(hero.thoughts).toEqual(["stress", "stress", "trauma", "stress", "New"]);
});

test("a quarry cannot be turned down once it has given its die", () => {
  const hero = new Hero().think("skill", "A", "B", "C", "D", "E");
  const canPass = (kind) => hero.choices(remember(kind, "Tom")).options.some(({ id }) => id === "pass");
  expect([canPass("skill"), canPass("quarry")]).toEqual([true, false]);
});

test("an entry is not held twice", () => {
  const hero = new Hero().think("skill", "Stealth");
  hero.apply([remember("skill", " stealth ")]);
  expect(hero.character.psyche.names).toEqual(["Stealth"]);
});

test("the daily trait replaces yesterday's, and is skipped when every slot holds harm", () => {
  const hero = new Hero().think("skill", "A").think("trait", "Calm");
  hero.apply([remember("trait", "Cruel")]);
  expect(hero.thoughts).toEqual(["A", "Cruel", "", "", ""]);
  hero.suffer(...Array(5).fill("stress"));
  hero.apply([remember("trait", "Jaded")]);
  expect(hero.thoughts).toEqual(Array(5).fill("stress"));
});

test("entries swap places, and harm stays where it is", () => {
  const hero = new Hero().think("skill", "A", "B");
  hero.suffer("stress");
  const { psyche } = hero.character;
  const [a, b, stress] = psyche.entries.map(({ key }) => key);
  expect(moveEntry(psyche, a, 1)).toEqual({ [a]: 1, [b]: 0 });
  expect(moveEntry(psyche, a, 2)).toBeNull();
  expect(moveEntry(psyche, stress, 4)).toBeNull();
  expect(moveEntry(psyche, a, 5)).toBeNull();
});

test("a Spell stays in its own book, and a loose one takes a spare page", () => {
  const books = [
    { id: "scroll", pages: 1 },
    { id: "tome", pages: 1 },
  ];
  const spells = [
    { id: "loose", book: "" },
    { id: "bound", book: "scroll" },
    { id: "lost", book: "burned" },
  ];
  expect(Object.fromEntries(shelve(books, spells))).toEqual({ bound: "scroll", loose: "tome" });
});
