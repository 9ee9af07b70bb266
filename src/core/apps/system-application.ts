import { cleanBoxes } from "./boxes.ts";
import { watchClicks } from "./clicks.ts";
import { keepingFocus } from "./focus.ts";
import { claimKeys } from "./keyboard.ts";
import { aroundEditor, saveEditors, type Subject } from "./open-editor.ts";
import { watchOrigin } from "./origin.ts";
import { partialsLoaded } from "./templates.ts";
import { watchUnsavedText } from "./unsaved-text.ts";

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

    /** The document of a sheet. */
    private get subject(): Subject | undefined {
      return (this.options as { document?: Subject }).document;
    }

    protected override async _preRender(context: never, options: never): Promise<void> {
      await Promise.all([super._preRender(context, options), partialsLoaded(), this.clickEnded?.()]);
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      const redraw = (): void => {
        const whole = Object.entries(result).filter(([id, fresh]) => !this.redrawAroundEditor(id, fresh));
        for (const [id] of whole) saveEditors(this.parts[id], this.subject);
        super._replaceHTML(Object.fromEntries(whole), content, options);
      };
      this.keepingUnsavedText(() => keepingFocus(content, redraw));
    }

    private redrawAroundEditor(id: string, fresh: HTMLElement): boolean {
      const part = this.parts[id];
      const redraw = aroundEditor(part, fresh);
      if (!part || !redraw) return false;
      const state = { scrollPositions: [] };
      this._preSyncPartState(id, fresh, part, state);
      redraw();
      this._syncPartState(id, part, part, state);
      return true;
    }

    protected override async _preClose(options: never): Promise<void> {
      saveEditors(this.element, this.subject);
      await super._preClose(options);
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      claimKeys(this.element);
      watchOrigin(this);
      if (this.subject) {
        cleanBoxes(this.element);
        this.keepingUnsavedText = watchUnsavedText(this.element);
      }
      this.clickEnded = watchClicks(this.element);
      // Foundry's portrait picker needs the image itself to be clicked, so that cannot be a real button.
      this.element.addEventListener("keydown", (event) => {
        const target = event.target as HTMLElement;
        // A key that is held down would click again and again.
        if (event.repeat && event.key === "Enter" && target.matches("button:not([data-repeat])"))
          event.preventDefault();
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
