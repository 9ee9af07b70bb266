/* The list of Active Effects that every actor and Item sheet has: `core/active-effects.hbs` and its buttons. */
import { isLedgerActor } from "../documents/ledger-actor.ts";
import { statusShownBy } from "../documents/statuses.ts";
import { adding, changesOf, type EffectChange, endOf, timeLeft } from "../effect-versions.ts";
import { signed, translate } from "../language.ts";
import { affectedModelOf, type EffectKeys } from "../models/affected-model.ts";
import { clickActions, reporting } from "../reporting.ts";
import { isOperation, numberIn } from "../rules/adjustment.ts";
import { valueAt } from "../rules/edit.ts";
import { quoted, tidy } from "../rules/input.ts";
import { type Phrase, text } from "../rules/text.ts";
import { MINUTE, spanOf } from "../rules/time.ts";
import { ask, confirm } from "./dialogs.ts";

type Effect = ActiveEffect.Implementation;
type Holder = Actor.Implementation | Item.Implementation;

export interface EffectSheet {
  document: Holder;
  isEditable: boolean;
  /** The numbers that a new effect is offered, and that have names in the list. */
  effectKeys: EffectKeys;
  /** More that have names in the list: those that its loot would change for another holder. */
  lootKeys?: EffectKeys;
}

const ICON = "systems/dark-fantasy-sorcery/icons/aura.svg";

/** An effect that only shows a status or a lasting effect is left out, since the sheet shows that in its own place. */
function listed(holder: Holder): Effect[] {
  if (holder instanceof Item) return holder.effects.contents;
  const statuses = isLedgerActor(holder) ? holder.dueStatuses : [];
  const isShown = (effect: Effect): boolean =>
    effect.parent === holder &&
    (statuses.includes(statusShownBy(effect)) || !!affectedModelOf(holder)?.isShownBy(effect));
  return [...holder.allApplicableEffects()].filter((effect) => changesOf(effect).length > 0 || !isShown(effect));
}

function describe({ key, type, value }: EffectChange, keys: EffectKeys): Phrase {
  const what = Object.entries(keys).find(([path]) => key === `system.${path}`)?.[1].label;
  const number = numberIn(value);
  const data = { what: what ?? key, value: quoted(number ?? value) };
  if (!isOperation(type) || (number === undefined && (!what || data.value.includes("@"))))
    return text("DFS.Effects.Does.other", data);
  if (number === undefined) return text("DFS.Effects.Does.nothing", data);
  if (type !== "add" && type !== "subtract") return text(`DFS.Effects.Does.${type}`, data);
  return text("DFS.Effects.Does.add", { ...data, value: signed(type === "add" ? number : -number) });
}

/** Why an effect does not count. */
function obstacleTo(effect: Effect): Phrase {
  const item = effect.parent instanceof Item ? effect.parent : undefined;
  const actor = item?.actor;
  if (effect.disabled) return text("DFS.Effects.Why.off");
  if (item && !effect.transfer) return text("DFS.Effects.Why.notLent");
  if (item && isLedgerActor(actor) && !actor.uses(item)) return affectedModelOf(actor)?.whyUnused(item) ?? "";
  return effect.isSuppressed ? text("DFS.Effects.Why.over") : "";
}

export function effectsContext({ document: holder, effectKeys, lootKeys }: EffectSheet) {
  return listed(holder).map((effect) => {
    const { uuid, id, name, img, parent, disabled } = effect;
    const isOwn = parent === holder;
    const seconds = (endOf(effect) ?? 0) - game.time.worldTime;
    const time = seconds > MINUTE ? spanOf(seconds) : timeLeft(effect);
    const notes = [
      ...changesOf(effect).map((change) => describe(change, { ...lootKeys, ...effectKeys })),
      ...(isOwn ? [] : [text("DFS.Effects.from", { name: parent?.name ?? "" })]),
      ...(time ? [text("DFS.Effects.left", { time })] : []),
    ];
    return {
      uuid,
      name,
      img: img || ICON,
      on: !disabled,
      // Foundry can drag only a sheet's own effects.
      dragId: isOwn ? id : undefined,
      notes: notes.map(translate).join(" · "),
      obstacle: translate(obstacleTo(effect)),
    };
  });
}

/** Asks what changes and by how much, so that nobody needs to know a key. Anything else opens Foundry's own form. */
async function addEffect({ document: holder, effectKeys }: EffectSheet): Promise<void> {
  const choices = [
    ...Object.entries(effectKeys).map(([value, key]) => ({ ...key, value })),
    { value: "", label: text("DFS.Effects.other"), group: text("DFS.Effects.Group.other") },
  ];
  const isItem = holder instanceof Item;
  const answer = await ask<{ title: string; path: string; amount: number | null }>(
    text("DFS.Effects.add"),
    text("DFS.Sheet.add"),
    [
      { type: "text", name: "title", label: text("DFS.Sheet.name"), value: isItem ? holder.name : "" },
      { type: "select", name: "path", label: text("DFS.Effects.what"), value: choices[0]?.value ?? "", choices },
      {
        type: "number",
        name: "amount",
        label: text("DFS.Effects.amount"),
        hint: text("DFS.Effects.amountHint"),
        value: 1,
        min: -9999,
        max: 9999,
      },
    ],
  );
  if (!answer) return;
  const key = effectKeys[answer.path];
  const data = {
    name: tidy(answer.title) || translate(text("DFS.Effects.unnamed")),
    img: isItem ? holder.img : ICON,
    transfer: true,
    ...(key && adding(`system.${answer.path}`, Number(answer.amount))),
  };
  const effect = await ActiveEffect.implementation.create(data, { parent: holder });
  if (!key) await effect?.sheet?.render(true);
}

async function deleteEffect(effect: Effect): Promise<void> {
  const name = { name: effect.name };
  if (await confirm(text("DFS.Effects.delete", name), text("DFS.Sheet.confirmDelete", name))) await effect.delete();
}

function onEffect(handle: (effect: Effect) => unknown) {
  return ({ document: holder }: EffectSheet, { uuid }: DOMStringMap): unknown => {
    const effect = listed(holder).find((other) => other.uuid === uuid);
    return effect && handle(effect);
  };
}

export const EFFECT_ACTIONS = clickActions<EffectSheet>({
  addActiveEffect: addEffect,
  openActiveEffect: onEffect(({ sheet }) => sheet?.render(true)),
  toggleActiveEffect: onEffect((effect) => effect.update({ disabled: !effect.disabled })),
  deleteActiveEffect: onEffect(deleteEffect),
});

/** For a sheet that does not take a dropped effect by itself, as an Item's does not on v13. */
export function acceptDroppedEffects(sheet: EffectSheet & { element: HTMLElement }): void {
  if ("_onDropActiveEffect" in sheet) return;
  const { element, document: parent } = sheet;
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    if (valueAt(data, "type") !== "ActiveEffect" || !sheet.isEditable) return;
    event.preventDefault();
    void reporting(async () => {
      const effect = await ActiveEffect.implementation.fromDropData(data as ActiveEffect.DropData);
      if (effect && effect.parent !== parent) await ActiveEffect.implementation.create(effect.toObject(), { parent });
    });
  });
}

/** Whether an Item is in use can be stored on its actor, and Foundry redraws only that actor's own sheet. */
export function keepEffectListsCurrent(): void {
  Hooks.on("updateActor", ({ items }) => {
    for (const item of items) if (item.effects.size > 0) item.render();
  });
}
