import type { Data } from "../edit.ts";
import { tokenPicture } from "../token-pictures.ts";

/** A prototype token, or a placed one, which has no `appendNumber`. */
export interface OldToken {
  actorLink?: boolean;
  appendNumber?: boolean;
  lockRotation?: boolean;
  disposition: number;
  texture: { src?: string | null };
  sight: { enabled?: boolean; range?: number | null };
}

/**
 * The changes that give a token of format 1 its type's defaults. Art other than the portrait may be meant to turn, and
 * sight that is off although it has a range was switched off by hand, so those stay.
 */
export function tokenUpgrade(token: OldToken, portrait: string, defaults: Data): Data {
  const { texture, sight } = token;
  const src = texture.src ?? "";
  const round = tokenPicture(src, token.disposition);
  const isSquare = round !== src && src.includes("/icons/");
  return {
    ...(isSquare && { texture: { src: round } }),
    ...(!token.lockRotation && (isSquare || src === portrait) && { lockRotation: true }),
    ...(defaults["sight.enabled"] === true && !sight.enabled && !sight.range && { sight: { enabled: true } }),
    ...(defaults.appendNumber === true && token.appendNumber === false && !token.actorLink && { appendNumber: true }),
  };
}
