import { actorToFill, addDirectoryButton } from "../../core/apps/directory-button.ts";
import { text } from "../../core/rules/text.ts";
import { Adventurer } from "../documents/adventurer.ts";
import { Builder } from "./builder.ts";

export async function openBuilder(actor = actorToFill(Adventurer, "DARK.Why.mayNotCreate")): Promise<void> {
  await Builder.open(actor);
}

export function addBuilderButton(directory: HTMLElement): void {
  const label = text("DARK.Builder.open");
  addDirectoryButton(directory, { id: "adventurer", icon: "fa-dice", label, run: () => openBuilder() });
}
