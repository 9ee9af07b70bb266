/** A Dark Fantasy action lists its Challenges. Each turns its outcome into consequences. */
const keepWatch = {
  id: "campfire-actions.keepWatch",
  game: "darkFantasy",
  name: "CAMPFIRE.keepWatch.name",
  rule: "CAMPFIRE.keepWatch.rule",
  icon: "fa-eye",
  button: 100,
  options: [],
  prepare(actor) {
    if (actor.psyche.stress === 0) throw new game.system.api.Refusal("CAMPFIRE.keepWatch.noStress");
    return {
      challenges: [
        {
          stat: "spirit",
          resolve: ({ outcome }) => [
            ...(outcome === "failure" ? [] : [{ kind: "relieve", data: { harm: "stress", count: 1 } }]),
            ...(outcome === "success" ? [] : [{ kind: "harm", data: { harms: ["fatigue"] } }]),
          ],
        },
      ],
    };
  },
};

/** A Sorcery action names its dice and its TN, and lists the consequences of a result above, at or below zero. */
const meditate = {
  id: "campfire-actions.meditate",
  game: "sorcery",
  name: "CAMPFIRE.meditate.name",
  rule: "CAMPFIRE.meditate.rule",
  icon: "fa-spa",
  button: 100,
  rolls: true,
  options: [],
  prepare: (actor, options) => ({
    pools: [actor.pool(["spiritual", "mental"], options)],
    plan: {
      tn: 9,
      outcomes: {
        above: [{ kind: "campfire-actions.calm", data: { amount: 4 } }],
        below: [{ kind: "damage", data: { amount: 2, track: "mental" } }],
      },
    },
  }),
};

/** A type of consequence works out its change from the actor. This one leaves the writing to the system's `heal`. */
const calm = {
  shape: (data) => Number.isInteger(data?.amount) && data.amount >= 0,
  describe: ({ amount }) => ({ key: "CAMPFIRE.calm", data: { amount } }),
  choices(state, { amount }, key) {
    const healing = { amount: amount + state.chart.spiritual, track: "mental", care: "medicine" };
    return CONFIG.DFS.consequenceTypes.sorcery.heal.choices(state, healing, key);
  },
};

Hooks.once("init", () => {
  CONFIG.DFS.consequenceTypes.sorcery["campfire-actions.calm"] = calm;
  for (const action of [keepWatch, meditate]) CONFIG.DFS.actions[action.id] = action;
});
