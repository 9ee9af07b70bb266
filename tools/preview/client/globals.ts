import { ACTIVE_EFFECT_MODES, DICE_ROLL_MODES } from "../common/constants.ts";
import * as constants from "../common/constants.ts";
import { only } from "../common/generation.ts";
import { commonApi } from "../common/index.ts";
import { strict } from "../common/strict.ts";
import { address } from "./address.ts";
import { ActorSheetV2 } from "./applications/actor-sheet.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { detaching } from "./applications/detached.ts";
import { DocumentSheetV2 } from "./applications/document-sheet.ts";
import { DragDrop } from "./applications/drag-drop.ts";
import { EnrichedContentElement } from "./applications/enrichers.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { ItemSheetV2 } from "./applications/item-sheet.ts";
import { ProseMirrorElement } from "./applications/prose-mirror.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { TextEditor } from "./applications/text-editor.ts";
import { tooltip } from "./applications/tooltip.ts";
import { canvas, scrollingTexts } from "./canvas.ts";
import { CONFIG, configureDocument } from "./config.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm } from "./dice/terms.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { Adventure } from "./documents/adventure.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Collection } from "./documents/collection.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { Document } from "./documents/document.ts";
import { DocumentEmbedElement } from "./documents/embed.ts";
import { Item } from "./documents/item.ts";
import { Macro } from "./documents/macro.ts";
import { AmbientLightDocument, NoteDocument, WallDocument } from "./documents/placeables.ts";
import { Folder, JournalEntry, JournalEntryPage, Setting } from "./documents/plain-documents.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { game, session } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { keybindings, MODIFIER_KEYS } from "./keybindings.ts";
import { settings } from "./settings.ts";
import { ActiveEffectConfig } from "./shell/effect-sheet.ts";
import { JournalEntrySheet } from "./shell/journal-sheet.ts";
import { AdventureImporter, RollTableSheet } from "./shell/viewers.ts";
import { TokenRuler } from "./token-ruler.ts";
import { ui } from "./ui.ts";

const documents = {
  ActiveEffect,
  Actor,
  Adventure,
  AmbientLightDocument,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  NoteDocument,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
  WallDocument,
};

/** Publishes the emulated API under Foundry's global names. */
export function installGlobals(): void {
  const common = commonApi(address.core);
  const { ACTIVE_EFFECT_MODES: _effects, DICE_ROLL_MODES: _rolls, ...current } = constants;
  const { ACTIVE_EFFECT_SHOW_ICON, ACTIVE_EFFECT_DURATION_UNITS, ACTIVE_EFFECT_EXPIRY_EVENTS, ...shared } = current;
  const CONST = strict("CONST", {
    ...shared,
    ...only(13, { ACTIVE_EFFECT_MODES, DICE_ROLL_MODES }),
    ...only(14, { ACTIVE_EFFECT_SHOW_ICON, ACTIVE_EFFECT_DURATION_UNITS, ACTIVE_EFFECT_EXPIRY_EVENTS }),
  });
  const applications = strict("foundry.applications", {
    api: strict("foundry.applications.api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
    apps: strict("foundry.applications.apps", {
      DocumentSheetConfig: strict("DocumentSheetConfig", DocumentSheetConfig),
    }),
    sheets: strict("foundry.applications.sheets", { ActorSheetV2, ItemSheetV2 }),
    handlebars: strict("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
    ux: strict("foundry.applications.ux", { DragDrop, FormDataExtended, TextEditor }),
    instances,
  });
  Object.assign(common.abstract, { Document });
  Object.assign(common.utils, { Collection, fromUuid, fromUuidSync });
  const foundry = strict("foundry", {
    ...common,
    CONST,
    applications,
    canvas: strict("foundry.canvas", {
      placeables: strict("foundry.canvas.placeables", {
        tokens: strict("foundry.canvas.placeables.tokens", { TokenRuler }),
      }),
    }),
    helpers: strict("foundry.helpers", {
      interaction: strict("foundry.helpers.interaction", {
        KeyboardManager: strict("KeyboardManager", { MODIFIER_KEYS }),
      }),
    }),
    documents: strict("foundry.documents", documents),
    dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { Die, NumericTerm, OperatorTerm }) }),
  });
  Object.assign(game, { settings, keybindings, tooltip });
  Object.assign(globalThis, documents, {
    foundry,
    game,
    ui,
    canvas,
    previewScrollingTexts: scrollingTexts,
    previewCounts: session.counts,
    CONFIG,
    CONST,
    Hooks,
    Handlebars,
    Roll,
    fromUuid,
    fromUuidSync,
  });

  for (const documentClass of Object.values(documents)) configureDocument(documentClass);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(Adventure, "core", AdventureImporter);
  DocumentSheetConfig.registerSheet(RollTable, "core", RollTableSheet);
  Object.assign(ApplicationV2.prototype, only(14, detaching));
  customElements.define("document-embed", DocumentEmbedElement);
  customElements.define("enriched-content", EnrichedContentElement);
  customElements.define("prose-mirror", ProseMirrorElement);
}
