import { openAction } from "../../core/apps/action-dialog.ts";
import { confirm } from "../../core/apps/dialogs.ts";
import { promptToGive } from "../../core/apps/trading.ts";
import { lightOf } from "../../core/models/light-field.ts";
import { text } from "../../core/rules/text.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import { droppedIds, isCarried } from "../documents/character-data.ts";
import { isUsable } from "../models/carried-models.ts";
import { itemEffectsOf } from "../models/item-effects-field.ts";
import { guardsAmong } from "../rules/inventory.ts";
import { isActive, isAimed } from "../rules/item-effects.ts";
import { HARMS } from "../rules/terms.ts";
import type { Thing } from "./things.ts";

/** A button in the toolbar of a selected thing. Its label is `DARK.Tool.<id>`. */
export interface Tool {
  id: string;
  icon: string;
  /** It changes nothing, so a viewer may use it. */
  view?: boolean;
  /** Missing for "move", which the sheet itself carries out. */
  run?(skipDialog: boolean): unknown;
}

const MOVE: Tool = { id: "move", icon: "up-down-left-right" };

async function destroy(item: Item.Implementation): Promise<void> {
  if (await confirm(text("DARK.Tool.delete"), text("DFS.Sheet.confirmDelete", { name: item.name })))
    await item.delete();
}

function open(item: Item.Implementation): Tool {
  return { id: "open", icon: "book-open", view: true, run: () => item.sheet?.render(true) };
}

function cast(actor: Adventurer, name: string): Tool {
  return {
    id: "cast",
    icon: "wand-sparkles",
    run: (skip) => openAction("darkFantasy.castSpell", actor, { item: name }, { skip }),
  };
}

/** Only gear that is aimed at someone has anything to ask. */
function use(actor: Adventurer, item: Item.Implementation): Tool {
  const asks = itemEffectsOf(item).some(isAimed);
  return {
    id: "use",
    icon: "hand-sparkles",
    run: (skip) => openAction("darkFantasy.use", actor, { item }, { skip: skip || !asks }),
  };
}

/** The roll spends a use of gear that only gives a second die, so Use would waste one. */
function offersUse(item: Item.Implementation): boolean {
  const effects = itemEffectsOf(item);
  return isUsable(item) && (effects.length === 0 || effects.some(isActive));
}

function gearTools(actor: Adventurer, item: Item.Implementation & { id: string }): Tool[] {
  if (droppedIds(actor).includes(item.id)) return [{ id: "pickUp", icon: "hand", run: () => actor.pickUp(item) }];
  const { gear } = actor.character;
  const sort = gear.find(({ key }) => key === item.id)?.sort;
  const guarding = guardsAmong(gear).includes(item.id);
  const tools = offersUse(item) ? [use(actor, item), MOVE] : [MOVE];
  const lit = lightOf(item)?.lit;
  if (lit !== undefined)
    tools.push({
      id: lit ? "putOut" : "light",
      icon: "fire",
      run: () => item.update({ system: { light: { lit: !lit } } }),
    });
  if (sort === "suit" || (sort === "shield" && !guarding)) {
    const id = sort === "shield" ? "ready" : guarding ? "takeOff" : "wear";
    tools.push({ id, icon: "shield-halved", run: () => actor.wear(item, !guarding) });
  }
  return [...tools, { id: "drop", icon: "arrow-down", run: () => actor.dropItem(item) }];
}

function studyTools(actor: Adventurer, item: Item.Implementation): Tool[] {
  const memorized = item.type === "spell" && actor.psyche.names.includes(item.name);
  return [
    ...(memorized ? [cast(actor, item.name)] : []),
    { id: "practice", icon: "dice", run: (skip) => openAction("darkFantasy.practice", actor, { item }, { skip }) },
    { id: "remember", icon: "brain", run: () => actor.remember(item) },
  ];
}

function itemTools(actor: Adventurer, item: Item.Implementation): Tool[] {
  const own = isCarried(item) ? gearTools(actor, item) : [];
  const givable = isCarried(item) && own[0]?.id !== "pickUp";
  return [
    ...own,
    ...(item.type === "skill" || item.type === "spell" ? studyTools(actor, item) : []),
    ...(givable ? [{ id: "give", icon: "hand-holding", run: () => promptToGive(actor, item) }] : []),
    open(item),
    { id: "post", icon: "comment", view: true, run: () => item.post() },
    { id: "delete", icon: "trash", run: () => destroy(item) },
  ];
}

export function toolsFor(actor: Adventurer, { kind, name, item, entry, key = "" }: Thing): Tool[] {
  const clear = (id: string): Tool => ({ id, icon: "xmark", run: () => actor.clear(key) });
  if (HARMS.some((harm) => harm === kind)) return [clear("remove")];
  if (kind === "give") return [{ id: "takeBack", icon: "rotate-left", run: () => actor.takeBack(key) }];
  if (!entry) return item ? itemTools(actor, item) : [];
  return [
    ...(kind === "spell" ? [cast(actor, name)] : []),
    MOVE,
    clear(kind === "quarry" ? "endHunt" : "clear"),
    ...(item ? [open(item)] : []),
  ];
}
