import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES } from "../support/table.ts";
import { button, expectText, openSheet, setting, textOf } from "./support/dark-fantasy.ts";
import { showPage } from "./support/sorcery-builder.ts";
import { unfoldSpells } from "./support/spell-list.ts";
import {
  act,
  cast,
  confirm,
  defend,
  effectOn,
  fill,
  hpOf,
  iconsOn,
  openSpells,
  poll,
  posting,
  prepare,
  spellTable,
} from "./support/spells.ts";

describe.each(CORES)("on v%i", (core) => {
  test("numbers enter the right rolls, itemized, and effects end in each of their ways", async () => {
    const { gm } = await spellTable(core);
    const sheet = await openSpells(gm);
    await cast(sheet, "Weapon appendages", { Modifier: 2 });
    await cast(sheet, "Body Armor", { Modifier: 9 });
    await cast(sheet, "Magic armor", { Modifier: 8 });
    await expectText(await cast(sheet, "Resize", { tier: 2, Modifier: 13 }), "Mara is now 2 ft taller");
    await iconsOn(gm, "Mara").toEqual(["Body Armor", "Magic armor", "Resize", "Weapon appendages"]);
    await expectText(effectOn(sheet, "Resize"), "2 ft taller", "+1 Physical");
    await hpOf(gm, "Mara").toBe(120);

    // The sheet saves its whole form, and the borrowed rank must not go with it.
    await showPage(sheet, "Chart");
    await sheet.getByLabel("XP", { exact: true }).fill("5");
    await gm.keyboard.press("Tab");
    await poll(gm, "Mara", "_source.system").toMatchObject({ xp: 5, chart: { physical: 3 } });
    await poll(gm, "Mara", "system.chart.physical").toBe(4);

    const terms = (card) => expect.poll(() => card.locator(".dfs-terms li").allInnerTexts());
    const attack = await act(sheet, "Attack", { Target: "Ghoul" });
    await terms(attack).toEqual(["Physical +4", "Athletics +1", "Weapon appendages +5", "Resize −2"]);
    await terms(await act(sheet, "Roll")).toEqual(["Physical +4", "Athletics +1"]);
    const aimed = async (call) => ({
      id: await macro(
        gm,
        `const [ghoul, target] = ["Ghoul", "Mara"].map((name) => game.actors.getName(name));
        return (await ghoul.${call}).id;`,
      ),
    });
    const parry = await defend(gm, await aimed("attack({ target })"));
    await terms(parry).toEqual(["Physical +4", "Athletics +1", "Body Armor +5", "Resize −2"]);
    const resist = await defend(gm, await aimed(`cast("Psychic blast", { target, allow: true })`));
    await terms(resist).toEqual(["Mental +3", "Mental +3", "Magic armor +4"]);

    await button(sheet, "Dismiss Resize").click();
    await hpOf(gm, "Mara").toBe(90);
    await macro(gm, `await game.actors.getName("Mara").effects.getName("Body Armor").delete();`);
    await effectOn(sheet, "Body Armor").waitFor({ state: "detached" });
    await iconsOn(gm, "Mara").toEqual(["Magic armor", "Weapon appendages"]);

    await showPage(sheet, "Sorcery");
    await cast(sheet, "Magic armor", { Modifier: 5 });
    await expectText(sheet.locator(".dfs-effects"), "+1 defense against spells");
    await iconsOn(gm, "Mara").toEqual(["Magic armor", "Weapon appendages"]);

    for (const Modifier of [3, 0]) {
      const curse = await cast(sheet, "Curse", { Target: "Ghoul", Modifier });
      await defend(gm, curse);
      await button(curse, "Apply").click();
      await button(curse, "Undo").waitFor();
    }
    // The second curse met a defense that the first had lowered by 7.
    await terms(await act(await openSheet(gm, "Ghoul"), "Roll")).toEqual(["Physical +1", "Athletics +1", "Curse −11"]);

    await openSpells(gm);
    await unfoldSpells(sheet);
    await cast(sheet, "Psychic surgery", { Modifier: 13, "Which disorder?": "night terrors" });
    await cast(sheet, "Time dilation", { Modifier: 5 });
    await poll(gm, "Mara", "figures.actions").toBe(4);
    await button(gm, "Party").click();
    await button(gm, "End the scene").click();
    await button(gm.locator(".dfs-party"), "Close window").click();
    await iconsOn(gm, "Mara").toEqual(["Psychic surgery"]);
    await iconsOn(gm, "Ghoul").toEqual([]);
    await macro(gm, "await game.time.advance(7 * 86400 - 1);");
    await expectText(effectOn(sheet, "Psychic surgery"), "Free of night terrors", "For a week");
    await macro(gm, "await game.time.advance(1);");
    await iconsOn(gm, "Mara").toEqual([]);

    await gm.getByRole("tab", { name: "Combat" }).click();
    await button(gm, "Begin combat with all tokens").click();
    await button(gm, "Start combat").click();
    await cast(sheet, "Time dilation", { Modifier: 4 });
    await poll(gm, "Mara", "actions").toEqual({ left: 1, max: 2 });
    await button(gm, "Next round").click();
    await poll(gm, "Mara", "actions").toEqual({ left: 3, max: 3 });
    await iconsOn(gm, "Mara").toEqual([]);

    const rerollTwice = `const mara = game.actors.getName("Mara");
      await mara.cast("Bless", { tier: 2, modifier: 13 });
      for (const _ of [1, 2]) await mara.reroll(await mara.rollAction({ cells: ["mental", "academics"], tn: 9 }));`;
    await expect(macro(gm, rerollTwice)).rejects.toThrow("no reroll to use this round");
    await button(gm, "Next round").click();
    await expectText(await posting(gm, button(gm.locator("#chat"), "Reroll")), "That was the last use");
  });
});

