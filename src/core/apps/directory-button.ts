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

/** Puts a button under the header of the Actors sidebar. */
export function addDirectoryButton(directory: HTMLElement, { id, icon, label, run }: DirectoryButton): void {
  if (directory.querySelector(`[data-dfs-button="${id}"]`)) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "dfs-directory-button";
  button.dataset.dfsButton = id;
  button.innerHTML = `<i class="fa-solid ${icon}" aria-hidden="true"></i>`;
  button.append(translate(label));
  button.addEventListener("click", () => void reporting(run));
  [...directory.querySelectorAll(".header-actions, .dfs-directory-button")].at(-1)?.after(button);
}

/** The name that someone gave an actor, which a builder keeps. */
export function chosenName(actor: Actor.Implementation | undefined): string {
  return !actor || isPlaceholder(actor.name, translate(text(`TYPES.Actor.${actor.type}`))) ? "" : actor.name;
}

/** A builder makes a new actor, unless the user may not create one: then it fills a blank one that they own. */
export function actorToFill<Subject extends Actor.Implementation & { isBlank: boolean }>(
  type: abstract new (...args: never) => Subject,
  refusal: string,
): Subject | undefined {
  if (game.user.can("ACTOR_CREATE")) return undefined;
  const owned: Actor.Implementation[] = game.actors.filter(({ isOwner }) => isOwner);
  const blank = owned.find((actor): actor is Subject => actor instanceof type && actor.isBlank);
  if (!blank) throw new Refusal(refusal);
  return blank;
}
