import { needsSuccessor, type Proposing } from "../documents/succession.ts";
import { translate } from "../language.ts";
import { reporting } from "../reporting.ts";
import { isPlaceholder } from "../rules/input.ts";
import { Refusal, type Text, text } from "../rules/text.ts";

interface DirectoryButton {
  id: string;
  /** A Font Awesome class. */
  icon: string;
  label: Text;
  run: () => unknown;
}

export function sidebarButton({ id, icon, label, run }: DirectoryButton): HTMLButtonElement {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "dfs-directory-button";
  button.dataset.dfsButton = id;
  button.innerHTML = `<i class="fa-solid ${icon}" aria-hidden="true"></i>`;
  button.append(translate(label));
  button.addEventListener("click", () => void reporting(run));
  return button;
}

/** Puts a button under the header of the Actors sidebar. */
export function addDirectoryButton(directory: HTMLElement, button: DirectoryButton): void {
  if (directory.querySelector(`[data-dfs-button="${button.id}"]`)) return;
  [...directory.querySelectorAll(".header-actions, .dfs-directory-button")].at(-1)?.after(sidebarButton(button));
}

/** The name that someone gave an actor, which a builder keeps. */
export function chosenName(actor: Actor.Implementation | undefined): string {
  return !actor || isPlaceholder(actor.name, translate(text(`TYPES.Actor.${actor.type}`))) ? "" : actor.name;
}

/**
 * A builder makes a new actor, unless the user may not create one. Then it fills a blank one that they own, or else
 * proposes a successor to one of theirs who needs it.
 */
export async function startBuilding<Subject extends Actor.Implementation & { isBlank: boolean }>(
  type: abstract new (...args: never) => Subject,
  refusal: string,
  open: (blank?: Subject) => Promise<void>,
): Promise<void> {
  if (game.user.can("ACTOR_CREATE")) return open();
  const actors: Actor.Implementation[] = game.actors.filter(({ isOwner }) => isOwner);
  const owned = actors.filter((actor): actor is Subject => actor instanceof type);
  const blank = owned.find((actor) => actor.isBlank && !needsSuccessor(actor));
  if (blank) return open(blank);
  const fallen = owned.find(needsSuccessor);
  if (!fallen) throw new Refusal(refusal);
  await CONFIG.DFS.successors?.build(fallen);
}

/** What a builder's window and its last button are called while it builds a successor. */
export function proposingWords(proposing: Proposing | undefined): { title?: string; finish?: string } {
  if (!proposing) return {};
  const title = translate(text("DFS.Successor.builder", { name: proposing.predecessor.name }));
  return game.user.isGM ? { title } : { title, finish: translate(text("DFS.Successor.propose")) };
}
