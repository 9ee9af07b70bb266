/* Each step holds for any dice, and applies its cards itself, since the world may not apply them at once. */
import { copyOf } from "../../../core/documents/catalog.ts";
import { AdventurerSheet } from "../../../dark-fantasy/apps/adventurer-sheet.ts";
import { rollDie } from "../../../dark-fantasy/documents/backgrounds.ts";
import { loadCreationOptions } from "../../../dark-fantasy/documents/creation-options.ts";
import { fillAdventurer } from "../../../dark-fantasy/documents/creation.ts";
import { complete } from "../../../dark-fantasy/rules/creation.ts";
import { eventually, present, same, within } from "../assertions.ts";
import { type CheckStep, requireWords } from "../context.ts";
import { packedItem } from "./content.ts";
import { UNBEATABLE } from "./data.ts";
import { windowAfter } from "./interface.ts";

/** A card that could not be read is drawn without the class of its game. */
async function drawn(card: ChatMessage.Implementation, gameClass: string): Promise<HTMLElement> {
  const body = within(await card.renderHTML(), `.dfs-card.${gameClass}`);
  requireWords(body);
  return body;
}

function cardOf({ id }: Actor.Implementation): ChatMessage.Implementation | undefined {
  return game.messages.contents.findLast(({ speaker }) => speaker.actor === id);
}

export const playSteps: Record<string, CheckStep> = {
  async creation(check) {
    const [hero, available] = [await check.actor("adventurer"), await loadCreationOptions()];
    await fillAdventurer(hero, { available, picks: complete(available.lists, { name: [check.name] }, rollDie) });
    const { background, talent, weapon } = hero.itemTypes;
    same([background.length, talent.length, weapon.length > 0, hero.psyche.names.length > 0], [1, 1, true, true]);
    await drawn(present(cardOf(hero), "summary"), "dfs-dark-fantasy");
  },

  async dialog(check) {
    const hero = await check.actor("adventurer");
    const sheet = await check.show(new AdventurerSheet({ document: hero }));
    const dialog = await windowAfter(check, "dfs-move-dialog", () => within(sheet, "[data-focus=roll-basic]").click());
    requireWords(dialog.element);
    within(dialog.element, "[type=submit]").click();
    await drawn(await eventually(() => cardOf(hero), "move"), "dfs-dark-fantasy");
  },

  async harm(check) {
    const hero = await check.actor("adventurer");
    await check.item(hero, copyOf(await packedItem("dark-fantasy-gear", "ration")));
    const { free } = hero.inventory;
    const card = await hero.suffer("wound");
    await card.system.apply();
    same({ wounds: hero.inventory.wounds, free: hero.inventory.free }, { wounds: 1, free: free - 1 });
    within(await drawn(card, "dfs-dark-fantasy"), "[data-card-action=undo]").click();
    await eventually(() => hero.inventory.wounds === 0, "undo");
  },

  async skirmish(check) {
    const [hero, target] = [await check.actor("adventurer", UNBEATABLE), await check.actor("foe")];
    const card = await hero.makeMove("attack", { target });
    await card.system.apply();
    same({ wounds: target.system.wounds.value }, { wounds: 1 });
    await card.system.undo();
    same({ wounds: target.system.wounds.value }, { wounds: 0 });
  },

  async duel(check) {
    const [mage, target] = [await check.actor("sorcerer"), await check.actor("sorcerer")];
    const card = await mage.attack({ target, modifier: 99 });
    same({ result: card.system.result }, { result: null });
    await card.system.defend();
    const totals = [card, ...card.answers].map(({ rolls }) => rolls[0]?.total ?? NaN);
    same({ result: card.system.result }, { result: Number(totals[0]) - Number(totals[1]) });
    await drawn(card, "dfs-sorcery");
    await card.system.apply();
    same({ dead: target.statuses.has("dead") }, { dead: true });
    await card.system.undo();
    same([target.tracks.physical.value, target.effects.size], [target.tracks.physical.max, 0]);
  },

  async spell(check) {
    const mage = await check.actor("sorcerer", { schools: { wards: "primary" } });
    const card = await mage.cast(await packedItem("sorcery-spells", "body-armor"), { modifier: 99 });
    await drawn(card, "dfs-sorcery");
    await card.system.apply();
    same([Object.keys(mage.lasting).length, mage.effects.size], [1, 1]);
    await card.system.undo();
    same([Object.keys(mage.lasting).length, mage.effects.size], [0, 0]);
  },
};
