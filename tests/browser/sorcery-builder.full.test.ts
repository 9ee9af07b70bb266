import { describe, expect, test } from "vitest";
import { CORES, openTable } from "../support/table.ts";
import { button, expectText, openSheet } from "./support/dark-fantasy.ts";
import { buildSorcerer, fillBuilder, makeSorcerer, showStep } from "./support/sorcery-builder.ts";

const sorcerers = (page) =>
  page.evaluate(() =>
    game.actors.map(({ name, level, system, items, prototypeToken }) => ({
      name,
      level,
      token: prototypeToken.name,
      items: items.map((item) => `${item.type} ${item.name}`),
      ...system.toObject(),
    })),
  );

describe.each(CORES)("v%i", (core) => {
  test("the GM builds a sorcerer through the five steps", async () => {
    const gm = await (await openTable(core)).join("gm");
    const sheet = await buildSorcerer(gm, {
      name: "Mara <b>",
      race: "Skykin",
      answers: { "Where is home now?": "A <i>water tower</i>" },
      raise: { Physical: 1, Sorcery: 2, Knacks: 1 },
      schools: { Elemental: "Primary", Wards: "Secondary" },
      knacks: ["Elemental School", "<b>Origami</b>"],
      weak: ["Fame"],
      flaws: ["Stage Fright"],
    });
    await expectText(sheet, "Skykin", "Build points 4 / 13", "Weak cells 1 / 3", "9 unspent");
    expect(await sorcerers(gm)).toMatchObject([
      {
        name: "Mara <b>",
        token: "Mara <b>",
        level: 1,
        chart: { physical: 2, athletics: 2, property: 0, sorcery: 3, knacks: 2, fame: 0, mental: 1 },
        fly: 10,
        schools: { elemental: "primary", wards: "secondary", conjuring: "none" },
        concept: { present: { home: "A <i>water tower</i>" } },
        items: ["race Skykin", "knack Elemental School", "knack <b>Origami</b>", "flaw Stage Fright"],
      },
    ]);

    await gm.evaluate(() => game.actors.contents[0].race.delete().then(() => {}));
    await expect.poll(() => sorcerers(gm)).toMatchObject([{ chart: { athletics: 1, property: 1, fame: 0 }, fly: 0 }]);
  });

  test("a player fills a blank sorcerer of their own, once, and may go over budget", async () => {
    const table = await openTable(core);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await button(player, "Build a Sorcerer").click();
    await player.getByText("Ask the GM for a blank sorcerer").waitFor();

    await makeSorcerer(gm, { name: "Sorcerer" });
    const sheet = await openSheet(player, "Sorcerer");
    await button(sheet, "Build this sorcerer").click();
    const builder = await fillBuilder(player, { knacks: ["Judo", "First Aid"] });
    await button(builder, "Finish").click();
    await player.getByText("Name needs to be filled in.").waitFor();
    await player.keyboard.type("Ilse");

    await showStep(builder, "Chart");
    const left = builder.getByRole("status");
    await builder.getByRole("spinbutton", { name: "Physical" }).fill("99");
    await button(builder, "Raise Mental").click({ delay: 100 });
    await expectText(left, "0 TO SPEND");
    await button(builder, "Raise Mental").click();
    await expectText(left, "1 OVER BUDGET");
    await expectText(builder, "Knacks 2 / 1 1 over");
    await button(builder, "Finish").evaluate((finish) => [finish.click(), finish.click()]);
    await builder.waitFor({ state: "detached" });
    await expectText(player.locator(".dfs-sorcerer"), "Build points 13 / 12 1 over");
    expect(await sorcerers(player)).toMatchObject([
      { name: "Ilse", chart: { physical: 12, mental: 3 }, items: ["race Human", "knack Judo", "knack First Aid"] },
    ]);
    expect(await button(player, "Build this sorcerer").count()).toBe(0);
  });
});
