import { lightOf } from "../models/light-field.ts";
import { reporting } from "../reporting.ts";
import { followSide } from "./token-pictures.ts";

export function keepTokensCurrent(): void {
  Hooks.on("preUpdateToken", (token, changes) => followSide(token, changes));
  // An unlinked token's sheet shows its stance.
  Hooks.on("updateToken", (token, changes) => {
    if (!token.actorLink && ("disposition" in changes || "flags" in changes)) token.actor?.render();
  });
  // A new token takes on its actor's light or charm. Building an unlinked token's actor is slow, so that needs a reason.
  Hooks.on("createToken", (token, _options, userId) => {
    if (
      userId === game.userId &&
      (token.actorLink || token.baseActor?.items.some((item) => lightOf(item)?.lit === true))
    )
      void reporting(() => token.actor?.sync());
  });
}
