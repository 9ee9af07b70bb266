/* The races and forgeries that the storm meets only by chance, each staged. */
import { describe, expect, test } from "vitest";
import { CORES } from "../support/table.ts";
import { polled, post, racing, run, seat } from "./support/cast.ts";
import { expectText } from "./support/dark-fantasy.ts";
import { cardById } from "./support/sorcery.ts";
import { planFaults, quiet } from "./support/wire.ts";

describe.each(CORES)("faults on v%i", (core) => {
  test("statuses and effects catch up with a refused write, a race and a client that dies", async () => {
    const [gm, player] = await seat(core, "player1");
    await planFaults(player, 0, 0, "refuse");
    const blow = await post(player, "ivy.takeDamage(30)");
    expect(await run(player, "return statuses()")).toEqual(["unconscious"]);

    await racing(player, [0], `await card("${blow}").undo()`, async () => {
      await polled(gm, "hp()").toBe(30);
      await run(gm, `await card("${blow}").apply()`);
    });
    await polled(gm, "[hp(), statuses()]").toEqual([0, ["unconscious"]]);
    await run(player, `await card("${blow}").undo()`);

    const drug = await post(player, `ivy.addEffect({ name: "Drug", amount: 1 })`);
    await racing(player, [0], `await card("${drug}").undo()`, async () => {
      await polled(gm, "ivy.lasting").toEqual({});
      await run(gm, `await card("${drug}").apply()`);
    });
    await quiet([gm, player]);
    expect(await run(gm, "return [Object.keys(ivy.lasting).length, ivy.effects.size]")).toEqual([1, 1]);

    await run(gm, `await ivy.update({ "system.lasting.byMacro": Object.values(ivy.lasting)[0] })`);
    expect(await run(gm, "return ivy.effects.size")).toBe(2);

    await planFaults(player, 0, "cutAfter");
    await run(player, "void ivy.takeDamage(31)");
    await polled(gm, "statuses()").toContain("unconscious");
  });
});

