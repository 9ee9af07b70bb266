import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import {
  button,
  DICE,
  expectText,
  lastCard,
  loadRolls,
  makeFoe,
  makeHero,
  openSheet,
  textOf,
} from "./support/dark-fantasy.ts";
import { confirmRoll, lastRequest, rollDialog } from "./support/gm-table.ts";
import { answerOf } from "./support/requests.ts";
import { entriesOf, listOf, pickedIn, run } from "./support/scene.ts";
import { loadD6 } from "./support/sorcery.ts";
import {
  cardAt,
  cast,
  confirm,
  defend,
  effectOn,
  fill,
  hpOf,
  join,
  openSpells,
  posting,
  rollThrees,
  spellTable,
} from "./support/spells.ts";

const close = (page) => button(rollDialog(page), "Close window").click();
const ticked = (page) =>
  rollDialog(page)
    .locator(".dfs-chip:has(:checked)")
    .evaluateAll((chips) => chips.map(({ textContent }) => textContent.trim()));

describe.each(CORES)("the right actor on v%i", (core) => {
  test("lists offer tokens, and suggest only whom they should", async () => {
    const { gm } = await spellTable(core);
    await makeHero(gm, { items: ["Healer", "Bastion"], stats: { might: 3, agility: 1, spirit: 1 }, suffer: ["wound"] });
    await makeHero(gm, { name: "Friend", owner: "player2", suffer: ["wound"] });
    await makeFoe(gm, "Hound", 1);
    await run(
      gm,
      `globalThis.hero = game.actors.getName("Hero");
      globalThis.hounds = await place(game.actors.getName("Hound"), {}, {}, {});
      globalThis.toughs = await place(await Actor.create({ name: "Tough", type: "creature" }), {}, {});
      await open(hero, "defend");`,
    );
    await expect
      .poll(() => entriesOf(gm, "Opponent").then((all) => all.slice(1)))
      .toEqual(["Hound #1", "Hound #2", "Hound #3"]);
    expect(await rollDialog(gm).getByLabel("Might +3").isChecked()).toBe(true);
    await listOf(gm, "Opponent").selectOption({ label: "Hound #2" });
    await expectText(rollDialog(gm), "Hound #2: Takes a Wound", "You: Gain Fatigue");
    await loadRolls(gm, DICE.success, DICE.failure);
    await button(await posting(gm, rollDialog(gm).locator("[type=submit]")), "Apply").click();
    const wounds = `return [game.actors.getName("Hound"), ...hounds.map(({ actor }) => actor)].map(({ system }) => system.wounds.value)`;
    await expect.poll(() => run(gm, wounds)).toEqual([0, 0, 1, 0]);

    // An enemy is still targeted, and the first attempt fails.
    await run(gm, `target(hounds[0]); await open(hero, "tendWounds");`);
    expect(await pickedIn(gm, "Treat")).toBe("Yourself");
    expect(await entriesOf(gm, "Treat")).toContain("Hound #2 (defeated)");
    await listOf(gm, "Treat").selectOption({ label: "Friend" });
    await confirmRoll(gm);
    await button(gm, "Next attempt").click();
    await expect.poll(() => pickedIn(gm, "Treat")).toBe("Friend");
    await close(gm);

    await rollThrees(gm);
    await run(gm, `await open(toughs[0].actor, "attack")`);
    expect((await entriesOf(gm)).slice(1).toSorted()).toEqual(["Ghoul", "Mara", "Rook", "Tough #2"]);
    await close(gm);
    await run(gm, `target(tokenOf("Ghoul")); await open(mara, "heal");`);
    expect(await pickedIn(gm)).toBe("Mara");
    await close(gm);

    await run(gm, `await game.system.api.request("action physical athletics tn=12", { actors: [mara, rook] })`);
    await button(lastRequest(gm), "Roll for Mara").click({ modifiers: ["Shift"] });
    await expectText(answerOf(gm, "Mara"), "Failure 10 − TN 12 −2");
    await button(lastRequest(gm), "Roll for Rook").click();
    await fill(rollDialog(gm), { TN: 6 });
    await confirm(gm);
    await expectText(answerOf(gm, "Rook"), "Success 8 − TN 6 +2");
    await expectText(lastRequest(gm), "Rook did not answer as asked: Physical + Athletics, TN 6");

    const links = `[[/hazard fire tn=16]] [[challenge might]]{Force the door} [[Action Surge]] [[/challange might]]`;
    await run(gm, `await ChatMessage.create({ content: "${links}" })`);
    const message = gm.locator("#chat .chat-message", { hasText: "[[Action Surge]]" });
    await expectText(message, "Did you mean /challenge might?");
    await run(gm, `for (const token of [tokenOf("Mara"), toughs[1]]) token.object.control({ releaseOthers: false });`);
    await button(message, /^Fire hazard/).click();
    await expect.poll(() => ticked(gm)).toEqual(["Mara", "Tough #2"]);
    expect(await rollDialog(gm).getByLabel("Tough", { exact: true }).count()).toBe(0);
    await close(gm);
    await button(message, "Force the door").click();
    await button(gm, "Continue").click();
    await expectText(rollDialog(gm), "Force the door");
    await confirmRoll(gm);
    await expectText(lastCard(gm), "Might Challenge", "Force the door");

    await run(
      gm,
      `await Actor.create({ name: "Spare", type: "sorcerer" });
      await game.actors.getName("Friend").toggleStatusEffect("dead");
      target(tokenOf("Rook"));`,
    );
    await button(gm, "Party").click();
    const party = gm.locator(".dfs-party");
    await party.getByLabel("Choose Rook").uncheck();
    await party.getByLabel("Choose Spare").check();
    await button(party, "Hazard…").click();
    await expect.poll(() => ticked(gm)).toEqual(["Mara", "Spare"]);
    await close(gm);
    await button(party, "Night's Rest").click();
    await button(lastRequest(gm), "Answer for all the rest").click();
    await button(lastRequest(gm), "Roll for Hero").waitFor({ state: "detached" });
    await run(gm, `await hero.challenge()`);
    expect(await button(lastRequest(gm), "Roll for Friend").count()).toBe(1);
  });

  test("spells reach the roll and the actor that they are meant for", async () => {
    const { table, gm } = await spellTable(core);
    const player = await join(table, "player1");
    const sheet = await openSpells(player);
    const posted = async (page, call) => {
      const id = await run(page, `return (await ${call}).id`);
      return Object.assign(cardAt(player, id), { id });
    };

    await loadD6(gm, 6, 6, 6, 6, 1, 1);
    const first = await posted(gm, `ghoul.attack({ target: mara })`);
    const second = await posted(gm, `ghoul.attack({ target: rook })`);
    await button(first, "Interrupt").click();
    await fill(rollDialog(player), { Cast: true, Spell: "Exchange" });
    await expectText(rollDialog(player), "Bare hands, by Ghoul against Mara");
    const exchange = await confirm(player);
    await defend(gm, exchange);
    await expectText(first, "from 12 to 6");
    await expectText(exchange, "by Ghoul against Mara");
    expect(await textOf(second)).not.toContain("Exchange");
    await rollThrees(gm);
    await defend(gm, second);
    await second.locator(".dfs-verdict.is-below", { hasText: "Hit" }).waitFor();
    const idle = await posted(player, `mara.cast("Exchange", { tn: 3 })`);
    await expectText(idle, "no dice will change");
    expect(await textOf(idle)).not.toContain("must use");

    await expectText(
      await posted(player, `mara.cast("Charm person", { tn: 4 })`),
      "12 − TN 10",
      "+6 against Charm person",
    );
    const tooltip = await button(sheet, "Cast Charm person").getAttribute("data-tooltip-text");
    expect(tooltip).toContain("Against Social + Mental +6");

    await run(player, `await mara.takeDamage(20)`);
    const ring = { "Which item?": "the ring", "Spell to store": "Heal physical injury", Modifier: 13 };
    await sheet.locator(".dfs-folded-spells > summary").click();
    await cast(sheet, "Enchant", ring);
    await button(effectOn(sheet, "Enchant"), "Trigger").click();
    await expectText(rollDialog(player), "it reaches nobody");
    expect(await rollDialog(player).locator(".dfs-outcomes dt").count()).toBe(1);
    await confirm(player);
    await hpOf(gm, "Mara").toBe(70);

    await run(player, `await mara.cast("Bless", { modifier: 1 })`);
    await loadD6(player, 6, 6, 1, 1, 6, 6);
    const spoiled = await posted(player, `mara.cast("Enchant", { modifier: 7, paired: { spell: "Body Armor" } })`);
    await button(spoiled, "Reroll: Body Armor").click();
    await expectText(spoiled, "25 − TN 24", "Body Armor: 25 − TN 16");

    await rollThrees(player);
    await run(player, `await mara.cast("Pact", { modifier: 1, paired: { spell: "Weapon appendages", tier: 8 } })`);
    const broken = await posted(player, `mara.endPact(keyOf(mara), { kept: false })`);
    await expectText(broken, "For the GM to decide");
    await run(player, `await game.messages.get("${broken.id}").system.apply()`);
    expect(await run(player, `return Object.values(mara.lasting).flatMap(({ modifiers }) => modifiers)`)).toEqual([]);

    const curse = await posted(player, `mara.cast("Curse", { target: ghoul })`);
    await run(
      gm,
      `await (await game.messages.get("${curse.id}").system.defend()).system.apply(); await rook.takeDamage(30);`,
    );
    await expectText(effectOn(await openSheet(player, "Mara"), "Curse, on Ghoul"), "−4 all action rolls");

    await expectText(await posted(player, `mara.attack({ target: rook })`), "has a defense of 0", "10 − 0 (Rook)");
    const group = await posted(
      gm,
      `mara.rollAction({ cells: ["physical", "athletics"], group: [rook] }).then((card) => card.system.join())`,
    );
    await expectText(group, "The group’s total is 18.");

    const long = await posted(
      gm,
      `(async () => {
        const name = "Long ".repeat(2000);
        await tokenOf("Ghoul").update({ name });
        const [weapon] = await ghoul.createEmbeddedDocuments("Item", [{ name, type: "equipment", system: { damageType: "fire" } }]);
        return ghoul.attack({ weapon, target: mara });
      })()`,
    );
    expect((await long.boundingBox()).height).toBeLessThan(600);
  });
});
