import { SYSTEM_ID } from "./system.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dark-fantasy-sorcery.applyAtOnce": boolean;
    "dark-fantasy-sorcery.quickCombat": boolean;
    "dark-fantasy-sorcery.format": number;
  }
}

type RegisterChoice = (namespace: string, key: string, data: object) => void;

/** Registers world settings that are each one of a few choices. The first choice is the default. */
export function registerChoices(settings: Record<string, readonly string[]>, prefix: string): void {
  const register: RegisterChoice = game.settings.register.bind(game.settings) as RegisterChoice;
  for (const [key, choices] of Object.entries(settings)) {
    register(SYSTEM_ID, key, {
      name: `${prefix}.${key}.name`,
      hint: `${prefix}.${key}.hint`,
      scope: "world",
      config: true,
      type: String,
      choices: Object.fromEntries(choices.map((choice) => [choice, `${prefix}.${key}.${choice}`])),
      default: choices[0],
      onChange: redrawSheets,
    });
  }
}

export function redrawSheets(): void {
  for (const app of foundry.applications.instances.values()) if (app.options.classes.includes("dfs")) void app.render();
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "applyAtOnce", {
    name: "DFS.Setting.applyAtOnce.name",
    hint: "DFS.Setting.applyAtOnce.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "quickCombat", {
    name: "DFS.Setting.quickCombat.name",
    hint: "DFS.Setting.quickCombat.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
}
