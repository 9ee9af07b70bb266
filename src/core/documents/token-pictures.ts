import { pictureOnSide, tokenPicture } from "../rules/token-pictures.ts";

interface Pictured {
  disposition: number;
  texture: { src?: string | null };
}

const SRC = "texture.src";

/** Has an update that changes a token's disposition change its rim too. `prefix` leads to the token in `changes`. */
export function followSide({ disposition, texture }: Pictured, changes: object, prefix = ""): void {
  const { getProperty, setProperty } = foundry.utils;
  const picture = (getProperty(changes, prefix + SRC) as string | undefined) ?? texture.src ?? "";
  const side = (getProperty(changes, `${prefix}disposition`) as number | undefined) ?? disposition;
  const next = pictureOnSide(picture, disposition, side);
  if (next !== picture) setProperty(changes, prefix + SRC, next);
}

/** Foundry passes a new portrait on only to a token with the default picture. Here any of the system's gives way. */
export function followPortrait({ img, prototypeToken: token }: Actor.Implementation, changes: Actor.UpdateData): void {
  const path = `prototypeToken.${SRC}`;
  const src = token.texture.src ?? "";
  const isOurs = tokenPicture(src, 1) !== tokenPicture(src, -1);
  if (isOurs && changes.img && changes.img !== img && !foundry.utils.hasProperty(changes, path))
    foundry.utils.setProperty(changes, path, tokenPicture(changes.img, token.disposition));
  followSide(token, changes, "prototypeToken.");
}
