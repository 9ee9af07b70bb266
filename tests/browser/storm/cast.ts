/**
 * Runs on the GM's page. The storm keeps its own count for Tally, Mule and the tokens of Dummy and Post, so only
 * the cards that it counts may touch them. Anything can happen to the others.
 */
export async function makeCast(relics) {
  const all = (keys, value) => Object.fromEntries(keys.split(" ").map((key) => [key, value]));
  const make = (name, type, player, system = {}) =>
    Actor.create({ name, type, system, ownership: player ? { [game.users.getName(player).id]: 3 } : {} });
  const hero = {
    stats: all("might agility intellect spirit", 2),
    traits: { virtue: "Brave", vice: "Greedy", oddity: "Jaded" },
  };
  const mage = {
    chart: { ...all("mental spiritual social providential sorcery", 3), physical: 1 },
    schools: all("augmentation elemental wards conjuring manifestation", "primary"),
  };

  for (const [seat, name] of ["Maud", "Bo"].entries()) {
    const actor = await make(name, "adventurer", `player${seat + 1}`, hero);
    const own = relics.filter((_, index) => index % 2 === seat);
    await actor.createEmbeddedDocuments("Item", [
      ...own.map((relic) => ({ name: relic, type: "gear" })),
      { name: `Token of ${name}`, type: "gear", system: { pocket: true } },
      ...[1, 2, 3].map(() => ({ name: "Ration", type: "gear", system: { category: "ration", pocket: true } })),
    ]);
  }
  await make("Ivy", "sorcerer", "player1", mage);
  await make("Zed", "sorcerer", "player2", mage);
  // Its receipts are nearly at their limit, so that even a short storm compacts them.
  const tally = await make("Tally", "sorcerer", "player1");
  const receipt = (n) => ({
    actor: tally.uuid,
    card: `old${n}`,
    time: n + 1,
    order: n + 1,
    note: { key: "DFS.Card.apply" },
  });
  await tally.update({
    "system.receipts": Object.fromEntries(Array.from({ length: 95 }, (_, n) => [`old${n}-0`, receipt(n)])),
  });
  await make("Mule", "adventurer", "player2", { extraSlots: 20 });

  const bases = { Dummy: "creature", Post: "foe", Ghoul: "creature", Troll: "foe" };
  for (const [name, type] of Object.entries(bases)) {
    const base = await make(name, type);
    for (const number of [1, 2]) {
      const token = await base.getTokenDocument({ name: `${name} ${number}` });
      await game.scenes.contents[0].createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }

  // No player may ever read "Secret".
  const secrets = [
    [await make("Secret lurker", "creature"), { hidden: true }],
    [await make("Secret leech", "foe"), { hidden: true }],
    [await make("Secret duke", "sorcerer", "", mage), { name: "Hooded stranger" }],
  ];
  for (const [actor, changes] of secrets) {
    await game.scenes.contents[0].createEmbeddedDocuments("Token", [
      (await actor.getTokenDocument(changes)).toObject(),
    ]);
  }
}
