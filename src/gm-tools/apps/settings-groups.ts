import { SYSTEM_ID } from "../../core/system.ts";
import { GAMES, isPlayed } from "../games.ts";

function rowsFor(root: HTMLElement, keys: string[]): Element[] {
  const control = (key: string) => root.querySelector(`[name="${SYSTEM_ID}.${key}"], [data-key="${SYSTEM_ID}.${key}"]`);
  return keys.flatMap((key) => control(key)?.closest(".form-group") ?? []);
}

/** Puts the system's settings under headings, and takes out those of a game that is not played. */
export function groupSettings(root: HTMLElement): void {
  for (const heading of root.querySelectorAll("[data-dfs-heading]")) heading.remove();
  const groups = [
    {
      title: "TABLE.Setting.general",
      keys: ["game", "openWelcome", "check", "applyAtOnce", "quickCombat", "quickModes"],
      shown: true,
    },
    ...GAMES.map((one) => ({ title: `TABLE.Game.${one.id}`, keys: Object.keys(one.settings), shown: isPlayed(one) })),
  ];
  for (const { title, keys, shown } of groups) {
    const rows = rowsFor(root, keys);
    const heading = Object.assign(document.createElement("h2"), { textContent: game.i18n.localize(title) });
    heading.dataset.dfsHeading = "";
    if (shown) rows[0]?.parentElement?.append(heading, ...rows);
    else for (const row of rows) row.remove();
  }
}
