import { AxeBuilder } from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { CORES, openTable } from "../support/table.ts";

describe.each(CORES)("the preview's shell on v%i", (core) => {
  test("furnishes the default world once, even if a player comes first", async () => {
    const table = await openTable(core, { world: "" });
    const player = await table.join("player1", { theme: core === 13 ? "light" : "dark" });
    expect(await player.evaluate("game.user.character.isOwner")).toBe(true);
    const gm = await table.join("gm");
    expect(await gm.evaluate("game.journal.filter(({ name }) => name.startsWith('Dead Weight')).length")).toBe(1);
    await player.getByLabel("Hedda Stroud on the map").waitFor();
    expect(await gm.locator(".map-picture img").getAttribute("src")).toContain("/maps/dark-fantasy/");
    const owned = "game.actors.filter((actor) => actor.isOwner).map((actor) => actor.name)";
    expect(await player.evaluate(owned)).toEqual(["Hedda Stroud", "Noor Haddad"]);
    for (const page of [player, gm]) {
      // A message's sender is an h4 whatever precedes it, as in Foundry.
      const { violations } = await new AxeBuilder({ page }).disableRules("heading-order").analyze();
      expect(violations).toEqual([]);
    }
  });

  test("makes, shares, equips, targets and deletes an actor by clicks", async () => {
    const gm = await (await openTable(core)).join("gm");
    const button = (name: string) => gm.getByRole("button", { name, exact: true });
    await button("Create Actor").click();
    await gm.getByRole("dialog").getByLabel("Name").fill("Ash");
    await gm.keyboard.press("Enter");
    const sheet = gm.locator(".application.sheet");
    await sheet.waitFor();

    await button("Ownership of Ash").click();
    await gm.getByRole("dialog").getByLabel("player1").selectOption("Owner");
    await button("Save").click();
    await expect.poll(() => gm.evaluate("game.actors.getName('Ash').hasPlayerOwner")).toBe(true);

    await button("Place a token of Ash").click();
    await button("Target Ash").click();
    expect(await gm.evaluate("[...game.user.targets][0].actor.name")).toBe("Ash");

    await gm.getByRole("tab", { name: "Compendia" }).click();
    await gm.locator('[data-pack$="dark-fantasy-gear"] > summary').click();
    await button("Chainmail").dragTo(sheet);
    await expect
      .poll(() => gm.evaluate("game.actors.getName('Ash').items.map((item) => item.name)"))
      .toEqual(["Chainmail"]);

    await gm.locator('[data-pack$="dark-fantasy-tables"] > summary').click();
    await gm.locator('[data-pack$="dark-fantasy-tables"] .entry-name').first().click();
    await button("Draw result").click();
    await gm.locator(".chat-log .table-draw").waitFor();
    await gm.keyboard.press("Escape");
    await button("Draw result").waitFor({ state: "detached" });

    await gm.getByRole("tab", { name: "Combat" }).click();
    await button("Begin combat with all tokens").click();
    await button("Dead: Ash").click();
    await gm.locator("#combat .defeated").waitFor();

    await gm.getByRole("tab", { name: "Actors" }).click();
    await button("Delete Ash").click();
    await button("Yes").click();
    await sheet.waitFor({ state: "detached" });
  });
});
