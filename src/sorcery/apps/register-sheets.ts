import { registerPartials } from "../../core/apps/templates.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { addBuilderButton } from "./builder-button.ts";
import { CreatureSheet } from "./creature-sheet.ts";
import { initiativeCard } from "./initiative-card.ts";
import { SorceryItemSheet } from "./item-sheet.ts";
import { SorcererSheet } from "./sorcerer-sheet.ts";
import { SpellSheet } from "./spell-sheet.ts";

const PARTS = [
  "budgets",
  "chart",
  "concept",
  "condition",
  "figures",
  "head",
  "history",
  "items",
  "list",
  "locations",
  "pages",
  "race",
  "schools",
  "state",
];

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "SORCERY.title" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, SorcererSheet, { ...options, types: ["sorcerer"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CreatureSheet, { ...options, types: ["creature"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, SorceryItemSheet, {
    ...options,
    types: ["race", "knack", "flaw", "equipment", "damageType"],
  });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, SpellSheet, { ...options, types: ["sorcerySpell"] });
  registerPartials(["ladder", "outcome", "words"].map((part) => `sorcery/spell/${part}`));
  registerPartials(PARTS.map((part) => `sorcery/sheet/${part}`));
  CONFIG.DFS.cardViews.initiative = initiativeCard;
  Hooks.on("renderActorDirectory", (_directory, element) => addBuilderButton(element));
}
