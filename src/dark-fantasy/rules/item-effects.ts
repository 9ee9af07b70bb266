/* House: what a Spell does when it is cast, and what gear does when it is used. Gear with such effects is a relic. */
import { type Text, text } from "../../core/rules/text.ts";
import { draft, type Draft } from "./consequences/index.ts";
import { describeEdge, type Effect } from "./effects.ts";
import { type Harm, harmName } from "./terms.ts";

export const RECIPIENTS = ["self", "target"] as const;

/** Each type reads only the fields that `ITEM_EFFECTS` lists for it. */
export interface ItemEffect extends Pick<Effect, "harm" | "amount" | "move" | "label"> {
  type: ItemEffectType;
  who: (typeof RECIPIENTS)[number];
  /** Armor does not turn its Wound into Fatigue. */
  pierces: boolean;
}

/** Whom an Item is aimed at. */
export type Aim = { uuid: string; name: string; foe: boolean } | "self" | undefined;

export type ItemEffectType = "harm" | "relieve" | "wound" | "edge" | "skill";

/** A relic's second die is offered with a roll. A Spell is cast beforehand, so its second die waits in the Psyche. */
export const ITEM_EFFECTS: Record<ItemEffectType, { fields: (keyof ItemEffect)[]; only?: "gear" | "spell" }> = {
  relieve: { fields: ["who", "harm", "amount"] },
  harm: { fields: ["who", "harm", "amount", "pierces"] },
  wound: { fields: ["amount"] },
  edge: { fields: ["move", "label"], only: "gear" },
  skill: { fields: ["who", "label"], only: "spell" },
};

export const ITEM_EFFECT_TYPES = Object.keys(ITEM_EFFECTS) as ItemEffectType[];

/** Whether it happens when its Item is cast or used. */
export const isActive = ({ type }: ItemEffect): boolean => type !== "edge";

export const isAimed = (effect: ItemEffect): boolean =>
  isActive(effect) && (effect.type === "wound" || effect.who === "target");

export const isHarmful = ({ type }: ItemEffect): boolean => type === "harm" || type === "wound";

export function describeItemEffect(effect: ItemEffect, name: string): Text {
  const { type, who, harm, amount, label, pierces } = effect;
  if (type === "edge") return describeEdge(effect);
  const data = { amount, harm: harmName(type === "wound" ? "wound" : harm), name: label || name };
  if (type === "wound") return text("DARK.ItemEffect.wound.does", data);
  const does = text(`DARK.ItemEffect.${type}.${who}`, data);
  return type === "harm" && harm === "wound" && pierces ? text("DARK.ItemEffect.pierces", { does }) : does;
}

export function harming(harm: Harm, count: number, pierces = false): Draft[] {
  return Array.from({ length: count }, () => draft("harm", { harms: [harm], ...(pierces && { pierces }) }));
}

/** A foe has only Wounds, so nothing else reaches it. */
function onFoe({ type, harm, amount }: ItemEffect): Draft[] {
  if (type === "skill" || (type !== "wound" && harm !== "wound")) return [];
  return Array.from({ length: amount }, () => draft("foeWounds", { amount: type === "relieve" ? -1 : 1 }));
}

function onAdventurer({ type, harm, amount, label, pierces }: ItemEffect, name: string): Draft[] {
  if (type === "relieve") return [draft("relieve", { harm, count: amount })];
  if (type === "skill") return [draft("remember", { thought: { kind: "skill", name: label || name, source: "" } })];
  return type === "wound" ? harming("wound", amount) : harming(harm, amount, pierces);
}

export interface ItemOutcome {
  drafts: Draft[];
  /** The effects that reach nobody's sheet, in words, for the table to settle. */
  notes: Text[];
}

/** The target may be the user. Without one, an Item that harms nobody works on its user. */
export function outcomeOf(effects: ItemEffect[], name: string, target?: Aim): ItemOutcome {
  const aim = target ?? (effects.some(isHarmful) ? undefined : "self");
  const parts = effects.filter(isActive).map((effect) => {
    const to = isAimed(effect) ? aim : "self";
    if (to === "self") return { effect, drafts: onAdventurer(effect, name) };
    const drafts = to ? (to.foe ? onFoe(effect) : onAdventurer(effect, name)) : [];
    return { effect, drafts: drafts.map((one) => ({ ...one, to })) };
  });
  return {
    drafts: parts.flatMap(({ drafts }) => drafts),
    notes: parts.flatMap(({ effect, drafts }) => (drafts.length > 0 ? [] : describeItemEffect(effect, name))),
  };
}

export function subtitleFor(name: string, target?: Aim): Text {
  return typeof target === "object"
    ? text("DARK.Use.on", { name, target: target.name })
    : text("DARK.Subtitle.name", { name });
}
