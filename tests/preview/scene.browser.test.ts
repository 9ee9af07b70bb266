import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { BOTH_CORES, openTable } from "../support/table.ts";

describe.each(BOTH_CORES)("the preview's scene on v%i", (core) => {
  test("measures, marks and hides tokens, and keeps the world's time", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const distance = await macro(
      gm,
      `const img = "icons/svg/aura.svg";
      const effects = [{ name: "Marked", img, statuses: ["mark"] }, { name: "Shown", img, showIcon: 2 }];
      const rat = await Actor.create({ name: "Rat", type: "creature", effects });
      const token = (await rat.getTokenDocument()).toObject();
      const scene = game.scenes.active;
      const tokens = await scene.createEmbeddedDocuments("Token", [token, { ...token, x: 300, y: 200, width: 3 }]);
      const { distance } = scene.grid.measurePath(tokens.map((each) => each.getCenterPoint()));
      await tokens[1].delete();
      return distance;`,
    );
    expect(distance).toBe(20);

    await gm.getByLabel("Statuses of Rat").click();
    await gm.getByLabel("Burning: Rat").click();
    const icons = () =>
      macro(player, `return [...document.querySelectorAll(".token-effects img")].map(({ alt }) => alt)`);
    await expect.poll(icons).toEqual([core === 13 ? "Marked" : "Shown", "Burning"]);
    await gm.getByLabel("Hide the token of Rat").click();
    await player.getByLabel("Target Rat").waitFor({ state: "detached" });

    await macro(
      player,
      `globalThis.ticks = []; Hooks.on("updateWorldTime", (time, delta) => ticks.push([time, delta]))`,
    );
    expect(await macro(gm, `await game.time.advance(60); return game.time.advance(6)`)).toBe(66);
    await expect.poll(() => macro(player, `return ticks.join(" ")`)).toBe("60,60 66,6");
    await expect(macro(player, `await game.time.advance(1)`)).rejects.toThrow(/lacks permission/);
  });
});
