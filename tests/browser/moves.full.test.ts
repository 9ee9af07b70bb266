import { describe, expect, test } from "vitest";
import { CORES, openTable } from "../support/table.ts";
import {
  button,
  DICE,
  dialog,
  expectSlots,
  expectState,
  expectText,
  grid,
  lastCard,
  loadRolls,
  makeFoe,
  makeHero,
  openSheet,
  OUTCOME_NAMES,
  playSolo,
  roll,
  setting,
  stateOf,
  textOf,
  thing,
  useTool,
} from "./support/dark-fantasy.ts";

const choose = (label, option) => (form) => form.getByLabel(label, { exact: true }).selectOption({ label: option });
const uncheck = (label) => (form) => form.getByLabel(label).uncheck();

/** What each outcome leaves, from the rulebook. The hero starts with one Wound, two Fatigue and three Stress. */
const MOVES: [move: string, answer: ReturnType<typeof choose> | null, ...results: Record<string, unknown>[]][] = [
  ["Attack", choose("Opponent", "Wolf"), { foe: 1 }, { foe: 1, fatigue: 3 }, { fatigue: 3 }],
  ["Defend", choose("Opponent", "Wolf"), { foe: 1 }, { foe: 1, wounds: 2 }, { wounds: 2 }],
  ["Cast Spell", null, {}, { names: [], stress: 4 }, { names: [], stress: 4 }],
  ["Tend Wounds", null, { wounds: 0 }, { wounds: 0, stress: 4 }, { stress: 4 }],
  ["Lift Spirits", null, { stress: 1 }, { stress: 1, fatigue: 3 }, { fatigue: 3 }],
  ["Night's Rest", uncheck("Eat a ration"), { fatigue: 3 }, { fatigue: 3, stress: 4 }, { stress: 4 }],
  [
    "Night's Rest",
    uncheck("Sleep"),
    { rations: 0, fatigue: 3 },
    { rations: 0, fatigue: 3, stress: 4 },
    { rations: 0, stress: 4 },
  ],
  [
    "Practice",
    choose("Work on", "Athletics"),
    { names: ["Salt Line", "Athletics"] },
    { names: ["Salt Line", "Athletics"], fatigue: 3 },
    { fatigue: 3 },
  ],
  [
    "Practice",
    choose("Work on", "Bone Key"),
    { names: ["Salt Line", "Bone Key"] },
    { names: ["Salt Line", "Bone Key"], stress: 4 },
    { stress: 4 },
  ],
  ["Train", choose("Learn", "Speech"), { known: ["Athletics", "Speech"] }, { known: ["Athletics", "Speech"] }, {}],
  [
    "Train",
    choose("Learn", "Hunter"),
    { known: ["Athletics", "Hunter"] },
    { known: ["Athletics", "Hunter"], trauma: 1 },
    { trauma: 1 },
  ],
];
const START = {
  wounds: 1,
  fatigue: 2,
  stress: 3,
  trauma: 0,
  names: ["Salt Line"],
  known: ["Athletics"],
  rations: 1,
  foe: 0,
};

