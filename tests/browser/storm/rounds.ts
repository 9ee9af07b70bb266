export const USERS = ["gm", "gm2", "player1", "player2"];

/** How often each action comes up. */
const WEIGHTS = {
  challenge: 3,
  skirmish: 3,
  recover: 2,
  clear: 2,
  revive: 1,
  shuffle: 1,
  give: 4,
  takeBack: 1,
  attack: 4,
  group: 1,
  cast: 4,
  hurt: 2,
  rest: 2,
  dismiss: 1,
  endScene: 1,
  answer: 6,
  reroll: 3,
  apply: 9,
  undo: 5,
  click: 4,
  bar: 2,
  status: 3,
  effect: 2,
  hide: 1,
  deleteCard: 2,
  guest: 2,
  ambush: 3,
  countDamage: 14,
  countEffect: 2,
  countFatigue: 2,
  countWound: 3,
  countApply: 6,
  countUndo: 6,
};
const DECK = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

const ownersOf = (name) => ["gm", "gm2", ...({ Tally: ["player1"], Mule: ["player2"] }[name] ?? [])];

/** Deals rounds of actions and faults from a seed. */
export function dealer(seed) {
  let state = 1 + ((seed * 2_654_435) % 2_147_483_646);
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const upTo = (most) => 1 + Math.floor(random() * most);
  const fault = () => (random() < 0.05 ? "refuse" : pick([0, 0, upTo(40)]));

  function deal(cards) {
    const name = pick(DECK);
    const action = { name, clicks: random() < 0.15 ? 2 : 1, amount: upTo(9), user: pick(USERS) };
    if (name === "countWound") return [{ ...action, on: `Post ${upTo(2)}` }];
    if (name === "countApply" || name === "countUndo") {
      const card = pick(cards);
      if (!card) return [];
      const users = new Set([1, 2].map(() => pick(ownersOf(card.gauge.split(" ")[0]))));
      return [...users].map((user) => ({ ...action, about: card.id, user }));
    }
    const on = {
      countDamage: pick(["Tally", "Tally", "Tally", "Dummy 1", "Dummy 2"]),
      countEffect: "Tally",
      countFatigue: "Mule",
    }[name];
    return [on ? { ...action, on, user: pick(ownersOf(on)) } : action];
  }

  return {
    random,

    /** What each user does in a round, and what their connection does to it. With `cut`, one client dies. */
    round({ size, cards, cut }) {
      const actions = Array.from({ length: size }, () => deal(cards)).flat();
      const victim = cut && pick(actions).user;
      // One user types a number while the others' cards compact that actor's receipts.
      actions.push({ name: "countTyped", clicks: 1, amount: upTo(29), user: pick(ownersOf("Tally")) });
      return USERS.map((user) => {
        const faults = Array.from({ length: 12 }, fault);
        if (user === victim) faults[upTo(4) - 1] = pick(["cut", "cutAfter"]);
        const own = actions.filter((action) => action.user === user);
        // The GM must be able to see the cards that are counted.
        const isCounted = own.some(({ name }) => /^count(Damage|Effect|Fatigue|Wound)/.test(name));
        const mode = isCounted ? 0 : pick([0, 1, 2, 3]);
        return {
          seed: upTo(2 ** 30),
          actions: own,
          mode,
          faults,
          lag: pick([0, 0, upTo(30)]),
          reloads: user === victim,
        };
      });
    },
  };
}
