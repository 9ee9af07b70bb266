import { ask } from "../../../core/apps/dialogs.ts";
import { enrich } from "../../../core/apps/templates.ts";
import { text } from "../../../core/rules/text.ts";
import { Adventurer } from "../../../dark-fantasy/documents/adventurer.ts";
import { SorcererSheet } from "../../../sorcery/apps/sorcerer-sheet.ts";
import { eventually, same, within } from "../assertions.ts";
import type { CheckContext, CheckStep } from "../context.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

/** The window of a class that an action opens. */
export async function windowAfter(check: CheckContext, className: string, action: () => void): Promise<Application> {
  const all = (): Application[] => [...foundry.applications.instances.values()];
  const before = all();
  action();
  const isNew = (app: Application) => !before.includes(app) && app.rendered && app.options.classes.includes(className);
  return check.adopt(await eventually(() => all().find(isNew), className));
}

export const interfaceSteps: Record<string, CheckStep> = {
  async forms(check) {
    const mage = await check.actor("sorcerer");
    const sheet = await check.show(new SorcererSheet({ document: mage }));
    const input = within<HTMLInputElement>(sheet, '[name="system.tracks.mental.value"]');
    input.value = "-3";
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await eventually(() => !input.isConnected, "render");
    const { mental, physical } = mage.tracks;
    same({ mental: mental.value, physical: physical.value }, { mental: -3, physical: physical.max });
  },

  async prompts(check) {
    const label = check.name;
    const choices = ["a", "b"].map((value) => ({ value, label: value }));
    let answer: Promise<object | undefined> | undefined;
    const dialog = await windowAfter(check, "dfs-prompt", () => {
      answer = ask(label, text("CHECK.run"), [
        { type: "select", name: "choice", label, value: "b", choices },
        { type: "number", name: "count", label, value: 3, min: 0, max: 9 },
        { type: "number", name: "empty", label, value: null, min: 0, max: 9 },
        { type: "checkbox", name: "box", label, value: true },
      ]);
    });
    within(dialog.element, "button[data-action=ok]").click();
    same(await answer, { choice: "b", count: 3, empty: null, box: true });
  },

  async links() {
    const holder = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
    try {
      holder.innerHTML = await enrich("<p>[[/challenge might]]</p>");
      const link = within(holder, ".dfs-link > [data-does=roll]");
      await eventually(() => link.onclick, "onRender");
    } finally {
      holder.remove();
    }
  },

  async assets() {
    const fonts = [...document.fonts].filter(({ family }) => family.includes("DFS"));
    same({ fonts: fonts.length > 0 }, { fonts: true });
    const icon = Object.assign(new Image(), { src: Adventurer.icon });
    await Promise.all([icon.decode(), ...fonts.map((font) => font.load())]);
  },
};
