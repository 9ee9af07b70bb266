import { describe, expect, test } from "vitest";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";
import { expectText } from "./support/dark-fantasy.ts";
import { makeEveryType } from "./support/every-type.ts";

/** It would break out of an element or either kind of attribute. */
const MARKUP = `"' data-bad="1"><b data-bad>x</b>`;

/** Runs in the page. Notes each element that the markup has made, and each tooltip that would be read as HTML. */
function watchForMarkup() {
  globalThis.leaks = new Set();
  const look = () => {
    const made = document.querySelectorAll(`[data-bad], [data-tooltip*="<b"], [data-tooltip-html*="<b"]`);
    for (const element of made) leaks.add(element.parentElement.outerHTML.slice(0, 300));
  };
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** Runs in the page. Types into each number box of each sheet, and returns the boxes that misbehave. */
async function typeNumbers() {
  const wrong = [];
  const tried = new Set();
  for (const subject of [...game.actors, ...game.items]) {
    const { sheet } = subject;
    await sheet.render(true);
    const boxes = () => [...sheet.element.querySelectorAll("input[type=number]")];
    for (const { name, min, max, step, dataset } of boxes()) {
      // One of each family of boxes, such as the cells of a chart.
      const family = `${subject.type} ${name.replace(/(chart|tracks|stats|shifts|locations|protection)\.\w+/, "$1")}`;
      if (tried.has(family)) continue;
      tried.add(family);
      const box = () => boxes().find((other) => other.name === name);
      const half = Number(min) + 0.6;
      const cases = [
        ["1e21", max],
        ["1e22", max],
        ["-99999999", min],
        [half, step === "any" ? half : Number(min) + 1],
        ["", "optional" in dataset ? "" : step === "any" ? half : Number(min) + 1],
      ];
      for (const [typed, expected] of cases) {
        box().value = typed;
        box().dispatchEvent(new Event("change", { bubbles: true }));
        const shown = box().value;
        const stored = () => String(foundry.utils.getProperty(subject, name) ?? "");
        for (let wait = 0; wait < 500 && stored() !== shown; wait++) await new Promise((done) => setTimeout(done, 10));
        await sheet.render();
        const all = [shown, stored(), box().value];
        if (all.some((one) => one !== String(expected))) wrong.push(`${family}: ${typed} gave ${all.join(", ")}`);
      }
    }
    await sheet.close();
  }
  return { wrong, tried: tried.size };
}

describe.each(CORES)("typed input on v%i", (core) => {
  test("markup in any name or text field stays text", async () => {
    const gm = await (await openTable(core)).join("gm");
    await gm.evaluate(watchForMarkup);
    await gm.evaluate(makeEveryType, MARKUP);
    await macro(
      gm,
      `const words = ${JSON.stringify(MARKUP)};
      const [hero, foe, mage, beast] = ["adventurer", "foe", "sorcerer", "creature"].map((type) =>
        game.actors.find((actor) => actor.type === type));
      const friend = await hero.clone({}, { save: true });
      const { api } = game.system;
      for (const item of game.items) await item.post();
      await hero.remember(hero.itemTypes.skill[0]);
      await hero.makeMove("attack", { skill: words, target: foe });
      await hero.makeMove("nightsRest");
      await hero.give(hero.itemTypes.weapon[0], friend);
      await api.startDay([hero]);
      await api.request("challenge might", { actors: [hero], label: words });
      await api.awardXp([mage], 1);
      await api.hazard({ targets: [mage], tn: 40, label: words, type: game.items.find(({ type }) => type === "damageType").identifier })
        .then((card) => card.system.defend());
      await mage.attack({ weapon: mage.itemTypes.equipment[0], target: beast }).then((card) => card.system.defend());
      await mage.rollAction({ cells: ["mental", "mental"], tn: 1, label: words, extended: words, knacks: [words] });
      await mage.cast(mage.itemTypes.sorcerySpell[0], { named: words }).then((card) => card.system.apply());
      await mage.addEffect({ name: words, amount: 1 });
      await mage.takeAutomatic(words);
      await api.openParty();`,
    );
    await expectText(gm.locator(".dfs-party").first(), MARKUP);

    // Every button of every sheet that opens a dialog, posts a card or is refused.
    const opened = await macro(
      gm,
      `const windows = () => [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
      const titles = new Set();
      for (const subject of [...game.actors.contents.slice(0, 4), ...game.items]) {
        await Promise.all(windows().map((app) => app.close()));
        const { sheet } = subject;
        await sheet.render(true);
        if (!sheet.element.querySelector("[name=name]").value.includes("<b")) throw new Error("The name is missing.");
        const kindOf = ({ dataset: { action, perform, kind } }) => [action, perform, kind].join();
        const buttons = () => [...sheet.element.querySelectorAll(".window-content button[data-action]")];
        for (const kind of subject.items ? new Set(buttons().map(kindOf)) : []) {
          if (/print/i.test(kind)) continue;
          buttons().find((button) => kindOf(button) === kind)?.click();
          await new Promise((done) => setTimeout(done, 120));
          for (const app of windows().filter((other) => other !== sheet)) {
            titles.add(app.title);
            await app.close();
          }
        }
      }
      return titles.size;`,
    );
    expect(opened).toBeGreaterThan(10);
    expect(await macro(gm, "return [...leaks]")).toEqual([]);

    const stored = await macro(
      gm,
      `const effects = game.actors.contents.flatMap(({ effects }) => effects.contents);
      return [...effects.map(({ description }) => description), ...game.messages.map(({ content }) => content)].join();`,
    );
    expect(stored).toContain("&lt;b");
    expect(stored).not.toContain("<b");
  });

  test("a sheet cleans empty, negative, fractional and huge numbers, and shows what it stored", async () => {
    const gm = await (await openTable(core)).join("gm");
    await macro(gm, `await game.settings.set(game.system.id, "hitLocations", "on")`);
    await gm.evaluate(makeEveryType, "Thing");
    const { wrong, tried } = await gm.evaluate(typeNumbers);
    expect(wrong).toEqual([]);
    expect(tried).toBeGreaterThan(30);
  });

  test("the API refuses such numbers, naming the limits", async () => {
    const gm = await (await openTable(core)).join("gm");
    await gm.evaluate(makeEveryType, "Thing");
    const messages = await macro(
      gm,
      `const [hero, mage, beast] = ["adventurer", "sorcerer", "creature"].map((type) => game.actors.find((actor) => actor.type === type));
      const { api } = game.system;
      const cells = ["mental", "mental"];
      const calls = [
        (n) => hero.challenge({ modifier: n }),
        (n) => hero.moveItem(hero.itemTypes.gear[0], n),
        (n) => mage.rollAction({ cells, tn: n }),
        (n) => mage.rollAction({ cells, modifier: n }),
        (n) => mage.rollAction({ cells, environment: n }),
        (n) => mage.attack({ bonus: n }),
        (n) => mage.treat({ amount: n }),
        (n) => mage.takeDamage(n),
        (n) => mage.rest(n),
        (n) => mage.addEffect({ name: "Drug", amount: n }),
        (n) => mage.cast("Bless", { tier: n, allow: true }),
        (n) => beast.setOverallRating(n),
        (n) => api.hazard({ targets: [mage], tn: n }),
        (n) => api.awardXp([mage], n),
        async (n) => api.odds.challenge({ stat: n }),
        async (n) => api.odds.action({ dice: n, bonus: 0, tn: 1 }),
      ];
      const messages = [];
      for (const call of calls) {
        for (const n of ["", -1000, 1.5, 1e21, NaN]) {
          messages.push(await call(n).then(() => call + " took " + n, ({ message }) => message));
        }
      }
      return messages;`,
    );
    expect(messages.filter((message) => !/must be a whole number from -?\d+ to [\d,]+, not/.test(message))).toEqual([]);
    expect(await macro(gm, "return game.messages.size")).toBe(0);
  });
});