describe.each(CORES)("faults on v%i", (core) => {
  test("two blows at once, after healed damage was undone, each count once", async () => {
    const [gm, player] = await seat(core, "player1");
    const wound = await post(gm, "ivy.takeDamage(10)");
    const rest = await post(gm, "ivy.rest(10)");
    await run(gm, `await card("${wound}").undo()`);
    await quiet([gm, player]);
    let second = "";
    await racing(player, [0], "await ivy.takeDamage(3)", async () => (second = await post(gm, "ivy.takeDamage(4)")));
    await polled(gm, "hp()").toBe(23);
    await run(gm, `await card("${second}").undo(); await card("${rest}").undo()`);
    expect(await run(gm, "return hp()")).toBe(27);
  });

  test("folding loses no damage, and no gift", async () => {
    const [gm, player] = await seat(core, "player1");
    // A hundred receipts, each for a point of damage, from just now.
    const fill = (actor, deltas) => `{
      const keys = Array.from({ length: 100 }, (_, n) => "old-" + n);
      const lost = ${deltas} ? [{ counter: "mental", scope: "actor", amount: 1 }] : [];
      const receipt = (n) => ({ actor: ${actor}.uuid, card: "old" + n, time: first + n, order: n + 1, note: { key: "DFS.Card.apply" }, deltas: lost });
      const receipts = Object.fromEntries(keys.map((key, n) => [key, receipt(n)]));
      await ${actor}.update({ system: { receipts, counters: { mental: { scope: "actor", totals: {}, edits: {} } } } });
    }`;
    const gift = await post(player, "maud.give(maud.items.getName('Relic'), bo)");
    await quiet([gm, player]);
    await run(
      gm,
      `const first = game.messages.get("${gift}").stamp.time + 1; ${fill("ivy", true)} ${fill("bo", false)}
      await new Promise((done) => setTimeout(done, 120));`,
    );
    await quiet([gm, player]);
    await racing(player, [0], "await ivy.takeDamage(1)", () =>
      run(gm, "await ivy.takeDamage(1); await ivy.takeDamage(1)"),
    );
    await polled(gm, "[hp(), ivy.tracks.mental.value, ivy.system.foldedUntil > 0]").toEqual([27, -70, true]);

    await run(gm, `await bo.suffer("stress")`);
    await expectText(cardById(gm, gift), "too old to apply or undo");
    await run(player, `await maud.takeBack("${gift}-0")`);
    expect(await run(player, "return maud.possessions.map(({ name }) => name)")).toEqual(["Relic"]);
  });

  test("an Undo of a gift that is refused, or meets an Apply, loses no Item", async () => {
    const [gm, player] = await seat(core, "player2");
    const gift = await post(gm, "maud.give(maud.items.getName('Relic'), bo)");
    await quiet([gm, player]);
    await planFaults(player, 0, "refuse");
    await expect(run(player, `await card("${gift}").undo()`)).rejects.toThrow("Injected failure");
    expect(await run(player, "return bo.items.size")).toBe(1);

    // The GM's Apply waits for its turn, while the receiver's Item is still to be deleted.
    let applying = Promise.resolve<unknown>("");
    await racing(player, [0, 0], `await card("${gift}").undo()`, async () => {
      await polled(gm, "bo.possessions.length").toBe(0);
      applying = run(gm, `await card("${gift}").apply()`);
    });
    await applying;
    await polled(gm, "[maud.items.size, bo.items.size]").toEqual([0, 1]);
  });

  test("a hand-made card changes nobody, and breaks no other card", async () => {
    const [gm, forger] = await seat(core, "player2");
    const attack = await post(gm, `ivy.attack({ target: zed })`);
    const spell = await post(gm, `ivy.cast("Bless", { tier: 3, allow: true })`);
    await run(gm, `await card("${spell}").undo()`);
    await quiet([gm, forger]);
    const before = await run(gm, "return game.actors.map((actor) => actor.toObject())");

    const unreadable = await run(
      forger,
      `const plans = [
        {}, { title: null }, { title: "x", calls: 5 }, { title: "x", calls: [null] }, { title: "x", actor: { name: {} } },
        { title: "x", reply: { role: "exchange", of: ivy.uuid }, actor: zed.participant, spell: {} },
        { title: "x", reply: { role: "defend" }, actor: zed.participant, tn: 0, blow: {} },
      ];
      const { rolls } = game.messages.get("${attack}");
      const sources = plans.map((plan) => ({ type: "action", rolls, system: { actor: zed.uuid, answers: "${attack}", plan } }));
      return (await ChatMessage.createDocuments(sources)).map(({ id }) => id);`,
    );
    for (const id of unreadable) await expectText(cardById(gm, id), "This cannot be read");
    await expectText(cardById(gm, attack), "Defend");

    const forged = await post(
      forger,
      `ChatMessage.create({ type: "action", system: { actor: ivy.uuid, plan: { title: "Gift", icon: "fa-gift" }, consequences: [
        [ivy, "damage", { amount: -50, track: "physical" }],
        [ivy, "damage", { amount: 1e300, track: "physical" }],
        [ivy, "damage", { amount: 1, track: "physical.deltas.x" }],
        [ivy, "damage", { amount: 1, track: "physical", location: "head.value" }],
        [ivy, "heal", { amount: "9", track: "physical", care: "sorcery" }],
        [ivy, "mark", { status: "dead" }],
        [ivy, "award", { amount: 0.5 }],
        [ivy, "bestow", { name: "Hex", modifiers: 7 }],
        [ivy, "begin", { name: null }],
        [ivy, "constructor", {}],
        [maud, "harm", { harms: ["stats.might"] }],
        [maud, "relieve", { harm: "wound", count: -1 }],
        [maud, "remember", { thought: { kind: "trauma", name: "Joy", source: "" } }],
        [{ uuid: ivy.uuid + ".Token.x" }, "damage", { amount: 1, track: "physical" }],
      ].map(([{ uuid }, kind, data]) => ({ actor: uuid, name: "Anyone", kind, data })) } })`,
    );
    await expectText(cardById(gm, forged), "The card’s data is not valid");
    await run(gm, `await card("${forged}").apply()`);

    // A well-made one waits for its owner, and an answer that nobody asked for does not apply what was undone.
    await run(
      forger,
      `const consequences = [{ actor: ivy.uuid, name: "Ivy", kind: "damage", data: { amount: 5, track: "physical" } }];
      const { rolls } = game.messages.get("${spell}");
      for (const { uuid: actor } of [ivy, zed]) {
        for (const role of ["defend", "reroll"]) {
          const plan = { title: "Answer", icon: "fa-dice", reply: { role } };
          const made = await ChatMessage.create({ type: "action", rolls, system: { actor, answers: "${spell}", plan, consequences } });
          await made.system.apply().catch(() => {});
        }
      }`,
    );
    await expect(run(forger, `await ivy.update({ "system.xp": 1 })`)).rejects.toThrow("lacks permission");
    await quiet([gm, forger]);
    expect(await run(gm, "return game.actors.map((actor) => actor.toObject())")).toEqual(before);

    await run(forger, `await card("${attack}").defend()`);
    await polled(gm, `card("${attack}").result`).toBe(0);
  });
});

test.each(CORES)("an effect that is deleted by hand returns if its record cannot be ended, on v%i", async (core) => {
  const [gm] = await seat(core);
  await run(gm, `await ivy.addEffect({ name: "Calm" })`);
  await planFaults(gm, 0, "refuse");
  expect(await run(gm, "return refusal(ivy.effects.contents[0].delete())")).toContain("Injected");
  await polled(gm, "[Object.keys(ivy.lasting).length, ivy.effects.size]").toEqual([1, 1]);
});
