import { perform } from "../../core/documents/perform.ts";

/** The characters that players own. Until they own any, it is all of them. */
export function partyOf<Member extends Actor.Implementation>(type: abstract new (...args: never) => Member): Member[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  const all = actors.filter((actor): actor is Member => actor instanceof type);
  const played = all.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return (played.length > 0 ? played : all).toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export function awardXp(actors: Actor.Implementation[], amount: number): Promise<ChatMessage.Implementation> {
  return perform("sorcery.awardXp", undefined, { actors, amount });
}

export function startDay(actors: Actor.Implementation[]): Promise<ChatMessage.Implementation> {
  return perform("darkFantasy.startDay", undefined, { actors });
}