describe.each(CORES)("moves on v%i", (core) => {
  test.each(MOVES.map(([move, answer, ...results], index) => ({ move, answer, results, number: index + 1 })))(
    "every outcome of $move is reached and undone ($number)",
    async ({ move, answer, results }) => {
      const { gm, sheet } = await playSolo(core, {
        stats: { might: 2, intellect: 1 },
        items: ["Spellbook", "Salt Line", "Bone Key", "Athletics", "Ration"],
        remember: ["Salt Line"],
        suffer: ["wound", "fatigue", "fatigue", "stress", "stress", "stress"],
      });
      await makeFoe(gm, "Wolf", 3);
      const state = () =>
        gm.evaluate(() => {
          const { inventory, psyche, possessions } = game.actors.getName("Hero");
          const known = possessions.filter(({ type }) => type === "skill" || type === "talent").map(({ name }) => name);
          const rations = possessions.filter(({ name }) => name === "Ration").length;
          return { ...inventory, ...psyche, known, rations, foe: game.actors.getName("Wolf").system.wounds.value };
        });

      for (const [index, outcome] of Object.keys(DICE).entries()) {
        await loadRolls(gm, DICE[outcome]);
        await button(sheet, move).click();
        await answer?.(dialog(gm));
        await expectText(dialog(gm), "%");
        const card = await roll(gm);
        expect(await textOf(card.locator(".dfs-outcome"))).toBe(OUTCOME_NAMES[outcome]);
        if (results[index].foe) await card.locator(".dfs-consequence", { hasText: "Wolf" }).getByRole("button").click();
        await expect.poll(state).toMatchObject({ ...START, ...results[index] });
        if (Object.keys(results[index]).length > 0) await button(card, "Undo").click();
        await expect.poll(state).toMatchObject(START);
      }
    },
  );

  test("two players' characters Skirmish, and each owner applies their own Wound", async () => {
    const table = await openTable(core);
    const gm = await table.join("gm");
    const names = ["Hero", "Rival"];
    await makeHero(gm);
    await makeHero(gm, { name: "Rival", owner: "player2" });
    const players = [await table.join("player1"), await table.join("player2")];
    for (const name of names) await button(gm, `Place a token of ${name}`).click();

    for (const [index, move] of ["Attack", "Defend"].entries()) {
      const [player, other, opponent] = [players[index], players[1 - index], names[1 - index]];
      await player.getByLabel(`Target ${opponent}`).click();
      await loadRolls(player, DICE.success);
      await button(await openSheet(player, names[index]), move).click();
      await expectText(await roll(player), `Waiting for whoever plays ${opponent}`);
      await button(other.locator("#chat"), "Gain a Wound").click();
      await expectText(lastCard(player), "Wound fills Inventory slot 1");
      await expectState(gm, { wounds: 1, fatigue: 0 }, opponent);
    }
  });

  test("a move that cannot be made says why", async () => {
    const { gm, sheet } = await playSolo(core, { items: ["Salt Line"] });
    for (const [move, why] of [
      ["Cast Spell", "No Spell is in the Psyche"],
      ["Tend Wounds", "There is no Wound to tend"],
      ["Moment's Rest", "No ration is carried"],
      ["Practice", "needs the book or scroll"],
    ]) {
      await button(sheet, move).click();
      await expectText(dialog(gm), why);
      expect(await dialog(gm).locator("[type=submit]").isDisabled()).toBe(true);
      await button(dialog(gm), "Close window").click();
    }
    await button(sheet, "Tend Wounds").click({ modifiers: ["Shift"] });
    await expectText(gm.locator(".notification"), "There is no Wound to tend");
    expect(await gm.evaluate(() => game.messages.size)).toBe(0);
  });

  test("Practice and Cast start from the Spell, and the card says why it was Trauma", async () => {
    const { gm, sheet } = await playSolo(core, {
      stats: { intellect: 1 },
      items: ["Spellbook", "Bone Key", "Salt Line"],
      suffer: ["stress", "stress", "stress"],
    });
    const memorize = async () => {
      await loadRolls(gm, DICE.success, [2, 8, 8]);
      await useTool(sheet, thing(grid(sheet, "Spells"), "Salt Line"), "Practice");
      await roll(gm);
      await useTool(sheet, thing(grid(sheet, "Psyche"), "Salt Line"), "Cast");
    };
    await memorize();
    const card = await roll(gm);
    await expectText(card, "No Trauma, because the total of 3 is not less than the 3");
    await expectSlots(sheet, "Psyche", ["Stress", "Stress", "Stress", "Stress", "", ""]);

    await useTool(sheet, thing(sheet, "Stress"), "Remove");
    await expectState(gm, { stress: 3 });
    await setting(gm, "traumaTest", "die");
    await memorize();
    await expectText(await roll(gm), "Trauma, because the die's 2 is less than the 3 Stress and Trauma");
    await expectSlots(sheet, "Psyche", ["Trauma", "Stress", "Stress", "Stress", "", ""]);
  });

  test("a Farmer's two rations are eaten one at a time", async () => {
    const { gm, sheet } = await playSolo(core, {
      items: ["Farmer", "Ration"],
      suffer: ["fatigue", "fatigue", "stress"],
    });
    await button(sheet, "Moment's Rest").click();
    await dialog(gm).getByLabel("Stress").check();
    await roll(gm, "Rest");
    await expectState(gm, { fatigue: 2, stress: 0, free: 3 });
    await button(sheet, "Moment's Rest").click({ modifiers: ["Shift"] });
    await expectSlots(sheet, "Inventory", ["", "", "", "Fatigue", "", ""]);
  });

  test("a renamed Talent, Skill and ration still work", async () => {
    const { gm, sheet } = await playSolo(core, { items: ["Bastion", "Stealth", "Ration"] });
    await gm.evaluate(async () => {
      const { items } = game.actors.getName("Hero");
      for (const [old, name] of Object.entries({ Bastion: "Rempart", Stealth: "Ombre", Ration: "Pain" })) {
        await items.getName(old).update({ name });
      }
    });
    await loadRolls(gm, DICE.mixed);
    await button(sheet, "Defend").click();
    await dialog(gm).getByLabel("Might +0").check();
    await expectText(await roll(gm), "Rempart makes it Fatigue");
    await expectState(gm, { fatigue: 1, wounds: 0 });
    await button(sheet, "Moment's Rest").click();
    await expectText(await roll(gm, "Rest"), "Used up Pain", "Removed 1 Fatigue");

    await button(sheet, "Train").click();
    await expectText(dialog(gm).getByLabel("Learn"), "Speech", "Hunter");
    expect(await textOf(dialog(gm).getByLabel("Learn"))).not.toMatch(/Stealth|Bastion/);
  });

  test("a night is one card: the ration, each Challenge and the new daily trait", async () => {
    const traits = { virtue: "Calm", vice: "Cruel", oddity: "Jaded" };
    const { gm, sheet } = await playSolo(core, {
      traits,
      items: ["Ration"],
      suffer: ["fatigue", "fatigue", "fatigue"],
    });
    await loadRolls(gm, [2, 3], DICE.mixed, DICE.failure, [3, 3], DICE.failure, [1, 3]);
    await button(sheet, "Night's Rest").click();
    await expectText(await roll(gm, "Rest"), "Used up Ration", "Removed 2 Fatigue", "Today's trait: Cruel");
    expect(await stateOf(gm)).toMatchObject({ fatigue: 1, free: 4, names: ["Cruel"] });

    await button(sheet, "Night's Rest").click();
    await dialog(gm).getByLabel("Sleep").uncheck();
    await expectText(await roll(gm), "WITHOUT FOOD", "WITHOUT SLEEP", "Jaded replaces Cruel");
    expect(await stateOf(gm)).toMatchObject({ fatigue: 2, stress: 2, names: ["Jaded"] });

    await setting(gm, "nightChallenge", "house");
    await button(sheet, "Night's Rest").click({ modifiers: ["Shift"] });
    await expectState(gm, { fatigue: 3, stress: 3, names: ["Calm"] });
  });
});
