import { expect, test } from "vitest";
import { CORES, untilReady } from "../support/table.ts";
import { dealer, USERS } from "./storm/rounds.ts";
import { fight, run } from "./support/fight.ts";
import { joinWired, quiet } from "./support/wire.ts";

const ROUNDS = process.env.npm_lifecycle_event === "storm" ? 60 : 8;
const SEED = Number(process.env.STORM_SEED ?? 1);
const CORE = CORES[(SEED + 1) % CORES.length];

/** Who attacks whom from each seat. Both GMs play the Ghouls. */
const SIDES = {
  gm: [
    ["one", "two"],
    ["mara", "rook"],
  ],
  gm2: [
    ["one", "two"],
    ["mara", "rook"],
  ],
  player1: [["mara"], ["one", "two"]],
  player2: [["rook"], ["one", "two"]],
};

/** Each attack's dice as they fell, and what is stored on its target. It reads nothing that the rules work out. */
const READ = `const actors = { mara, rook, one, two };
  const nameOf = (uuid) => Object.keys(actors).find((name) => actors[name].uuid === uuid);
  const attacks = game.messages.filter(({ system }) => system.plan?.blow).map(({ id, rolls, system }) => ({
    id,
    target: nameOf(system.plan.calls[0].actor),
    totals: rolls.map(({ total }) => total),
    defenses: game.messages.filter((one) => one.system.answers === id).map(({ rolls }) => rolls.map(({ total }) => total)),
  }));
  const of = (read) => Object.fromEntries(Object.entries(actors).map(([name, actor]) => [name, read(actor)]));
  return { attacks, lost: of((actor) => actor.tracks.physical.max - hp(actor)), actions: of((actor) => actor.actions.left) };`;

/** By the rulings, a hit with a result above 0 does result + bonus. Nobody falls, so every attack is made. */
function lossesFrom(attacks) {
  const lost = { mara: 0, rook: 0, one: 0, two: 0 };
  for (const {
    target,
    totals,
    defenses: [defense = []],
  } of attacks)
    for (const [nth, total] of totals.entries()) if (total > defense[nth]) lost[target] += total - defense[nth] + 9;
  return lost;
}

test(
  `a storm of quick combat with two GMs, with seed ${SEED} on v${CORE}`,
  { retry: 0, timeout: 120_000 + ROUNDS * 15_000 },
  async () => {
    const pages = await fight(CORE, USERS, { join: joinWired });
    const [gm] = pages;
    const { random } = dealer(SEED);
    const pick = (list) => list[Math.floor(random() * list.length)];
    await run(
      gm,
      `for (const actor of [mara, rook, one, two]) await actor.update({ "system.chart.physical": 12, "flags.dark-fantasy-sorcery.quickCombat": "quick" });`,
    );
    await quiet(pages);

    for (let round = 1; round <= ROUNDS; round++) {
      // The GM who was answering for the Ghouls leaves, and the other must take over.
      if (round % 4 === 0) {
        const leaving = pages[USERS.indexOf(await gm.evaluate(() => game.users.activeGM.name))];
        await leaving.reload();
        await untilReady(leaving);
        await quiet(pages);
      }
      const turns = USERS.map((user, seat) => {
        const [attacker, target] = SIDES[user].map(pick);
        const faults = Array.from({ length: 12 }, () => pick([0, 0, Math.ceil(40 * random())]));
        return run(
          pages[seat],
          `Object.assign(wire, { faults: [${faults.join(", ")}], lag: ${pick([0, 0, 30])} });
        let state = ${1 + Math.floor(random() * 2 ** 30)};
        CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
        await ${attacker}.attack({ target: ${target}, weapon: "Knife", times: ${pick([1, 2, 3, 3])} });`,
        );
      });
      await Promise.all(turns);

      const isSettled = async () => {
        const { attacks, lost } = await run(gm, READ);
        expect(attacks.map(({ defenses }) => defenses.length)).toEqual([1, 1, 1, 1]);
        expect(lost).toEqual(lossesFrom(attacks));
        return true;
      };
      await expect.poll(isSettled, { message: `round ${round}` }).toBe(true);
      await quiet(pages);
      await isSettled();

      // Both GMs undo every card, at once and in opposite orders. Nothing is applied again.
      const undo = (
        order,
      ) => `for (const { system, id } of game.messages.filter(({ system }) => system.plan?.blow)${order})
      { await system.undo(); await card(id).undoConsequences({ refund: true }); }`;
      await Promise.all([run(gm, undo("")), run(pages[1], undo(".reverse()"))]);
      await quiet(pages);
      for (const page of pages) {
        const whole = { lost: { mara: 0, rook: 0, one: 0, two: 0 }, actions: { mara: 3, rook: 3, one: 3, two: 3 } };
        await expect.poll(() => run(page, READ), { message: `round ${round}` }).toMatchObject(whole);
      }
      await run(gm, "await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
      await quiet(pages);
    }
  },
);
