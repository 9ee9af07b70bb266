import { quoted } from "../rules/input.ts";
import { Refusal } from "../rules/text.ts";

/** The most actors that one card can be for. */
export const PARTY_LIMIT = 50;

/** Checks the list of actors that one card is for. */
export function listed<Listed>(actors: Listed[]): Listed[] {
  if (!Array.isArray(actors) || actors.length === 0) throw new Refusal("TABLE.Why.nobody");
  if (actors.length > PARTY_LIMIT) throw new Refusal("ACTION.Why.tooMany", { limit: PARTY_LIMIT });
  return [...new Set(actors)];
}

/** The same, for a list that may hold only one class of actor. */
export function membersAmong<Member extends Actor.Implementation>(
  actors: unknown[],
  type: abstract new (...args: never) => Member,
  who: string,
): Member[] {
  return listed(actors).map((actor) => {
    if (actor instanceof type && !actor.pack) return actor;
    throw notMember(actor, who);
  });
}

/** `who` picks the sentence that asks for another kind of actor. */
export function notMember(actor: unknown, who: string): Refusal {
  return new Refusal(`TABLE.For.${who}.notMember`, { value: quoted(actor instanceof Actor ? actor.name : actor) });
}
