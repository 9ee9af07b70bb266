import { reporting } from "../reporting.ts";
import { LedgerActor } from "./ledger-actor.ts";
import { isResponsibleFor } from "./users.ts";
import { everyActor } from "./world-actors.ts";

function syncAll(): void {
  for (const actor of everyActor()) {
    if (actor instanceof LedgerActor && isResponsibleFor(actor)) void reporting(() => actor.sync());
  }
}

/** A client can go between an actor's update and the effects that show it. The responsible user then finishes the job. */
export function keepStatusesInSync(): void {
  Hooks.once("ready", syncAll);
  Hooks.on("userConnected", (_user, connected) => connected || syncAll());
  // Disabling an effect can change a maximum, and with it a state.
  Hooks.on("updateActiveEffect", ({ parent }, _changes, _options, userId) => {
    if (userId === game.userId && parent instanceof LedgerActor) void reporting(() => parent.sync());
  });
}
