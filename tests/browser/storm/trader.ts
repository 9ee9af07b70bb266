/** Runs on the GM's page. Everything that can change hands exists from the start. */
export async function makeMarket() {
  const make = (name, type, player, system, items) =>
    Actor.create({ name, type, system, items, ownership: player ? { [game.users.getName(player).id]: 3 } : {} });
  const gear = (name, system = {}) => ({ name, type: "gear", system: { price: 4, ...system } });
  const equipment = (name, system = {}) => ({ name, type: "equipment", system: { price: 6, ...system } });
  const book = [gear("Tome", { category: "book" }), { name: "Hush", type: "spell" }];

  const maud = await make("Maud", "adventurer", "player1", { extraSlots: 20 }, [gear("Pouch", { coins: 40 }), ...book]);
  await make("Bo", "adventurer", "player2", { extraSlots: 20 }, [gear("Relic")]);
  await make("Ivy", "sorcerer", "player1", { money: 50 }, [equipment("Dart", { quantity: 5, spends: "quantity" })]);
  await make("Zed", "sorcerer", "player2", { money: 9 }, []);
  const chest = await make("Chest", "container", "", { open: true, money: 60 }, [
    gear("Cup", { coins: 7 }),
    gear("Torch", { quantity: 4 }),
    equipment("Flare", { quantity: 3 }),
  ]);
  const stock = [gear("Rope", { quantity: 6 }), equipment("Vest", { quantity: 6 }), gear("Crown")];
  await make("Shop", "container", "", { open: true, shop: true, money: 500 }, stock);

  const opponents = [
    await make("Bandit", "foe", "", { money: 11 }, [gear("Axe"), gear("Sock", { coins: 3 })]),
    await make("Thug", "creature", "", { money: 13 }, [equipment("Bat")]),
  ];
  for (const base of [...opponents, ...opponents])
    await game.scenes.contents[0].createEmbeddedDocuments("Token", [(await base.getTokenDocument()).toObject()]);

  // Their receipts are nearly at the limit, so that even a short storm compacts them.
  for (const actor of [maud, chest]) {
    const receipt = (n) => ({
      actor: actor.uuid,
      card: `old${n}`,
      time: n + 1,
      order: n + 1,
      note: { key: "DFS.Card.apply" },
    });
    await actor.update({
      "system.receipts": Object.fromEntries(Array.from({ length: 97 }, (_, n) => [`old${n}-0`, receipt(n)])),
    });
  }
}

/** Runs in each page, and gives it `market`: what a user does, and what the test reads. */
export function installTrader() {
  const named = (name) => game.actors.getName(name);
  const opponents = () =>
    game.scenes.contents[0].tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor);
  /** An opponent in the sidebar is only the pattern for its tokens. */
  const everyone = () => [...game.actors.filter(({ prototypeToken }) => prototypeToken.actorLink), ...opponents()];

  /** Choices are made before anything is done, so that a double click does the same thing twice. */
  function choose(name, random) {
    const pick = (list) => list[Math.floor(random() * list.length)];
    const amount = 1 + Math.floor(random() * 12);
    const characters = ["Maud", "Bo", "Ivy", "Zed"].map(named);
    const me = pick(characters.filter(({ isOwner }) => isOwner));
    const friend = characters.find((other) => other !== me && other.type === me.type);
    const box = pick(game.actors.filter(({ type, system }) => type === "container" && !system.shop));
    const shop = named("Shop");
    const type = me.type === "sorcerer" ? "equipment" : "gear";
    const itemOf = (holder) => pick(holder.possessions.filter((item) => item.type === type));
    const some = random() < 0.5 ? { quantity: 1 } : {};
    const cards = game.messages.filter((message) => message.type === "transfer").slice(-10);
    const card = pick(cards.filter(({ ownRows }) => ownRows.length > 0));
    const giver = pick(everyone().filter(({ isOwner, openGifts }) => isOwner && openGifts.length > 0));
    const call = (subject, method, ...args) => subject && args.every(Boolean) && (() => subject[method](...args));
    const { isGM } = game.user;

    return {
      take: () => call(box, "take", itemOf(box), me, some),
      put: () => call(me, "give", itemOf(me), box, some),
      give: () => call(me, "give", itemOf(me), friend, some),
      buy: () => call(shop, "take", itemOf(shop), me),
      sell: () => call(me, "give", itemOf(me), shop, some),
      pay: () => call(me, "pay", amount, pick([friend, box])),
      draw: () => call(box, "pay", amount, me),
      split: () => call(pick([me, box]), "split", amount),
      loot: () => isGM && call(game.system.api, "leaveLoot", pick(opponents())),
      shut: () => isGM && call(named("Chest"), "update", { "system.open": random() < 0.75 }),
      apply: () => call(card?.system, "apply"),
      undo: () => call(card?.system, "undo"),
      takeBack: () => call(giver, "takeBack", giver && pick(giver.openGifts).key),
      deleteCard: () => call(pick(cards.filter(({ isOwner }) => isOwner)), "delete"),
    }[name]();
  }

  async function outcomeOf(name, run) {
    try {
      await Promise.race([run(), wire.death]);
      return { name, end: wire.isDead ? "cut" : "done" };
    } catch (error) {
      return { name, end: error.reason ? "refused" : "failed", message: error.message };
    }
  }

  globalThis.market = {
    /** Starts a round's actions all at once, and gives the outcome of each click. */
    play({ seed, actions, faults, lag }) {
      let state = seed;
      const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
      Object.assign(wire, { faults, lag });
      return Promise.all(
        actions.flatMap(({ name, clicks }) => {
          const run = choose(name, random);
          return run ? Array.from({ length: clicks }, () => outcomeOf(name, run)) : [];
        }),
      );
    },

    /** Takes back whatever is under way. The second link of a purchase reopens the first. */
    async takeAllBack() {
      for (let giver; (giver = everyone().find(({ openGifts }) => openGifts.length > 0));)
        await giver.takeBack(giver.openGifts.at(-1).key);
    },

    /** The money, and the quantity of each Item, as a module would read them from stored data. */
    totals() {
      const totals = { money: 0 };
      for (const { system, items } of everyone().map((actor) => actor.toObject())) {
        totals.money += system.money ?? 0;
        for (const { name, system: own } of items) {
          totals.money += own.coins ?? 0;
          // Whoever gets coins and has no purse is given one.
          if (name !== "Purse") totals[name] = (totals[name] ?? 0) + (own.quantity ?? 1);
        }
      }
      return totals;
    },
  };
}
