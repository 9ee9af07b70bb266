import { macro } from "../../support/macro.ts";

export const MARKUP = `<b>"Bo's"</b> \`\${x}\``;

/** Gives each player an adventurer and a sorcerer, which the GM's macros know as `maud`, `bo`, `ivy` and `zed`. */
export function seatParty(gm) {
  return macro(
    gm,
    `const make = (name, type, player, system) =>
      Actor.create({ name, type, system, ownership: { [game.users.getName(player).id]: 3 } });
    const stats = { might: 1, agility: 1, intellect: 1, spirit: 1 };
    const traits = { virtue: "Brave", vice: "Greedy", oddity: "Jaded" };
    globalThis.maud = await make("Maud", "adventurer", "player1", { stats, traits });
    globalThis.bo = await make(${JSON.stringify(MARKUP)}, "adventurer", "player2", { stats, traits });
    globalThis.ivy = await make("Ivy", "sorcerer", "player1", { schools: { elemental: "primary" } });
    globalThis.zed = await make("Zed", "sorcerer", "player2", {});`,
  );
}

export const lastRequest = (page) => page.locator("#chat .dfs-request").last();
export const rollDialog = (page) => page.locator(".dfs-move-dialog, .dfs-action-dialog");
export const confirmRoll = (page) => rollDialog(page).locator("[type=submit]").click();
export const fixDice = (page, uniform) => macro(page, `CONFIG.Dice.randomUniform = () => ${uniform}`);
