import { registerChoices } from "../core/settings.ts";
import type { HouseRules } from "./rules/moves/plan.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dark-fantasy-sorcery.traumaTest": HouseRules["traumaTest"];
    "dark-fantasy-sorcery.nightChallenge": HouseRules["nightChallenge"];
    "dark-fantasy-sorcery.startingPsyche": "trait" | "skills";
  }
}

export const CHOICES = {
  traumaTest: ["total", "die"],
  nightChallenge: ["written", "house"],
  startingPsyche: ["trait", "skills"],
} as const;

export function registerSettings(): void {
  registerChoices(CHOICES, "DARK.Setting");
}
