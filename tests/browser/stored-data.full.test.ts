/* What modules, macros and exports read is what the sheet shows, and writing to it works. */
import { describe, expect, test } from "vitest";
import { BOTH_CORES, CORES } from "../support/table.ts";
import { run, seat } from "./support/cast.ts";
import { expectText } from "./support/dark-fantasy.ts";

const RING = `{ name: "Ring", type: "gear", effects: [{ name: "Strong", changes: [{ key: "system.stats.might", mode: 2, value: "2" }] }] }`;

describe.each(BOTH_CORES)("stored data on v%i", (core) => {
  test("numbers are stored as they are shown, and every ordinary write sets them", async () => {
    const [gm] = await seat(core);
    const found = await run(
      gm,
      `const found = {};
      const stored = (actor) => { const { value, max } = actor.toObject().system.tracks.physical; return [value, max]; };
      found.fresh = stored(ivy);
      const heard = [];
      Hooks.on("updateActor", (_actor, changes) => heard.push(changes.system?.tracks?.physical?.value));
      const blow = await ivy.takeDamage(7);
      found.hurt = [stored(ivy), [...heard]];
      await ivy.update({ "system.tracks.physical": { ...ivy.system.tracks.physical, value: 11 } });
      await ivy.update({ "system.chart.physical": 3 });
      found.grown = stored(ivy);
      await ivy.update(foundry.utils.mergeObject(ivy.toObject(), { "system.tracks.physical.value": 50 }));
      await blow.system.undo();
      found.undone = stored(ivy);
      found.copy = stored(await Actor.create(foundry.utils.mergeObject(ivy.toObject(), { "system.tracks.physical.value": 5 })));

      const troll = await Actor.create({ name: "Troll", type: "foe", system: { wounds: { max: 5 } } });
      for (const _ of [1, 2]) await (await maud.makeMove("attack", { target: troll, modifier: 20 })).system.apply();
      await troll.update({ "system.wounds": { ...troll.system.wounds, value: 3 } });
      found.wounds = [troll.toObject().system.wounds.value, troll.toObject().system.endurance.value];
      await troll.update({ "system.endurance.value": 4 });
      found.bar = troll.system.wounds.value;
      found.body = await refusal(maud.update({ "system.body.value": 1 }));
      await Actor.updateDocuments([{ _id: troll.id, "system.wounds.value": 5 }]);
      found.felled = [...troll.statuses];

      const ghoul = await Actor.create({ name: "Ghoul", type: "creature" });
      const [own, plain] = [(await place(ghoul)).actor, (await place(ghoul)).actor];
      const spawned = (await place(ghoul, { delta: { system: { tracks: { physical: { value: 9 } } } } })).actor;
      await own.update({ "system.tracks.physical.value": 5 });
      await ghoul.takeDamage(12);
      found.tokens = [own, plain, spawned].map((actor) => [actor.tracks.physical.value, stored(actor)[0]]);
      return found;`,
    );
    expect(found).toEqual({
      fresh: [30, 30],
      hurt: [[23, 30], [23]],
      grown: [71, 90],
      undone: [57, 90],
      copy: [5, 90],
      wounds: [3, 2],
      bar: 1,
      body: expect.stringContaining("Add or remove harm on the sheet"),
      felled: ["dead"],
      tokens: [
        [5, 5],
        [18, 18],
        [9, 9],
      ],
    });
  });

  test("an Item that is eaten or given is gone with its effects, and Undo brings it back", async () => {
    const [gm] = await seat(core);
    const found = await run(
      gm,
      `const found = {};
      const ration = { name: "Ration", type: "gear", system: { category: "ration" } };
      const [ring, { id }] = await maud.createEmbeddedDocuments("Item", [${RING}, ration]);
      const slots = () => maud.character.inventory.slots.map(({ gear }) => gear[0]?.name);
      await maud.suffer("stress");
      const before = slots().join();
      const meal = await maud.makeMove("momentsRest");
      found.eaten = maud.toObject().items.map(({ name }) => name);
      await meal.system.undo();
      found.back = [maud.items.has(id), slots().join() === before];
      await maud.items.get(id).delete();
      await maud.update({ name: "Maude" });
      found.deleted = names(maud);

      const might = () => [maud, bo].map(({ system }) => system.stats.might);
      await maud.dropItem(ring);
      found.dropped = might();
      await maud.pickUp(ring);
      const gift = await maud.give(ring, bo);
      found.given = [might(), names(maud), names(bo)];
      await gift.system.undo();
      found.returned = [might(), names(maud), names(bo)];

      const [vest] = await ivy.createEmbeddedDocuments("Item", [{ name: "Vest", type: "equipment", system: { armor: 4 } }]);
      await ivy.give(vest, zed);
      found.vest = [names(ivy), names(zed), zed.protection.armor];
      await zed.items.contents[0].update({ "system.quantity": 0 });
      found.none = zed.protection.armor;
      return found;`,
    );
    expect(found).toEqual({
      eaten: ["Relic", "Ring"],
      back: [true, true],
      deleted: ["Relic", "Ring"],
      dropped: [0, 0],
      given: [[0, 2], ["Relic"], ["Ring"]],
      returned: [[2, 0], ["Relic", "Ring"], []],
      vest: [[], ["Vest"], 4],
      none: 0,
    });
  });

  test("statuses and effects can be written by hand, and a mark changes no track", async () => {
    const [gm] = await seat(core);
    const found = await run(
      gm,
      `const found = {};
      const look = () => [hp(), ivy.state, statuses().sort()];
      const touch = () => ivy.update({ name: ivy.name + "!" });
      for (const status of ["dead", "unconscious"]) {
        await ivy.toggleStatusEffect(status);
        found[status] = look();
        await ivy.toggleStatusEffect(status);
      }
      found.unmarked = look();

      for (const keepId of [true, false]) {
        const [poison] = await ivy.createEmbeddedDocuments("ActiveEffect", [await ActiveEffect.implementation.fromStatusEffect("poison")], { keepId });
        await touch();
        found["made " + keepId] = [statuses(), ivy.effects.size];
        await (keepId ? poison.delete() : ivy.toggleStatusEffect("poison"));
        await touch();
        found["gone " + keepId] = statuses();
      }

      const blow = await ivy.takeDamage(40);
      const [mighty] = await ivy.createEmbeddedDocuments("ActiveEffect", [{ name: "Mighty", changes: [{ key: "system.chart.physical", mode: 2, value: "1" }] }]);
      found.mighty = [...look(), ivy.toObject().system.tracks.physical.max];
      await mighty.delete();
      found.weak = look();
      found.toggled = [await ivy.toggleStatusEffect("unconscious"), ...look()];
      await blow.system.undo();

      for (const end of [() => ivy.dismiss(Object.keys(ivy.lasting)[0]), () => game.system.api.endScene()]) {
        await ivy.addEffect({ name: "Drug", amount: 1 });
        await ivy.effects.contents[0].update({ disabled: true });
        await end();
        found.ended = [...(found.ended ?? []), Object.keys(ivy.lasting).length + ivy.effects.size];
      }

      await ivy.addEffect({ name: "Drug", amount: 1 });
      const broken = ivy.toObject();
      delete Object.values(broken.system.lasting)[0].modifiers;
      await zed.importFromJSON(JSON.stringify(broken));
      found.imported = [zed.name, await Actor.create(broken)];
      return found;`,
    );
    expect(found).toEqual({
      dead: [30, "dead", ["dead"]],
      unconscious: [30, "unconscious", ["unconscious"]],
      unmarked: [30, "conscious", []],
      "made true": [["poison"], 1],
      "gone true": [],
      "made false": [["poison"], 1],
      "gone false": [],
      mighty: [20, "conscious", [], 60],
      weak: [-10, "unconscious", ["unconscious"]],
      toggled: [true, -10, "unconscious", ["unconscious"]],
      ended: [0, 0],
      imported: ["Zed", undefined],
    });
    await expectText(gm.locator("#notifications"), ".modifiers is missing or not valid");
  });

  test("a token's cards, Undo and hand edits work where its keys cannot be deleted", async () => {
    const [gm] = await seat(core);
    const found = await run(
      gm,
      `const ghoul = await Actor.create({ name: "Ghoul", type: "creature" });
      await ghoul.toggleStatusEffect("fear");
      const { actor } = await place(ghoul);
      const isDeletion = ([path, value]) => path.includes("-=") || value?.constructor.name === "ForcedDeletion";
      let deletions = 0;
      Hooks.on("preUpdateActor", (_actor, changes) => void (deletions += Object.entries(foundry.utils.flattenObject(changes)).filter(isDeletion).length));
      const look = () => [actor.tracks.physical.value, [...actor.statuses].sort()];
      const fire = await actor.takeDamage(5, { type: "fire" });
      const found = [look()];
      await fire.system.undo();
      await actor.toggleStatusEffect("fear");
      return [...found, look(), [...ghoul.statuses], deletions];`,
    );
    expect(found).toEqual([[25, ["burning", "fear"]], [30, []], ["fear"], 0]);
  });
});

test.each(CORES)("data from a newer release is read-only on v%i", async (core) => {
  const [gm] = await seat(core);
  const found = await run(
    gm,
    `const items = [{ name: "Knife", type: "equipment" }];
    const future = await Actor.create({ name: "Future", type: "sorcerer", system: { format: 99 }, items });
    const before = JSON.stringify(future);
    await future.update({ "system.xp": 5 });
    await future.items.contents[0].update({ name: "Blade" });
    await future.items.contents[0].delete();
    await future.createEmbeddedDocuments("Item", items);
    return [await refusal(future.takeDamage(1)), JSON.stringify(future) === before, future.sheet.isEditable];`,
  );
  expect(found).toEqual([expect.stringContaining("Future comes from a newer release"), true, false]);
});
