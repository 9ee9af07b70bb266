import { reporting } from "../reporting.ts";
import { releaseOldClaims } from "./claims.ts";
import { isResponsibleFor } from "./users.ts";
import { changedActors } from "./world-actors.ts";

function syncAll(): void {
  for (const actor of changedActors()) if (isResponsibleFor(actor)) void reporting(() => actor.sync());
}

/** A client can go between an actor's update and the writes that follow it. The responsible user then finishes the job. */
export function keepActorsInSync(): void {
  Hooks.once("ready", () => {
    syncAll();
    void releaseOldClaims();
  });
  Hooks.on("userConnected", (_user, connected) => connected || syncAll());
}
