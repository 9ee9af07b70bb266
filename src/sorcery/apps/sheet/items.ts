import { translate } from "../../../core/language.ts";
import { text } from "../../../core/rules/text.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { EquipmentModel } from "../../models/item-models.ts";
import { rankMeaning } from "./chart.ts";

function gearOf({ damageType, armor, protection, equipped, quantity, light, spends, shots, parent }: EquipmentModel) {
  return {
    isWeapon: damageType !== "",
    reloads: damageType !== "" && spends === "shots" && shots.value < shots.max,
    protects: armor > 0 || Object.values(protection).some((value) => value > 0) || parent.effects.size > 0,
    equipped,
    lightSwitch: light.kind && quantity > 0 && (light.lit && equipped ? "putOut" : "light"),
    counted: quantity !== 1 || spends === "quantity",
    quantity,
  };
}

/** For `sheet/items.hbs`: an actor's Items of one type. */
export function itemsContext(actor: SorceryActor, type: "knack" | "flaw" | "equipment", budgets: object[] = []) {
  const rows = actor.possessions
    .filter((item) => item.type === type)
    .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
    .map(({ id, uuid, name, img, tags, system }) => ({
      itemId: id,
      uuid,
      name,
      img,
      tags: tags.slice(1).map(translate),
      ...(system instanceof EquipmentModel && gearOf(system)),
    }));
  const rank = actor.model.chart.wealth;
  const wealth =
    type === "equipment" && translate(text("DFS.Trade.wealth", { rank, sum: rankMeaning("wealth", rank) }));
  return { section: type, budgets, rows, wealth };
}
