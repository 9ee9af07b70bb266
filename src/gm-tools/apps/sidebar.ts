import { addDirectoryButton, sidebarButton } from "../../core/apps/directory-button.ts";
import { text } from "../../core/rules/text.ts";
import { GAMES, isPlayed } from "../games.ts";
import { ENCOUNTER_ICON, openEncounter } from "./encounter-window.ts";
import { openParty } from "./party-window.ts";
import { openPersonMaker, PERSON_ICON } from "./person-window.ts";

const ENCOUNTER = { id: "encounter", icon: ENCOUNTER_ICON, label: text("TABLE.Encounter.title"), run: openEncounter };
const PERSON = { id: "person", icon: PERSON_ICON, label: text("TABLE.Person.title"), run: openPersonMaker };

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
  addDirectoryButton(directory, ENCOUNTER);
  addDirectoryButton(directory, PERSON);
}

/** It goes above all of the tracker's own parts, so it relies on none of their markup. */
export function addTrackerButton(tracker: HTMLElement): void {
  if (!game.user.isGM || tracker.querySelector("[data-dfs-button=encounter]")) return;
  (tracker.querySelector(".window-content") ?? tracker).prepend(sidebarButton(ENCOUNTER));
}
