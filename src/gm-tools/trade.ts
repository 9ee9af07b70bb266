import type { LedgerActor } from "../core/documents/ledger-actor.ts";
import { isMarkedDefeated } from "../core/documents/targets.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { ContainerSheet, keepContainersCurrent } from "./apps/container-sheet.ts";
import { transferCard } from "./apps/transfer-card.ts";
import { Container } from "./documents/container.ts";
import { hasFallen, isFighting } from "./documents/encounter.ts";
import { hasLoot, leaveLoot } from "./documents/loot.ts";
import { mayDealWith, sharersFor } from "./documents/transfers.ts";
import { models } from "./models/index.ts";

/** The tracker's own mark counts too, since a GM may use nothing else. */
function mayLoot(actor: LedgerActor): boolean {
  return (
    game.user.isGM &&
    !actor.pack &&
    isFighting(actor) &&
    (hasFallen(actor) || isMarkedDefeated(actor)) &&
    hasLoot(actor)
  );
}

async function loot(actor: LedgerActor): Promise<void> {
  await (await leaveLoot(actor))?.sheet?.render(true);
}

export function registerTrade(): void {
  Object.assign(CONFIG.Actor.dataModels, models.Actor);
  Object.assign(CONFIG.Actor.trackableAttributes, { container: { bar: [], value: [] } });
  CONFIG.DFS.actorClasses.container = Container;
  CONFIG.DFS.cardViews.transfer = transferCard;
  CONFIG.DFS.trade = { mayDealWith, sharersFor, mayLoot, loot };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, ContainerSheet, {
    types: ["container"],
    makeDefault: true,
    label: "TYPES.Actor.container",
  });
  keepContainersCurrent();
}
