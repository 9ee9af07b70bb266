import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES } from "../support/table.ts";
import { button, expectText, openSheet, textOf } from "./support/dark-fantasy.ts";
import { unfoldSpells } from "./support/spell-list.ts";
import { loadD6 } from "./support/sorcery.ts";
import {
  act,
  cardAt,
  cast,
  confirm,
  defend,
  dialog,
  effectOn,
  fill,
  hpOf,
  iconsOn,
  join,
  openSpells,
  poll,
  posting,
  rollThrees,
  spellTable,
} from "./support/spells.ts";

describe.each(CORES)("on v%i", (core) => {
  test("between three users: Bless, Exchange, Innocuous, a Charm and Probe mind", async () => {
    const { table, gm } = await spellTable(core);
    const [mara, rook] = await Promise.all([join(table, "player1"), join(table, "player2")]);
    const [sheet, rookSheet] = await Promise.all([openSpells(mara), openSheet(rook, "Rook")]);

    const blessing = await cast(sheet, "Bless", { Target: "Rook", Modifier: 1 });
    await expectText(blessing, "Waiting for whoever plays Rook");
    await button(cardAt(rook, blessing.id), "Apply").click();
    await expectText(effectOn(rookSheet, "Bless"), "reroll × 1");
    await loadD6(rook, 1, 2, 5, 6);
    const climb = await act(rookSheet, "Roll", { TN: 9 });
    await expectText(climb, "Failure 5 − TN 9");
    const second = await posting(rook, button(climb, "Reroll"));
    await expectText(cardAt(gm, climb.id), "Success 13 − TN 9");
    await iconsOn(gm, "Rook").toEqual([]);
    await button(second, "Keep the lower").click();
    await expectText(climb, "Failure 5 − TN 9");

    const soured = await cast(sheet, "Bless", { Target: "Rook", Modifier: -1 });
    await button(cardAt(rook, soured.id), "Apply").click();
    await effectOn(rookSheet, "Soured blessing").waitFor();
    await loadD6(rook, 6, 6);
    const leap = await act(rookSheet, "Roll", { TN: 9 });
    await expectText(leap, "Success 14 − TN 9");
    expect(await button(leap, /reroll/i).count()).toBe(0);
    await button(cardAt(gm, leap.id), "Force a reroll").click();
    await expectText(leap, "Failure 8 − TN 9");
    await iconsOn(gm, "Rook").toEqual([]);

    // Rook hits Mara on two sixes. The dice of her Exchange, 4 and 4, then take their place.
    await loadD6(rook, 6, 6, 1, 1);
    const blow = await act(rookSheet, "Attack", { Target: "Mara" });
    await loadD6(mara, 1, 1, 4, 4);
    await defend(mara, blow);
    await button(cardAt(mara, blow.id), "Take 8").click();
    await hpOf(gm, "Mara").toBe(82);
    const exchange = await cast(sheet, "Exchange", { Target: "Rook" });
    await defend(rook, exchange);
    await expectText(blow, "from 12 to 8", "10 − 6 (Mara)");
    await expectText(exchange, "14 − 4 (Rook)");
    await hpOf(gm, "Mara").toBe(82);
    await button(cardAt(mara, blow.id), "Follow the new result").click();
    await hpOf(gm, "Mara").toBe(86);

    await Promise.all([mara, rook].map(rollThrees));
    await cast(sheet, "Innocuous");
    await effectOn(sheet, "Innocuous").waitFor();
    const swing = await act(rookSheet, "Attack", { Target: "Mara" });
    await button(cardAt(mara, swing.id), "Go unnoticed").click();
    await expectText(swing, "Mara is overlooked");
    await iconsOn(gm, "Mara").toEqual([]);

    const charm = await macro(
      mara,
      `return (await game.actors.getName("Mara").cast("Charm animal", { target: game.actors.getName("Ghoul") })).id;`,
    );
    await defend(gm, { id: charm });
    await expectText(cardAt(gm, charm), "friendly toward Mara", "Apply");
    await expectText(cardAt(mara, charm), "friendly toward Mara");
    expect(await button(cardAt(mara, charm), "Apply").count()).toBe(0);

    const probe = async (Modifier, words) => {
      const card = await cast(sheet, "Probe mind", { Target: "Rook", Modifier });
      await defend(rook, card);
      await expectText(card, words);
      await expectText(cardAt(gm, card.id), words);
      return [card, cardAt(rook, card.id)];
    };
    const [, unaware] = await probe(0, "Mara learns one surface thought of Rook");
    await button(unaware, "Defend").waitFor({ state: "detached" });
    expect(await textOf(unaware)).not.toMatch(/thought|Probe|Success/);
    const [, shared] = await probe(-4, "each learn one");
    await expectText(shared, "each learn one");
    const [failed, warned] = await probe(-6, "Mara learns nothing");
    await expectText(warned, "Rook feels that something is watching");
    expect(await textOf(warned)).not.toMatch(/learns|Probe|Lost/);
    expect(await textOf(failed)).not.toContain("watching");
    await poll(gm, "Mara", "system.tracks.mental.value").toBe(88);
  });

  test("spells that wait: Enchant, Spell link and Pact", async () => {
    const { gm } = await spellTable(core);
    const sheet = await openSpells(gm);
    await unfoldSpells(sheet);
    const trigger = async (name, answers) => {
      await button(effectOn(sheet, name), "Trigger").click();
      await fill(dialog(gm), answers);
      return confirm(gm);
    };

    const ring = { "Which item?": "the ring", "Spell to store": "Resize", Modifier: 13 };
    const spoiled = await cast(sheet, "Enchant", { ...ring, "Its tier": "3 ft" });
    await expectText(spoiled, "25 − TN 24", "25 − TN 36", "Resize failed, so nothing is stored", "Lost 11 HP");
    await iconsOn(gm, "Mara").toEqual([]);

    await cast(sheet, "Enchant", { ...ring, "Spell to store": "Body Armor" });
    await expectText(effectOn(sheet, "Enchant"), "Body Armor, held in the ring", "For a day");
    const worn = await trigger("Enchant", { Target: "Rook" });
    await expectText(worn, "Rook adds 9 to defense rolls");
    await button(worn, "Apply").click();
    await iconsOn(gm, "Rook").toEqual(["Body Armor"]);
    await iconsOn(gm, "Mara").toEqual(["Enchant"]);

    const trap = { "Which place or item?": "the door", "Spell to store": "Psychic blast" };
    await cast(sheet, "Spell link", { ...trap, Modifier: 6 });
    const sprung = await trigger("Spell link", { Target: "Ghoul" });
    await defend(gm, sprung);
    await button(sprung, "Take 10").click();
    await hpOf(gm, "Ghoul").toBe(20);
    await iconsOn(gm, "Mara").toEqual(["Enchant"]);

    await cast(sheet, "Spell link", { ...trap, "Spell to store": "Summon creature", Modifier: 6 });
    const called = await trigger("Spell link", { Target: "Guard Dog" });
    await defend(gm, called);
    await called.locator('a.content-link[data-uuid*="sorcery-creatures"]').waitFor();

    const snapped = await cast(sheet, "Spell link", { ...trap, Target: "Ghoul" });
    await expectText(snapped, "goes off at once at the door", "Lost 4 SP", "Ghoul defends");
    await defend(gm, snapped);
    await expectText(snapped, "Psychic blast: 12 − 8 (Ghoul)");
    await button(snapped, "Take 4").click();
    await hpOf(gm, "Ghoul").toBe(16);

    const terms = { Target: "Rook", "Service 1": "fetch the key", "By when?": "dawn", Penalty: "Curse", Modifier: 5 };
    for (const card of [await cast(sheet, "Pact", terms), await cast(sheet, "Pact", terms)]) {
      await expectText(card, "fetch the key", "dawn", "Curse");
      await button(card, "Apply").click();
      await button(card, "Undo").waitFor();
    }
    const bound = await openSheet(gm, "Rook");
    const pacts = effectOn(bound, "Pact");
    await expectText(pacts.first(), "Owed to Mara: fetch the key. Deadline: dawn. Penalty: Curse.");
    await button(pacts.first(), "Kept").click();
    await expectText(effectOn(bound, "Bless"), "reroll × 1", "For a day");
    await button(await posting(gm, button(pacts, "Broken")), "Apply").click();
    await expectText(effectOn(bound, "Curse"), "−5 all action rolls");
    await iconsOn(gm, "Rook").toEqual(["Bless", "Body Armor", "Curse"]);
  });
});
