import { clipped, numberAmong, withNumber } from "../rules/names.ts";
import { SYSTEM_ID } from "../system.ts";

type Token = TokenDocument.Implementation;

/** Foundry also lists previews and deleted tokens as an actor's (foundryvtt/foundryvtt#14559). */
export function isPlaced(token: Token): boolean {
  return token.parent?.tokens.get(token.id ?? "") === token;
}

/** A combatant whose unlinked token has been deleted answers with the sidebar's actor, who is not the one who fought. */
export function isPresent({ tokenId, token, actor }: Combatant.Implementation): boolean {
  return !tokenId || Boolean(token ?? actor?.prototypeToken.actorLink);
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

const unnumbered = ({ name }: Token): string => name.replace(/ \(\d+\)$/, "");

/** An unlinked token's name, with a number if others on its scene have the same name. Foundry's own can repeat in a copy. */
export function numberedName(token: Token): string {
  const kin = token.parent?.tokens.filter((other) => !other.actorLink && unnumbered(other) === unnumbered(token)) ?? [];
  const namesakes = kin.filter(({ name }) => name === token.name);
  const number = numberAmong(token, namesakes) && numberAmong(token, kin);
  return number ? withNumber(clipped(unnumbered(token)), number) : clipped(token.name);
}

/**
 * Overrides one field of an actor's tokens on every scene, or gives it back where `valueFor` is null. Each token keeps
 * what it had in a flag, which the same update writes. Resolves to whether it wrote.
 */
export async function imposeOnTokens(
  actor: Actor.Implementation,
  flag: string,
  field: "disposition" | "light",
  valueFor: (token: Token) => unknown,
): Promise<boolean> {
  const path = `flags.${SYSTEM_ID}.${flag}`;
  let wrote = false;
  for (const token of actor.allTokens.filter(({ isOwner }) => isOwner)) {
    const imposed = valueFor(token);
    const before = foundry.utils.getProperty(token, path) as { imposed: unknown; natural: unknown } | null | undefined;
    if (JSON.stringify(before?.imposed ?? null) === JSON.stringify(imposed)) continue;
    const natural = before?.natural ?? token._source[field];
    const changes: object = { [field]: imposed ?? natural, [path]: imposed === null ? null : { imposed, natural } };
    // Foundry cleans the data that it is given in place, and the flag must keep what was asked for.
    if (await token.update(foundry.utils.deepClone(changes))) wrote = true;
  }
  return wrote;
}
