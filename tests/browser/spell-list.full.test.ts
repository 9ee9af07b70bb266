/* The unit tests have the same cases on the rules alone. These add the documents, the cards, the icons and Undo. */
import { expect, test } from "vitest";
import { casesIn } from "../support/spell-cases.ts";
import { SPELLS } from "../support/spell-list.ts";
import { CORES, openTable } from "../support/table.ts";
import { castAll, makeCast } from "./support/spell-list.ts";

test.each(CORES)(
  "each of the 42 spells does what the rulebook says, and is undone, on v%i",
  async (core) => {
    const gm = await (await openTable(core)).join("gm");
    await makeCast(gm);
    expect(Object.values(SPELLS).flat()).toHaveLength(42);

    for (const school of Object.keys(SPELLS)) {
      for (const standing of ["primary", "secondary"]) {
        const schools = Object.fromEntries(Object.keys(SPELLS).map((id) => [id, id === school ? standing : "none"]));
        await gm.evaluate((system) => game.actors.getName("caster").update({ system }).then(Boolean), { schools });
        const cases = casesIn(school, standing);
        const reports = await gm.evaluate(
          castAll,
          cases.map(({ order }) => order),
        );
        for (const [index, { label, expected }] of cases.entries())
          expect.soft(reports[index], label).toEqual({ ...expected, undone: true });
      }
    }
  },
  300_000,
);
