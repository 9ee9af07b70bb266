import { addDirectoryButton, startBuilding } from "../../core/apps/directory-button.ts";
import { text } from "../../core/rules/text.ts";
import { Adventurer } from "../documents/adventurer.ts";
import { Builder } from "./builder.ts";

export async function openBuilder(actor?: Adventurer): Promise<void> {
  await (actor
    ? Builder.open(actor)
    : startBuilding(Adventurer, "DARK.Why.mayNotCreate", (blank) => Builder.open(blank)));
}

export function addBuilderButton(directory: HTMLElement): void {
  const label = text("DARK.Builder.open");
  addDirectoryButton(directory, { id: "adventurer", icon: "fa-dice", label, run: () => openBuilder() });
}
