import { registerPartials } from "../core/apps/templates.ts";
import { registerActions } from "../core/documents/action.ts";
import { actionCard } from "./apps/card/action-card.ts";
import { outsideCard } from "./apps/card/outside.ts";
import { keepMapButtonsCurrent } from "./apps/card/map-buttons.ts";
import { keepCurrent } from "./apps/keep-current.ts";
import { registerSheets } from "./apps/register-sheets.ts";
import { registerTokenBars } from "./apps/token-bars.ts";
import { registerTokenRuler } from "./apps/token-ruler.ts";
import { ActionRoll } from "./dice/action-roll.ts";
import { registerRounds, SorceryCombat, SorceryCombatant } from "./documents/combat.ts";
import { Creature } from "./documents/creature.ts";
import { registerQuickCombat } from "./documents/quick-combat.ts";
import { Sorcerer } from "./documents/sorcerer.ts";
import { registerTicks } from "./documents/ticks.ts";
import { sorceryGame } from "./game.ts";
import { models } from "./models/index.ts";
import { AFFLICTION_ICONS } from "./rules/afflictions.ts";
import { CONSEQUENCE_TYPES } from "./rules/consequences/index.ts";
import { TRAITS } from "./rules/terms.ts";
import { registerSettings } from "./settings.ts";

const STATUS_ICONS = {
  unconscious: "systems/dark-fantasy-sorcery/icons/knocked-out-stars.svg",
  decomposed: "systems/dark-fantasy-sorcery/icons/carrion.svg",
  bones: "systems/dark-fantasy-sorcery/icons/ribcage.svg",
  ashes: "systems/dark-fantasy-sorcery/icons/dust-cloud.svg",
  burning: AFFLICTION_ICONS.burning,
  infected: "systems/dark-fantasy-sorcery/icons/virus.svg",
  stabilized: "systems/dark-fantasy-sorcery/icons/bandage-roll.svg",
  fear: "systems/dark-fantasy-sorcery/icons/terror.svg",
  disease: AFFLICTION_ICONS.disease,
  poison: AFFLICTION_ICONS.poison,
  possessed: "systems/dark-fantasy-sorcery/icons/puppet.svg",
};

function registerDocuments(): void {
  Object.assign(CONFIG.Actor.dataModels, models.Actor);
  Object.assign(CONFIG.Item.dataModels, models.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, models.ChatMessage);
  Object.assign(CONFIG.DFS.actorClasses, { sorcerer: Sorcerer, creature: Creature });
  const trackable = { bar: TRAITS.map((trait) => `tracks.${trait}`), value: [] };
  Object.assign(CONFIG.Actor.trackableAttributes, { sorcerer: trackable, creature: trackable });
  CONFIG.Dice.rolls.push(ActionRoll);

  CONFIG.Combat.documentClass = SorceryCombat;
  CONFIG.Combatant.documentClass = SorceryCombatant;
  registerRounds();
  registerTicks();
  registerQuickCombat();
  for (const [id, img] of Object.entries(STATUS_ICONS))
    CONFIG.DFS.statuses[id] = { name: `SORCERY.Status.${id}`, img, actorTypes: Object.keys(models.Actor) };
}

function registerApps(): void {
  registerSheets();
  registerTokenBars();
  registerTokenRuler();

  const partials = ["actions", "effects", "spells", "ongoing", "icon", "terms", "calls"];
  registerPartials(partials.map((partial) => `sorcery/play/${partial}`));
  CONFIG.DFS.cardViews.action = { ...actionCard, ...outsideCard };
  keepCurrent();
  keepMapButtonsCurrent();
}

export function registerSorcery(): void {
  CONFIG.DFS.games.sorcery = sorceryGame;
  CONFIG.DFS.consequenceTypes.sorcery = { ...CONSEQUENCE_TYPES };
  registerActions(import.meta.glob("./actions/*.ts", { eager: true }));
  registerSettings();
  registerDocuments();
  registerApps();
}
