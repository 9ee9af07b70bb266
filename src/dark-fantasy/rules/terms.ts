import { type Text, text } from "../../core/rules/text.ts";

/** The game's key in `CONFIG.DFS`. */
export const DARK_FANTASY = "darkFantasy";

export const STATS = ["might", "agility", "intellect", "spirit"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const BODY_HARMS = ["fatigue", "wound"] as const;
export const MIND_HARMS = ["stress", "trauma"] as const;
export const HARMS = [...BODY_HARMS, ...MIND_HARMS] as const;
export type BodyHarm = (typeof BODY_HARMS)[number];
export type MindHarm = (typeof MIND_HARMS)[number];
export type Harm = (typeof HARMS)[number];

export const TRAITS = ["virtue", "vice", "oddity"] as const;
export type Trait = (typeof TRAITS)[number];

export const BASE_SLOTS = 5;
export const STAT_LIMITS = { min: 0, max: 20 };
/** How much harm one link or effect can bring or remove. */
export const HARM_LIMITS = { min: 1, max: 10 };
export const MODIFIER_LIMITS = { min: -20, max: 20 };

/** Where a Stat names two, the player chooses, and the first is suggested. */
export const DRAWBACKS: Record<Stat, Harm[]> = {
  might: ["fatigue"],
  agility: ["fatigue", "stress"],
  intellect: ["stress"],
  spirit: ["stress", "fatigue"],
};

export function isBodyHarm(kind: string): kind is BodyHarm {
  return kind === "fatigue" || kind === "wound";
}

export function isMindHarm(kind: string): kind is MindHarm {
  return kind === "stress" || kind === "trauma";
}

export const statName = (stat: Stat): Text => text(`DARK.Stat.${stat}`);
export const harmName = (harm: Harm): Text => text(`DARK.Harm.${harm}.name`);

export function challengeName(stat: Stat | null | undefined): Text {
  return stat ? text("DARK.statChallenge", { stat: statName(stat) }) : text("DARK.Move.challenge.name");
}
