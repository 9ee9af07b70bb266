import { membersAmong } from "../../core/documents/members.ts";
import { requireGM } from "../../core/documents/users.ts";
import { wholeNumber } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { Sorcerer } from "../documents/sorcerer.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { AWARD_LIMITS } from "../rules/advancement.ts";
import { draft } from "../rules/consequences/index.ts";

const awardXp: SorceryAction<{ actors: Actor.Implementation[]; amount: number }, SorceryActor | undefined> = {
  id: "sorcery.awardXp",
  game: "sorcery",
  name: "TABLE.Party.xpTitle",
  icon: "fa-star",
  byGM: true,
  options: ["actors", "amount"],

  prepare(_actor, options) {
    requireGM();
    const members = membersAmong(options.actors, Sorcerer, "sorcerer");
    const amount = wholeNumber(options.amount, AWARD_LIMITS, text("TABLE.Party.xpEach"));
    return {
      plan: { subtitle: text("TABLE.Party.xpAmount", { amount }) },
      drafts: members.map(({ participant }) => draft(participant, "award", { amount })),
      called: members,
      appliesTo: members,
    };
  },
};

export default awardXp;
