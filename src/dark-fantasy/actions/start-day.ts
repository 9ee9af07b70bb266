import type { Action } from "../../core/documents/action.ts";
import { membersAmong } from "../../core/documents/members.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { Adventurer } from "../documents/adventurer.ts";
import type { MovePlan } from "../documents/resolution.ts";
import { dailyTraits } from "../rules/moves/rest.ts";

/** Draws each adventurer's daily trait. */
export default {
  id: "darkFantasy.startDay",
  game: "darkFantasy",
  name: "TABLE.Party.newDay",
  icon: "trait",
  byGM: true,
  options: ["actors"],
  prepare(_actor, { actors }) {
    const members = membersAmong(actors, Adventurer, text("TABLE.Command.adventurer")).filter(
      ({ profile }) => profile.traits.length > 0,
    );
    if (members.length === 0) throw new Refusal("TABLE.Why.noTraits");
    const lotteries = members.map(({ profile, asTarget: to }) =>
      dailyTraits(profile).map((trait) => ({ ...trait, to })),
    );
    return { lotteries, asked: members, appliesTo: members };
  },
} satisfies Action<undefined, { actors: Actor.Implementation[] }, MovePlan>;
