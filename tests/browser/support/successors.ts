import { button } from "./dark-fantasy.ts";

export const successorCard = (page, name) =>
  page.locator("#chat .dfs-successor", { has: page.locator("h4", { hasText: name }) });

/** Builds a successor from a fallen character's sheet, as the dice or an archetype have it, and sends it to the GM. */
export async function proposeSuccessor(player, sheet, name) {
  await button(sheet, "Build a successor").click();
  const builder = player.locator(".dfs-builder, .dfs-sorcerer-builder");
  await builder.getByRole("textbox", { name: "Name", exact: true }).fill(name);
  // A draft that is opened again still has its archetype.
  const archetype = builder.getByRole("button", { name: "Warden", pressed: false });
  if (await archetype.count()) {
    await archetype.click();
    await builder.getByRole("button", { name: "Warden", pressed: true }).waitFor();
  }
  await button(builder, "Send to the GM").click();
  await builder.waitFor({ state: "detached" });
}
