import { expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { fill } from "./support/spells.ts";

const FORMS = [
  ["gear", { Kind: "Book or scroll", "Spells held": 500, Coins: 7 }, { category: "book", pages: 99, coins: 7 }],
  ["gear", { Coins: "", "Fits in a pocket": true }, { coins: null, pocket: true }],
  ["background", { Stat: "Spirit", "Coin die": 6, Skill: "None" }, { stat: "spirit", coinDie: 6, skill: "" }],
  ["race", { Fame: -5, "Fly (yards)": 10 }, { shifts: { fame: -1 }, fly: 10 }],
  ["damageType", { "Marker set": "Burning", "Track harmed": "None" }, { status: "burning", track: "none" }],
  ["sorcerySpell", { "Rolled against": "The target’s defense", "Defender’s bonus": 3 }, { defense: { bonus: 3 } }],
] as const;

test.each(CORES)("an Item's form takes its labels and limits from the data fields, on v%i", async (core) => {
  const gm = await (await openTable(core)).join("gm");
  const sheet = gm.locator(".dfs-item");
  for (const [type, answers, system] of FORMS) {
    await macro(gm, `await (await Item.create({ name: "Thing", type: "${type}" })).sheet.render(true)`);
    for (const answer of Object.entries(answers)) {
      await fill(sheet, Object.fromEntries([answer]));
      await gm.keyboard.press("Tab");
    }
    await expect.poll(() => macro(gm, `return game.items.contents[0].toObject().system`)).toMatchObject(system);
    const undescribed = sheet.locator(".form-group:has(.hint) .form-fields > :not([aria-describedby])");
    expect(await undescribed.count()).toBe(0);
    await macro(gm, `const [item] = game.items.contents; await item.sheet.close(); await item.delete()`);
  }
});
