import { describe, expect, test } from "vitest";
import { atOnce } from "../../../src/core/rules/settle.ts";
import { draft } from "../../../src/dark-fantasy/rules/consequences/index.ts";
import { Hero } from "./hero.ts";

const harm = (...harms) => draft("harm", { harms });
const full = () => new Hero().carry("sword", "rope", "hat", "ration", "rope");
const overflow = (hero) => hero.character.inventory.overflow.gear.map(({ name }) => name);

describe("carrying", () => {
  test("there are 5 + Might slots, and heavy armor takes two", () => {
    expect(new Hero({ might: 2 }).carry("chainmail", "ration", "ration").slots).toEqual([
      "chainmail",
      "chainmail",
      "ration",
      "ration",
      "",
      "",
      "",
    ]);
  });

  test("a pocket item shares a slot, even in a full Inventory", () => {
    const hero = full().carry("medal");
    expect(hero.slots).toEqual(["medal+sword", "rope", "hat", "ration", "rope"]);
    expect(overflow(hero)).toEqual([]);
  });

  test("two pocket items share a slot, and a third does not", () => {
    expect(new Hero().carry("medal", "medal", "medal").slots).toEqual(["medal+medal", "medal", "", "", ""]);
  });

  test("a pocket item does not share with harm", () => {
    const hero = new Hero();
    hero.suffer("fatigue", "fatigue", "fatigue", "fatigue", "wound");
    expect(overflow(hero.carry("medal"))).toEqual(["medal"]);
  });

  test("what no longer fits overflows, and returns when there is room", () => {
    const hero = new Hero({ might: 1 }).carry("leather", "sword", "rope", "hat", "ration", "rope");
    hero.item("leather").size = 2;
    expect(overflow(hero)).toEqual(["leather"]);
    hero.item("leather").size = 1;
    hero.stats.might = 0;
    expect(overflow(hero)).toEqual(["rope"]);
    hero.stats.might = 1;
    expect(overflow(hero)).toEqual([]);
    expect(hero.statuses).toEqual([]);
  });
});

describe("harm", () => {
  test("a Wound goes to armor first and becomes Fatigue there", () => {
    const hero = new Hero().carry("chainmail", "shield");
    hero.suffer("wound", "wound", "wound", "wound");
    expect(hero.slots).toEqual(["chainmail+fatigue", "chainmail+fatigue", "shield+fatigue", "wound", ""]);
  });

  test("Fatigue goes to an empty slot first", () => {
    const hero = new Hero().carry("leather", "sword", "rope", "hat");
    hero.suffer("fatigue", "fatigue");
    expect(hero.slots).toEqual(["leather+fatigue", "sword", "rope", "hat", "fatigue"]);
  });

  test("the player may put a Wound outside the armor", () => {
    const hero = new Hero().carry("leather");
    hero.apply([harm("wound")], ({ options }) => options.at(-1));
    expect(hero.slots).toEqual(["leather", "", "", "", "wound"]);
  });

  test("only one suit and one shield take harm", () => {
    const hero = new Hero().carry("leather", "leather", "shield", "shield");
    hero.suffer("wound", "wound", "wound");
    expect(hero.slots).toEqual(["leather+fatigue", "leather", "shield+fatigue", "shield", "wound"]);
  });

  test("armor that comes off leaves its Fatigue behind, and needs slots of its own", () => {
    const hero = new Hero().carry("chainmail", "sword");
    hero.suffer("wound", "wound");
    hero.item("chainmail").worn = false;
    expect(hero.slots).toEqual(["fatigue", "fatigue", "sword", "chainmail", "chainmail"]);
    hero.carry("rope");
    expect(overflow(hero)).toHaveLength(1);
  });

  test("armor that is put on over a Wound converts nothing, and the Wound stays when it comes off", () => {
    const hero = new Hero();
    hero.suffer("wound");
    hero.carry("leather").move(hero.item("leather").key, 0);
    expect(hero.slots).toEqual(["leather+wound", "", "", "", ""]);
    hero.item("leather").worn = false;
    expect(hero.slots).toEqual(["wound", "leather", "", "", ""]);
  });

  test("with no place left, the player drops one slot's contents, pocket item included", () => {
    const hero = full().carry("medal");
    expect(hero.apply([harm("wound")], atOnce)).toEqual([]);
    expect(hero.choices(harm("wound")).options).toHaveLength(5);
    hero.apply([harm("wound")], ({ options }) => options.find(({ id }) => id.includes("sword")));
    expect(hero.slots).toEqual(["wound", "rope", "hat", "ration", "rope"]);
    expect(hero.dropped).toEqual(["sword0", "medal5"]);
  });

  test.each([0, 1, 3])("with Might %i, full is alive and the (6 + Might)th kills, armor or not", (might) => {
    const hero = new Hero({ might }).carry("chainmail", "shield", "sword");
    hero.suffer(...Array(5 + might).fill("fatigue"));
    expect(hero.statuses).toEqual([]);
    expect(hero.apply([harm("fatigue")], atOnce)).toEqual([]);
    hero.suffer("wound");
    expect(hero.statuses).toEqual(["dead"]);
  });
});

describe("moving", () => {
  test("items swap, and a pocket item joins", () => {
    const hero = new Hero().carry("sword", "rope", "medal");
    hero.move("rope1", 0);
    expect(hero.slots).toEqual(["medal+rope", "sword", "", "", ""]);
    hero.move("medal2", 1);
    expect(hero.slots).toEqual(["rope", "medal+sword", "", "", ""]);
  });

  test("heavy armor moves whole, and leaves its Fatigue", () => {
    const hero = new Hero().carry("chainmail");
    hero.suffer("wound");
    hero.move("chainmail0", 4);
    expect(hero.slots).toEqual(["fatigue", "", "", "chainmail", "chainmail"]);
  });

  test("harm is not displaced", () => {
    const hero = new Hero().carry("sword");
    hero.suffer("wound");
    expect(hero.move("sword0", 1)).toBe(false);
  });
});

describe("undo", () => {
  test("reverses only its own card", () => {
    const hero = new Hero();
    const first = hero.suffer("wound");
    hero.suffer("fatigue");
    hero.undo(first);
    expect(hero.slots).toEqual(["", "fatigue", "", "", ""]);
  });

  test("returns a thing to its slot, else a free one, else the overflow", () => {
    const hero = new Hero().carry("ration");
    const meal = hero.apply([draft("eat", {})]);
    hero.carry("sword").undo(meal);
    expect(hero.slots).toEqual(["sword", "ration", "", "", ""]);

    const crowded = full();
    const second = crowded.apply([draft("eat", {})]);
    crowded.suffer("wound");
    crowded.undo(second);
    expect(crowded.slots).toEqual(["sword", "rope", "hat", "wound", "rope"]);
    expect(overflow(crowded)).toEqual(["ration"]);
  });

  test("never kills", () => {
    const hero = new Hero();
    hero.suffer("wound", "wound", "wound", "wound", "wound");
    const cure = hero.apply([draft("relieve", { harm: "wound", count: 1 })]);
    hero.suffer("fatigue");
    hero.undo(cure);
    expect(hero.statuses).toEqual([]);
    expect(hero.character.inventory).toMatchObject({ wounds: 5, fatigue: 1, overflow: { harm: [{ kind: "wound" }] } });
  });
});
