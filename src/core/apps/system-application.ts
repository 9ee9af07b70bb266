import { watchClicks } from "./clicks.ts";
import { keepingFocus } from "./focus.ts";
import { claimKeys } from "./keyboard.ts";
import { cleanNumbers } from "./numbers.ts";
import { partialsLoaded } from "./templates.ts";
import { type Subject, watchUnsavedText } from "./unsaved-text.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
type ApplicationClass = typeof foundry.applications.api.ApplicationV2;
type BaseClass = foundry.applications.api.HandlebarsApplicationMixin.BaseClass;

/**
 * What every window of the system shares: Handlebars parts, its styles, and working by keyboard. The result is typed
 * as the base class, because the mixin's own type is too deep for the compiler on a document sheet.
 */
export function SystemApplication<Base extends BaseClass>(base: Base): Base {
  class SystemWindow extends HandlebarsApplicationMixin(base as unknown as ApplicationClass) {
    static override DEFAULT_OPTIONS = { classes: ["dfs"] };

    private clickEnded?: () => Promise<void>;

    private keepingUnsavedText = (redraw: () => void): void => redraw();

    protected override async _preRender(context: never, options: never): Promise<void> {
      await Promise.all([super._preRender(context, options), partialsLoaded(), this.clickEnded?.()]);
    }

    protected override _replaceHTML(result: never, content: HTMLElement, options: never): void {
      this.keepingUnsavedText(() => keepingFocus(content, () => super._replaceHTML(result, content, options)));
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      claimKeys(this.element);
      const { document: subject } = this.options as { document?: Subject };
      if (subject) {
        cleanNumbers(this.element);
        this.keepingUnsavedText = watchUnsavedText(this.element, subject);
      }
      this.clickEnded = watchClicks(this.element);
      // Foundry's portrait picker needs the image itself to be clicked, so that cannot be a real button.
      this.element.addEventListener("keydown", (event) => {
        const target = event.target as HTMLElement;
        if (!target.matches("img[role=button]") || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        event.stopPropagation();
        target.click();
      });
    }

    protected override async _onRender(context: never, options: never): Promise<void> {
      await super._onRender(context, options);
      // Foundry disables every button of a read-only sheet, even those that only show something.
      for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-view]")) button.disabled = false;
    }
  }
  return SystemWindow as never;
}
