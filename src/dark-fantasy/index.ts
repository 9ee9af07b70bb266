import { registerPartials } from "../core/apps/templates.ts";
import { buttonsOf, type Game, registerActions } from "../core/documents/action.ts";
import { quickCards } from "../core/documents/quick-combat.ts";
import { reporting } from "../core/reporting.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { AdventurerSheet, keepSheetsCurrent } from "./apps/adventurer-sheet.ts";
import { addBuilderButton } from "./apps/builder-button.ts";
import { FoeSheet } from "./apps/foe-sheet.ts";
import { DarkFantasyItemSheet } from "./apps/item-sheet.ts";
import { moveCard } from "./apps/move-card.ts";
import { MoveDialog } from "./apps/move-dialog.ts";
import { summaryCard } from "./apps/summary-card.ts";
import { ChallengeRoll } from "./dice/challenge-roll.ts";
import { Adventurer } from "./documents/adventurer.ts";
import { Foe, FOE_BAR } from "./documents/foe.ts";
import { quickMoves } from "./documents/quick-moves.ts";
import { moveCardData, moveDice, moveOptionsOf, type PreparedMove, prepareMove } from "./documents/resolution.ts";
import { replaceCounterWounds } from "./documents/threats.ts";
import { models } from "./models/index.ts";
import { CONSEQUENCE_TYPES } from "./rules/consequences/index.ts";
import { moveLink } from "./rules/links.ts";
import { DARK_FANTASY } from "./rules/terms.ts";
import { registerSettings } from "./settings.ts";

function registerDocuments(): void {
  Object.assign(CONFIG.Actor.dataModels, models.Actor);
  Object.assign(CONFIG.Item.dataModels, models.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, models.ChatMessage);
  Object.assign(CONFIG.DFS.actorClasses, { adventurer: Adventurer, foe: Foe });
  Object.assign(CONFIG.Actor.trackableAttributes, {
    adventurer: { bar: ["body", "mind"], value: [] },
    foe: { bar: [FOE_BAR, "wounds"], value: [] },
  });

  CONFIG.Dice.rolls.push(ChallengeRoll);
  CONFIG.DFS.consequenceTypes[DARK_FANTASY] = { ...CONSEQUENCE_TYPES };
  CONFIG.DFS.statuses.broken = {
    name: "DARK.Fate.broken.name",
    img: "systems/dark-fantasy-sorcery/icons/screaming.svg",
    actorTypes: ["adventurer"],
  };
  quickCards.move = quickMoves;
  Hooks.on("createChatMessage", (message) => void reporting(() => replaceCounterWounds(message)));
}

const darkFantasy: Game<PreparedMove> = {
  actorTypes: ["adventurer"],
  whoActs: "adventurer",
  get link() {
    return moveLink(buttonsOf(DARK_FANTASY));
  },
  optionsOf: moveOptionsOf,
  prepare: prepareMove,
  dice: moveDice,
  card: moveCardData,
  openDialog: (action, actor, preset, opening) => new MoveDialog(action, actor as Adventurer, preset).open(opening),
};

function registerApps(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "DARK.title" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, AdventurerSheet, { ...options, types: ["adventurer"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, FoeSheet, { ...options, types: ["foe"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, DarkFantasyItemSheet, {
    ...options,
    types: Object.keys(models.Item),
  });

  const sheetParts = ["rail", "header", "grid", "shelf", "thing", "toolbar"];
  registerPartials(["dark-fantasy/icon", ...sheetParts.map((part) => `dark-fantasy/adventurer/${part}`)]);
  Object.assign(CONFIG.DFS.cardViews, { move: moveCard, summary: summaryCard });
  Hooks.on("renderActorDirectory", (_directory, element) => addBuilderButton(element));
  keepSheetsCurrent();
}

export function registerDarkFantasy(): void {
  registerSettings();
  registerDocuments();
  CONFIG.DFS.games[DARK_FANTASY] = darkFantasy;
  registerActions(import.meta.glob("./actions/*.ts", { eager: true }));
  registerApps();
}
