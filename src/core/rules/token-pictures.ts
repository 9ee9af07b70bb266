/* The build draws each of the system's icons as three round tokens, one for each side. */

export const SIDES = ["hostile", "neutral", "friendly"] as const;
export type Side = (typeof SIDES)[number];

const OURS = new RegExp(`^(systems/dark-fantasy-sorcery)/(?:icons|tokens/(?:${SIDES.join("|")}))/([\\w-]+\\.svg)$`);

/** The token for a portrait and a disposition. A secret one looks neutral, and a user's own picture stays as it is. */
export function tokenPicture(portrait: string, disposition: number): string {
  return portrait.replace(OURS, `$1/tokens/${SIDES[disposition + 1] ?? "neutral"}/$2`);
}

/** A token's picture once its disposition has changed. A rim that was picked against the disposition is a disguise. */
export function pictureOnSide(picture: string, from: number, to: number): string {
  return tokenPicture(picture, from) === picture ? tokenPicture(picture, to) : picture;
}
