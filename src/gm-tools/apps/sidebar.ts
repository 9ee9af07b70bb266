import { addDirectoryButton } from "../../core/apps/directory-button.ts";
import { text } from "../../core/rules/text.ts";
import { GAMES, isPlayed } from "../games.ts";
import { openParty } from "./party-window.ts";

export function hideOtherGame(root: HTMLElement): void {
  for (const one of GAMES) {
    for (const button of root.querySelectorAll<HTMLElement>(`[data-dfs-button="${one.hero}"]`)) {
      button.hidden = !isPlayed(one);
    }
  }
}

/** Runs after the games have added their buttons. */
export function arrangeSidebar(directory: HTMLElement): void {
  hideOtherGame(directory);
  if (!game.user.isGM) return;
  const label = text("TABLE.Party.title");
  addDirectoryButton(directory, { id: "party", icon: "fa-people-group", label, run: openParty });
}
