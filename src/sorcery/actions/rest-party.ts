import type { SorceryAction } from "../documents/prepared-action.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { draft } from "../rules/consequences/index.ts";
import { partyMembers } from "./shared/party.ts";

/** A sorcerer's rest has no choices, so nobody is asked. */
const restParty: SorceryAction<{ actors: Actor.Implementation[] }, SorceryActor | undefined> = {
  id: "sorcery.restParty",
  game: "sorcery",
  name: "TABLE.Party.rest",
  icon: "fa-bed",
  byGM: true,
  options: ["actors"],

  prepare(_actor, { actors }) {
    const members = partyMembers(actors);
    const drafts = members.map(({ participant }) => draft(participant, "rest", { nights: 1 }));
    return { drafts, called: members, appliesTo: members };
  },
};

export default restParty;
