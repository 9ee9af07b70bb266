import { addDirectoryButton, startBuilding } from "../../core/apps/directory-button.ts";
import { text } from "../../core/rules/text.ts";
import { Sorcerer } from "../documents/sorcerer.ts";
import { SorcererBuilder } from "./sorcerer-builder.ts";

export async function openBuilder(actor?: Sorcerer): Promise<void> {
  await (actor
    ? SorcererBuilder.open(actor)
    : startBuilding(Sorcerer, "SORCERY.Why.mayNotCreate", (blank) => SorcererBuilder.open(blank)));
}

export function addBuilderButton(directory: HTMLElement): void {
  const label = text("SORCERY.Builder.open");
  addDirectoryButton(directory, { id: "sorcerer", icon: "fa-atom", label, run: () => openBuilder() });
}
