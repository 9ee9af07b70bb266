import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { axeFaults } from "./support/axe.ts";
import { colorFaults } from "./support/color.ts";
import { layoutFaults } from "./support/layout.ts";
import { languageFaults, pseudoTranslate } from "./support/pseudo-language.ts";
import { faultsOnTour } from "./support/tour.ts";

const TOUR_TIMEOUT = 600_000;

test(
  "every window and card passes axe in both themes, needs no color, and holds at its smallest, on v13",
  { timeout: TOUR_TIMEOUT },
  async () => {
    expect(await faultsOnTour(13, [layoutFaults, colorFaults, axeFaults])).toEqual([]);
  },
);

test(
  "every window and card is translated whole, and holds longer words in a larger font, on v14",
  { timeout: TOUR_TIMEOUT },
  async () => {
    const enlarge = async (page) => {
      await pseudoTranslate(page);
      await page.evaluate(`document.documentElement.style.fontSize = "20px"`);
    };
    expect(await faultsOnTour(14, [layoutFaults, languageFaults], {}, enlarge)).toEqual([]);
  },
);

test("the checks notice what they are meant to", async () => {
  const gm = await (await openTable(14)).join("gm");
  await gm.locator("#chat .chat-log").evaluate((log) => {
    log.innerHTML = `<li class="dfs dfs-card"><h2>Top</h2><h4 style="color: #222">Skips</h4><span class="is-failure"></span>
      <p style="white-space: nowrap">${"wide ".repeat(99)}</p><p>Under</p><p style="margin-top: -1.7em">Over</p></li>`;
  });
  const faults: string[] = [];
  for (const check of [axeFaults, layoutFaults, colorFaults, languageFaults])
    faults.push(...(await check(gm, ".dfs-card")));
  for (const fault of [
    "heading-order",
    "color-contrast",
    "sticks out",
    "“Over” overlaps “Under”",
    "only color",
    "not translated: Skips",
  ]) {
    expect(faults.join("\n")).toContain(fault);
  }
});
