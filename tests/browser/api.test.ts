import { describe, expect, test } from "vitest";
import { CORES, openTable } from "../support/table.ts";
import { loadRolls, makeFoe, makeHero } from "./support/dark-fantasy.ts";

describe.each(CORES)("the API on v%i", (core) => {
  test("an action resolves to its card, applied, with a roll that survives storage", async () => {
    const table = await openTable(core);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await makeHero(gm, { stats: { intellect: 2 }, items: ["Literacy"], remember: ["Literacy"] });
    await player.waitForFunction(() => game.actors.getName("Hero")?.psyche.names.length);
    await loadRolls(player, [5, 2, 8, 7]);
    const made = await player.evaluate(async () => {
      const hero = game.actors.getName("Hero");
      const { id } = await hero.challenge({ stat: " Intellect", skill: "literacy " });
      return { id, inventory: hero.inventory, psyche: hero.psyche };
    });
    expect(made.inventory).toEqual({ capacity: 5, free: 5, fatigue: 0, wounds: 0 });
    expect(made.psyche).toEqual({ capacity: 7, free: 5, stress: 1, trauma: 0, names: ["Literacy"] });

    await gm.waitForFunction((id) => game.messages.has(id), made.id);
    const seen = await gm.evaluate((id) => {
      const [roll] = game.messages.get(id).rolls;
      return [
        roll.constructor.name,
        roll.total,
        roll.outcome,
        game.system.api.odds.challenge({ stat: 2, skilled: true }),
      ];
    }, made.id);
    expect(seen).toEqual([
      "ChallengeRoll",
      7,
      "mixed",
      { success: 1579 / 2304, mixed: 570 / 2304, failure: 155 / 2304 },
    ]);
  });

  test("bad input rejects with its cause, and changes nothing", async () => {
    const table = await openTable(core);
    const gm = await table.join("gm");
    await makeHero(gm, { items: ["Stealth", "Mace", "Shield", "Rope"], suffer: ["fatigue"] });
    await makeHero(gm, { name: "Other", owner: "player2", items: ["Nature"] });
    await makeFoe(gm, "Wolf", 1);
    const player = await table.join("player1");
    const { errors, unchanged } = await player.evaluate(async () => {
      const [hero, other] = ["Hero", "Other"].map((name) => game.actors.getName(name));
      const [stealth, mace, shield, rope] = ["Stealth", "Mace", "Shield", "Rope"].map((name) =>
        hero.items.getName(name),
      );
      await hero.dropItem(shield);
      await hero.dropItem(rope);
      const snapshot = () => JSON.stringify([game.messages.size, game.actors.map((actor) => actor.toObject())]);
      const before = snapshot();
      const calls = [
        hero.challenge({ stat: "luck" }),
        hero.challenge({ stat: "might", skill: "Stealth" }),
        hero.suffer("curse"),
        hero.makeMove("dance"),
        hero.makeMove("attack", { stat: "agility" }),
        hero.makeMove("attack", { target: "Wolf" }),
        hero.makeMove("attack", { target: hero }),
        hero.makeMove("momentsRest", { skill: "Juggling" }),
        hero.makeMove("train", { item: stealth }),
        hero.makeMove("train", { item: mace }),
        hero.remember(mace),
        hero.remember(other.items.getName("Nature")),
        hero.remember(),
        hero.give(mace, hero),
        hero.moveItem(mace, 9),
        hero.moveItem(rope, 3),
        hero.wear(shield),
        hero.wear(shield, "yes"),
        hero.takeBack("nothing"),
        hero.moveEntry("nothing", 0),
        hero.clear("nothing"),
        hero.challenge("might"),
        hero.challenge({ stats: "might" }),
        hero.makeMove("nightsRest", { modifier: 0.5 }),
        other.challenge(),
        other.suffer("wound"),
        game.system.api.createAdventurer(),
        Promise.try(() => game.system.api.odds.challenge({ stat: "two" })),
      ];
      const settled = await Promise.allSettled(calls);
      return { errors: settled.map(({ reason }) => reason?.message), unchanged: snapshot() === before };
    });
    const causes = [
      "not “luck”",
      "“Stealth” is not a Skill in the Psyche",
      "not “curse”",
      "not “dance”",
      "cannot be made with Agility",
      "must be an adventurer or a foe",
      "with themselves",
      "No ration is carried",
      "Stealth is already known",
      "“Mace” is not a Skill or Talent",
      "“Mace” is not one of this character's Skills or Spells",
      "Hero does not have Nature",
      "needs an item",
      "or another character or opponent",
      "from 0 to 4, not “9”",
      "Rope does not fit in slot 4",
      "Shield is not being carried",
      "true or false, not “yes”",
      "“nothing” is not a gift",
      "“nothing” is not a harm or a Psyche entry",
      "“nothing” is not a harm or a Psyche entry",
      "must be an object, not “might”",
      "no option “stats”",
      "not “0.5”",
      "You do not own Other",
      "You do not own Other",
      "may not create actors",
      "not “two”",
    ];
    expect(errors).toEqual(causes.map((cause) => expect.stringContaining(cause)));
    expect(unchanged).toBe(true);
  });
});
