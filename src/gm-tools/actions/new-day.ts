import type { Action } from "../../core/documents/action.ts";
import { membersAmong } from "../../core/documents/members.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { DAY } from "../../core/rules/time.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { dailyTraits } from "../../dark-fantasy/rules/moves/rest.ts";
import { type Passage, timeResolver } from "../documents/time-plan.ts";

/** A day passes without a rest, and each adventurer draws a daily trait. */
export default {
  id: "table.newDay",
  game: "",
  resolver: timeResolver,
  name: "TABLE.Party.newDay",
  icon: "fa-sun",
  byGM: true,
  options: ["actors"],

  prepare(_actor, { actors }) {
    const members = membersAmong(actors, Adventurer, "adventurer").filter(({ profile }) => profile.traits.length > 0);
    if (members.length === 0) throw new Refusal("TABLE.Why.noTraits");
    return {
      title: text("TABLE.Party.newDay"),
      seconds: DAY,
      members,
      nightly: ({ profile }) => ({ lotteries: [dailyTraits(profile)] }),
    };
  },
} satisfies Action<undefined, { actors: Actor.Implementation[] }, Passage>;