describe.each(CORES)("on v%i", (core) => {
  test("the dialog gives each tier's TN, chance and backlash, and warns of danger and distance", async () => {
    const { gm } = await spellTable(core);
    await macro(
      gm,
      `const mara = game.actors.getName("Mara");
      await mara.update({ "system.schools": { elemental: "secondary", wards: "none" }, "system.tracks.physical.value": 10 });
      await mara.createEmbeddedDocuments("Item", [
        { name: "Shaper", type: "knack", system: { scope: "school", subject: "augmentation" } },
        { name: "Giant", type: "knack", system: { scope: "spell", subject: "resize" } },
      ]);
      const [from, , far] = game.scenes.contents[0].tokens.contents;
      await far.update({ x: from.x + 10 * far.parent.grid.size, y: from.y });`,
    );
    const sheet = await openSpells(gm);
    await unfoldSpells(sheet);
    await expect.poll(() => button(sheet, /^Cast /).count()).toBe(42);
    await sheet.getByLabel("Search the spells").fill("charm");
    await expect.poll(() => button(sheet, /^Cast /).count()).toBe(3);
    await sheet.getByLabel("Search the spells").fill("");

    // 2d6 + 12 beats 12 always, and 24 never. At worst it falls short of 24 by 10.
    const form = await prepare(sheet, "Resize", { tier: 2 });
    await expectText(form, "1 ft 12 100%", "2 ft 24 0% 10 HP", "Shaper +3", "Giant +3", "could drop Mara");
    await expectText(form.locator(".dfs-outcomes"), "by 2 ft, as intended", "the wrong way around. Backlash.");
    await form.locator(`[name=tier][value="4"]`).check();
    await expectText(form, "4 ft 48 0% 34 HP");
    await button(form, "Close window").click();

    // With a TN that she cannot miss there is no backlash, but shrinking by 2 ft costs 30 of her 10 HP.
    await prepare(sheet, "Resize", { tier: 2, Modifier: 12 });
    await expectText(form, "2 ft 24 100%");
    expect(await textOf(form)).not.toContain("could drop");
    await fill(form, { Shrink: true });
    await expectText(form, "could drop Mara");
    await button(form, "Close window").click();

    await prepare(sheet, "Manipulate air", { Modifier: 12 });
    await expectText(form, "10 mph 24 58.3% 4 MP", "80 mph 192 0% 172 MP");
    await expectText(await confirm(gm), "up to 10 mph", "45 ft", "until the scene ends");

    await prepare(sheet, "Psychic blast", { Target: "Ghoul" });
    await expectText(form, "50 ft away, beyond the sorcery radius of 45 ft", "twice the total");
    const far = await confirm(gm);
    await defend(gm, far);
    await expectText(far, "12 − 2 × 8", "knocks Mara back 4 ft", "Lost 4 MP", "beyond the sorcery radius");

    const posted = await gm.evaluate(() => game.messages.size);
    for (const [call, cause] of [
      [`"Body Armor"`, "does not know the Wards school"],
      [`"Resize", { tier: 9 }`, "Tier"],
      [`"Animal form", { named: 5 }`, "“named” takes words"],
      [`"Pact", { services: "dig" }`, "“services” takes words"],
      [`"Pact", { services: ["dig", "fetch"] }`, "at most 1"],
      [`"Pact", { paired: { spell: "Exchange" } }`, "cannot be stored or be a penalty"],
      [`"Curse"`, "needs a target"],
    ]) {
      await expect(macro(gm, `await game.actors.getName("Mara").cast(${call});`)).rejects.toThrow(cause);
    }
    expect(await gm.evaluate(() => game.messages.size)).toBe(posted);
  });

  test("picks, charges, healing, summonings, charms, exorcism and transport", async () => {
    const { gm } = await spellTable(core);
    const sheet = await openSpells(gm);

    const mutation = await cast(sheet, "Mutation - Moderate", { tier: 2, Modifier: 7 });
    for (const pick of ["Armor skin +2", "Acid blood"]) {
      const row = mutation.locator(".is-waiting").first();
      await row.getByRole("combobox").selectOption(pick);
      await button(row, "Apply").click();
      await effectOn(sheet, pick).waitFor();
      await expect.poll(() => mutation.locator("option", { hasText: pick }).count()).toBe(0);
    }
    await poll(gm, "Mara", "protection.armor").toBe(2);
    await button(mutation, "Undo").click();
    await poll(gm, "Mara", "protection.armor").toBe(0);
    const botched = await cast(sheet, "Mutation - Extreme", { Modifier: -2 });
    await expectText(botched, "(house)", "Lost 2 HP");
    await button(botched, "Undo").click();
    await iconsOn(gm, "Mara").toEqual([]);

    await cast(sheet, "Animal form", { Modifier: 1, "Which animal?": "a <b>wolf</b>" });
    await expectText(effectOn(sheet, "Animal form"), "In the form of a <b>wolf</b>");

    await cast(sheet, "Control chance", { tier: 2, Modifier: 13 });
    const chance = effectOn(sheet, "Control chance");
    await expectText(await posting(gm, button(chance, "Use")), "Uses left: 1");
    await button(chance, "Use").click();
    await chance.waitFor({ state: "detached" });

    const rot = await cast(sheet, "Cause physical injury", { Target: "Rook", Modifier: 6 });
    await defend(gm, rot);
    await button(rot, "Apply all").click();
    await hpOf(gm, "Rook").toBe(20);
    await iconsOn(gm, "Rook").toEqual(["Infected"]);
    const cure = await cast(sheet, "Heal physical injury", { Target: "Rook", "Declared amount": 8 });
    await button(cure, "Apply").click();
    await hpOf(gm, "Rook").toBe(24);
    await iconsOn(gm, "Rook").toEqual(["Stabilized"]);

    await setting(gm, "healing", "house");
    await setting(gm, "backlash", "hp");
    const underHouseRules = `const [mara, target] = ["Mara", "Rook"].map((name) => game.actors.getName(name));
      await (await mara.cast("Heal physical injury", { target, amount: 5 })).system.apply();
      await mara.cast("Lock/Unlock");`;
    await macro(gm, underHouseRules);
    await hpOf(gm, "Rook").toBe(29);
    await hpOf(gm, "Mara").toBe(86);
    await setting(gm, "backlash", "trait");

    const disposition = () =>
      expect.poll(() => macro(gm, "return game.scenes.contents[0].tokens.contents[2].disposition;"));
    const charm = await cast(sheet, "Charm animal", { Target: "Ghoul" });
    await expectText(await defend(gm, charm), "Charm animal +3");
    await button(charm, "Apply").click();
    await disposition().toBe(1);
    await button(charm, "Undo").click();
    await disposition().toBe(-1);
    const plea = await cast(sheet, "Charm person", { Target: "Rook", Modifier: 3 });
    await defend(gm, plea);
    await expectText(plea, "A player decides how Rook takes this");
    expect(await button(plea, "Apply").count()).toBe(0);

    const car = await cast(sheet, "Summon item", { tier: 4, Modifier: 37, "Which item?": "Taxi" });
    const items = () =>
      expect.poll(() =>
        macro(gm, `return game.actors.getName("Mara").items.map((item) => [item.name, item.system.size]);`),
      );
    await items().toEqual([["Taxi", "The size of a car"]]);
    await button(car, "Undo").click();
    await items().toEqual([]);

    const summons = await cast(sheet, "Summon creature", { Target: "Guard Dog", Modifier: 20 });
    await defend(gm, summons);
    await expectText(summons, "Guard Dog appears within 45 ft of Mara");
    expect(await summons.locator("a.content-link").getAttribute("data-uuid")).toContain("sorcery-creatures");
    await expectText(effectOn(sheet, "Summon creature"), "Guard Dog");

    const exorcism = await cast(sheet, "Exorcism", { Target: "Ghoul", Modifier: -7 });
    await defend(gm, exorcism);
    await expectText(exorcism, "Lost 3 SP", "May be Possessed");
    await button(exorcism, "Apply").click();
    await iconsOn(gm, "Mara").toContain("Possessed");
    const freeing = await cast(sheet, "Exorcism", { Target: "Ghoul" });
    await defend(gm, freeing);
    await expectText(freeing, "No longer Possessed");
    await iconsOn(gm, "Mara").not.toContain("Possessed");

    const open = await cast(sheet, "Transport", { tier: 2, Modifier: 21 });
    await expectText(open, "33 − TN 32", "sends 2 objects to a chosen spot within 45 ft");
    const opposed = await cast(sheet, "Transport", { Target: "Ghoul" });
    expect(await textOf(opposed)).not.toContain("sends");
    await defend(gm, opposed);
    await expectText(opposed, "12 − 8 (Ghoul)", "sends Ghoul to a chosen spot");
  });
});
