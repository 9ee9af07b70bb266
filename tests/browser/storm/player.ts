/** Runs in each page, and gives it `storm`: what a user does, and what the test reads. */
export function installPlayer() {
  const tokens = () => game.scenes.contents[0].tokens;
  const named = (name) => tokens().getName(name)?.actor ?? game.actors.getName(name);
  const everyone = () => [...game.actors, ...tokens().map(({ actor }) => actor)];
  const isCounted = ({ actor }) => /^(Tally|Mule|Dummy|Post)/.test(actor?.tableName ?? "");
  const [HEROES, MAGES] = [
    ["Maud", "Bo"],
    ["Ivy", "Zed", "Ghoul 1", "Ghoul 2"],
  ];
  const SPELLS = ["Bless", "Curse", "Body Armor", "Resize", "Summon item", "Time dilation"];

  /** Park and Miller's generator. */
  function generator(seed) {
    let state = seed;
    return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  }

  /** Choices are made before anything is done, so that a double click does the same thing twice. */
  function choose(random, name, given) {
    const pick = (list) => list[Math.floor(random() * list.length)];
    const upTo = (most) => 1 + Math.floor(random() * most);
    const mine = (names) => pick(names.map(named).filter(({ isOwner }) => isOwner));
    const [hero, mage] = [mine(HEROES), mine(MAGES)];
    const friend = HEROES.map(named).find((actor) => actor !== hero);
    const target = pick(MAGES.map(named).filter((actor) => actor !== mage));
    const cards = game.messages.filter(({ card, rows }) => card && !rows.some(isCounted)).slice(-12);
    const card = pick(cards.filter(({ rows }) => rows.some(({ actor }) => actor?.isOwner)));
    const asking = pick(cards.filter(({ system }) => system.resolution?.awaited.length > 0));
    const relic = pick(hero.possessions.filter((item) => item.name.startsWith("Relic")));
    const cells = ["physical", "athletics"];
    const call = (subject, method, ...args) => subject && (() => subject[method](...args));

    const actions = {
      challenge: () => call(hero, "challenge", { stat: pick(["might", "agility", "spirit"]) }),
      skirmish: () => call(hero, "makeMove", pick(["attack", "defend"]), { target: named(`Troll ${upTo(2)}`) }),
      recover: () => call(hero, "makeMove", pick(["nightsRest", "momentsRest", "tendWounds", "liftSpirits"])),
      clear: () =>
        call(hero, "clear", pick(["harm", "psyche"].flatMap((id) => Object.keys(hero.system.activeRecords(id))))),
      revive: () =>
        pick([
          call(hero, "toggleStatusEffect", "dead", { active: false }),
          async () => {
            if (mage.tracks.physical.value < 1) await mage.update({ "system.tracks.physical.value": 1 });
            await mage.toggleStatusEffect("dead", { active: false });
          },
        ]),
      shuffle: () => relic && call(hero, pick(["dropItem", "pickUp", "pickUp"]), relic),
      give: () => relic && call(hero, "give", relic, friend),
      takeBack: () => call(hero, "takeBack", pick(Object.keys(hero.system.gifts).slice(-2))),
      attack: () => call(mage, "attack", { target, type: pick(["fire", "slashing", "fear"]), bonus: upTo(15) }),
      group: () => call(mage, "rollAction", { cells, tn: 12, group: [target] }),
      cast: () => call(mine(MAGES.slice(0, 2)), "cast", pick(SPELLS), random() < 0.5 ? {} : { target }),
      hurt: () => call(mage, "takeDamage", upTo(30)),
      rest: () => call(mage, "rest", upTo(30)),
      dismiss: () => call(mage, "dismiss", pick(Object.keys(mage.lasting))),
      endScene: () => call(game.system.api, "endScene"),
      answer: () => asking && call(asking.system, asking.system.resolution.awaited[0].role),
      reroll() {
        const rolled = cards.findLast(({ roller, rolls }) => roller === mage && rolls.length > 0);
        const hasCharge = Object.values(mage.lasting).some(({ charges }) => charges?.kind === "reroll");
        if (!hasCharge) return call(mine(MAGES.slice(0, 2)), "cast", "Bless", { tier: 1 });
        return rolled && call(mage, "reroll", rolled);
      },
      apply: () => call(card?.system, "apply"),
      undo: () => call(card?.system, "undo"),
      click() {
        const buttons = ["choose", "revise", "undo"].map((action) => `[data-card-action=${action}]`).join();
        const button = pick([...document.querySelectorAll(`#chat [data-message-id="${card?.id}"] :is(${buttons})`)]);
        return call(button, "click");
      },

      bar: () => call(mage, "modifyTokenAttribute", "tracks.physical", upTo(40) - 20, true, true),
      status: () => call(mage, "toggleStatusEffect", pick(["poison", "unconscious", "dead"])),
      effect() {
        const own =
          mage.effects.find(({ name }) => name === "Mighty") ?? (random() < 0.5 && pick(mage.effects.contents));
        const changes = [{ key: "system.chart.physical", mode: 2, value: "1" }];
        return own
          ? call(own, "delete")
          : call(mage, "createEmbeddedDocuments", "ActiveEffect", [{ name: "Mighty", changes }]);
      },
      hide: () =>
        game.user.isGM && call(tokens().getName(pick(["Ghoul 2", "Troll 2"])), "update", { hidden: random() < 0.5 }),
      deleteCard: () => call(pick(cards.filter(({ isOwner, type }) => isOwner && type !== "transfer")), "delete"),
      /** A guest arrives, is given something, passes it on, and is deleted. */
      guest() {
        const guest = game.actors.getName("Guest");
        const token = (holder) => holder.possessions.find((item) => item.name.startsWith("Token of"));
        if (!guest) return game.user.isGM && call(Actor, "create", { name: "Guest", type: "adventurer" });
        if (guest.isOwner && token(guest)) return call(guest, "give", token(guest), hero);
        return game.user.isGM && random() < 0.4
          ? call(guest, "delete")
          : token(hero) && call(hero, "give", token(hero), guest);
      },
      ambush() {
        if (!game.user.isGM) return call(mage, "attack", { target: named("Hooded stranger") });
        return pick([
          call(named(pick(["Secret lurker", "Hooded stranger"])), "attack", { target: named("Ivy") }),
          call(game.actors.getName("Secret lurker"), "attack", { target: named("Zed") }),
          call(hero, "makeMove", "attack", { target: named("Secret leech") }),
          call(named("Hooded stranger"), "addEffect", { name: "Calm" }),
        ]);
      },
      countTyped: () => call(named("Tally"), "update", { "system.tracks.social.value": given.amount }),
      countDamage: () => call(named(given.on), "takeDamage", given.amount, { track: "mental" }),
      countEffect: () =>
        call(named("Tally"), "addEffect", { name: "Pace", scope: "walk", amount: given.amount, duration: "forever" }),
      countFatigue: () => call(named("Mule"), "suffer", "fatigue"),
      countWound: () => call(hero, "makeMove", "attack", { target: named(given.on), modifier: 20 }),
      countApply: () => call(game.messages.get(given.about).system, "apply"),
      countUndo: () => call(game.messages.get(given.about).system, "undo"),
    };
    return actions[name]();
  }

  async function outcomeOf(run) {
    try {
      const result = await Promise.race([run(), wire.death]);
      return wire.isDead ? { end: "cut" } : { end: "done", card: result?.id };
    } catch (error) {
      return { end: error.reason ? "refused" : "failed", message: error.message, stack: error.stack };
    }
  }

  globalThis.storm = {
    /** Starts a round's actions all at once, and gives the outcome of each click. */
    async play({ seed, actions, faults, lag, mode }) {
      const modes = document.querySelector("select[aria-label='Roll mode']");
      modes.selectedIndex = mode;
      modes.dispatchEvent(new Event("change", { bubbles: true }));
      const random = generator(seed);
      CONFIG.Dice.randomUniform = generator(seed + 1);
      Object.assign(wire, { faults, lag });
      const played = actions.map(async (action) => {
        const run = choose(random, action.name, action);
        const clicks = run ? Array.from({ length: action.clicks }, () => outcomeOf(run)) : [];
        return (await Promise.all(clicks)).map((outcome) => ({ ...action, ...outcome }));
      });
      return (await Promise.all(played)).flat();
    },

    /** The cards that touch a counted actor, as they were posted. */
    countedCards: () =>
      game.messages.contents.flatMap(({ id, rows }) => {
        const row = rows.find(isCounted);
        if (!row) return [];
        const { kind, data } = row.consequence;
        return { id, gauge: `${row.actor.tableName} ${kind}`, amount: data.amount ?? data.modifiers?.[0].amount ?? 1 };
      }),

    /** What the counted actors' sheets show. */
    gauges() {
      const lost = ({ tracks: { mental } }) => mental.max - mental.value;
      const paces = Object.values(named("Tally").lasting).map(({ modifiers }) => modifiers[0].amount);
      return {
        ...Object.fromEntries(["Tally", "Dummy", "Dummy 1", "Dummy 2"].map((id) => [`${id} damage`, lost(named(id))])),
        ...Object.fromEntries(
          ["Post", "Post 1", "Post 2"].map((id) => [`${id} foeWounds`, named(id).system.wounds.value]),
        ),
        "Tally bestow": paces.reduce((a, b) => a + b, 0),
        "Mule harm": named("Mule").inventory.fatigue,
      };
    },

    typed: () => named("Tally").tracks.social.value,

    /** The name of each Item that someone has, or can take back. */
    holdings: () =>
      game.actors.contents.flatMap((actor) => [...actor.items, ...actor.openGifts].map(({ name }) => name)),

    /** Actors whose stored data is not what their sheets show. */
    untrue: () =>
      everyone().flatMap((actor) => {
        const numbers = ({ tracks = {}, wounds, endurance, xp }) =>
          JSON.stringify([[...Object.values(tracks), wounds, endurance].map((one) => [one?.value, one?.max]), xp]);
        const [stored, shown] = [numbers(actor.toObject().system), numbers(actor.system)];
        const receipts = Object.keys(actor.system.receipts).length;
        return [
          ...(stored === shown ? [] : [`stores ${stored} and shows ${shown}`]),
          ...(actor.items.size === actor.possessions.length ? [] : ["keeps an Item that is gone"]),
          ...(receipts <= 120 ? [] : [`has ${receipts} receipts`]),
        ].map((fault) => `${actor.tableName} ${fault}`);
      }),

    /** What this player's screen holds that is not theirs to see. */
    leaks() {
      const chat = document.querySelector("#chat");
      const hidden = game.messages.filter(({ isContentVisible }) => !isContentVisible);
      const results = hidden.flatMap(({ id }) => {
        const body = chat.querySelector(`[data-message-id="${id}"] .message-content`)?.textContent ?? "";
        return body.match(/Success|Failure|Drawback|\b(Hit|Miss)\b|\dd6/) ?? [];
      });
      const texts = [
        chat.innerHTML,
        document.querySelector("#notifications").innerHTML,
        JSON.stringify(previewScrollingTexts),
      ];
      return [...results, ...(texts.join().match(/.{0,60}Secret.{0,60}/g) ?? [])];
    },

    /** Actors whose statuses or Active Effects do not match their data. */
    outOfStep: () =>
      everyone().flatMap((actor) => {
        const sorted = (list) => [...new Set(list)].toSorted((a, b) => a.localeCompare(b)).join();
        const shown = actor.effects.contents.flatMap(
          ({ flags, statuses }) => flags[game.system.id]?.lasting ?? [...statuses],
        );
        const due = [...actor.dueStatuses, ...Object.keys(actor.lasting ?? {})];
        return sorted(shown) === sorted(due) ? [] : `${actor.tableName} shows ${sorted(shown)} for ${sorted(due)}`;
      }),

    view: () => ({
      actors: everyone().map((actor) => [actor.toObject(), actor.vitals, actor.inventory, actor.psyche]),
      cards: game.messages.map(({ id, rows = [], system }) => [id, system.result, rows.map(({ state }) => state)]),
    }),
  };
}
