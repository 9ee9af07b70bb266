/** A Dark Fantasy action lists its Challenges. Each turns its outcome into consequences. */
const keepWatch = {
  id: "campfire-actions.keepWatch",
  game: "darkFantasy",
  name: "CAMPFIRE.keepWatch.name",
  rule: "CAMPFIRE.keepWatch.rule",
  icon: "fa-eye",
  button: 100,
  options: [],
  prepare: () => ({
    challenges: [
      {
        stat: "spirit",
        resolve: ({ outcome }) => [
          ...(outcome === "failure" ? [] : [{ kind: "relieve", data: { harm: "stress", count: 1 } }]),
          ...(outcome === "success" ? [] : [{ kind: "harm", data: { harms: ["fatigue"] } }]),
        ],
      },
    ],
  }),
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
        above: [{ kind: "heal", data: { amount: 5, track: "mental", care: "medicine" } }],
        below: [{ kind: "damage", data: { amount: 2, track: "mental" } }],
      },
    },
  }),
};

Hooks.once("init", () => {
  for (const action of [keepWatch, meditate]) CONFIG.DFS.actions[action.id] = action;
});
