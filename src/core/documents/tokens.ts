import { translate } from "../language.ts";
import { clipped, numberAmong } from "../rules/names.ts";
import { text } from "../rules/text.ts";

type Token = TokenDocument.Implementation;

/** Foundry also lists previews and deleted tokens as an actor's (foundryvtt/foundryvtt#14559). */
export function isPlaced(token: Token): boolean {
  return token.parent?.tokens.get(token.id ?? "") === token;
}

export function isOnViewedScene({ parent }: Token): boolean {
  return parent === canvas.scene;
}

/** An actor's tokens, linked or not: those on the viewed scene, or else those on any other. */
export function tokensOf(actor: Actor.Implementation): Token[] {
  if (actor.pack) return [];
  const all = actor.token ? [actor.token] : actor.getDependentTokens().filter(isPlaced);
  return all.some(isOnViewedScene) ? all.filter(isOnViewedScene) : all;
}

/** An unlinked token's name, with a number if others on its scene have the same name. */
export function numberedName(token: Token): string {
  const name = clipped(token.name);
  const namesakes = token.parent?.tokens.filter((other) => !other.actorLink && other.name === token.name) ?? [];
  const number = numberAmong(token, namesakes);
  return number ? translate(text("DFS.Name.numbered", { name, number })) : name;
}
