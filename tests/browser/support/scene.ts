import { macro } from "../../support/macro.ts";
import { rollDialog } from "./gm-table.ts";

/** Runs a macro that knows the actors of `spellTable`, and can place and target tokens. */
export const run = (page, body) =>
  macro(
    page,
    `const [mara, rook, ghoul] = ["Mara", "Rook", "Ghoul"].map((name) => game.actors.getName(name));
    const tokenOf = (name) => canvas.scene.tokens.getName(name);
    const target = (token) => token.object.setTarget(true, { releaseOthers: true });
    const place = async (actor, ...changes) => canvas.scene.createEmbeddedDocuments("Token",
      await Promise.all(changes.map(async (change) => (await actor.getTokenDocument(change)).toObject())));
    const open = (actor, action, more) => game.system.api.shortcut({ actor: actor.uuid, action, ...more });
    const keyOf = (actor) => Object.keys(actor.lasting).at(-1);
    ${body}`,
  );

export const listOf = (page, label = "Target") => rollDialog(page).getByLabel(label, { exact: true });
export const entriesOf = (page, label) => listOf(page, label).locator("option").allTextContents();
export const pickedIn = (page, label) => listOf(page, label).locator(":checked").textContent();
export const setMode = (page, mode) =>
  page.getByLabel("Roll mode").selectOption({ index: ["public", "gm", "blind", "self"].indexOf(mode) });
