import { focusOn } from "../../core/apps/focus.ts";
import { SystemActorSheet } from "../../core/apps/system-actor-sheet.ts";
import { clickActions, reporting } from "../../core/reporting.ts";
import { templatePath } from "../../core/system.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import { followTraits } from "../documents/daily-trait.ts";
import type { Harm } from "../rules/terms.ts";
import { promptForItem } from "./add-item.ts";
import { openBuilder } from "./builder-button.ts";
import { dropPlace, receiveDrop } from "./drops.ts";
import { printAdventurer } from "./print-sheet.ts";
import { type AdventurerSheetContext, sheetContext } from "./sheet-context.ts";
import { findThing } from "./sheet-sections.ts";
import { toolsFor } from "./thing-tools.ts";

export const ENTRY_DRAG = "DarkFantasyEntry";

export class AdventurerSheet extends SystemActorSheet<Adventurer> {
  static override DEFAULT_OPTIONS = {
    classes: ["dfs-dark-fantasy", "dfs-adventurer"],
    position: { width: 900, height: 780 },
    actions: clickActions<AdventurerSheet>({
      suffer: ({ actor }, { harm }) => actor.suffer(harm as Harm),
      toggleStatus: ({ actor }, { status = "" }) => actor.toggleStatusEffect(status),
      add: ({ actor }, { section = "" }) => promptForItem(actor, section),
      print: ({ element, actor }, { blank }) => printAdventurer(element, blank ? undefined : actor),
      build: ({ actor }) => openBuilder(actor),
      select: (sheet, { ref = "" }) => sheet.select(ref),
      useTool: (sheet, { tool }, event) => sheet.useTool(tool, event.shiftKey),
      place: (sheet, { slot }) => sheet.place(Number(slot)),
      cancelMove: (sheet) => sheet.show({ moving: false }, "tool-move"),
    }),
  };

  static PARTS = {
    sheet: { template: templatePath("dark-fantasy/adventurer/sheet"), scrollable: ["", ".dfs-main", ".dfs-rail"] },
  };

  private selection = { ref: "", moving: false };

  protected override details(): Promise<AdventurerSheetContext> {
    return sheetContext(this.actor, { ...this.selection, editable: this.isEditable });
  }

  /** Escape cancels a move, and then must not reach Foundry, which would close the sheet. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.selection.moving) return;
      event.stopPropagation();
      void this.show({ moving: false }, "tool-move");
    });
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId, ref } = (event.currentTarget as HTMLElement).dataset;
    if (itemId || effectId) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: ENTRY_DRAG, actor: this.actor.uuid, ref }));
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
      type?: string;
      ref?: string;
    };
    if (data.type !== ENTRY_DRAG) return super._onDrop(event);
    const key = findThing(this.actor, data.ref)?.key;
    const { grid, slot } = dropPlace(event);
    if (key && this.isEditable && grid === "psyche" && slot !== undefined)
      await reporting(() => this.actor.moveEntry(key, slot));
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const place = dropPlace(event);
    let held: Item.Implementation | undefined;
    await reporting(async () => (held = await receiveDrop(this.actor, item, place)));
    return held ?? null;
  }

  private async show(selection: Partial<AdventurerSheet["selection"]>, focus: string): Promise<void> {
    Object.assign(this.selection, selection);
    await this.render();
    focusOn(this.element, focus)?.scrollIntoView({ block: "nearest" });
  }

  /** Selecting a thing takes the keyboard to its toolbar, and deselecting takes it back. */
  private select(ref: string): Promise<void> {
    const again = this.selection.ref === ref;
    return this.show({ ref: again ? "" : ref, moving: false }, again ? ref : "toolbar");
  }

  private async useTool(id: string | undefined, skipDialog: boolean): Promise<void> {
    const thing = findThing(this.actor, this.selection.ref);
    const tool = thing && toolsFor(this.actor, thing).find((other) => other.id === id);
    if (!tool || !(tool.view || this.isEditable)) return;
    await (tool.run ? tool.run(skipDialog) : this.show({ moving: true }, "target"));
  }

  private async place(slot: number): Promise<void> {
    const { ref } = this.selection;
    const { item, entry } = findThing(this.actor, ref) ?? {};
    if (entry) await this.actor.moveEntry(entry.key, slot);
    else if (item) await this.actor.moveItem(item, slot);
    await this.show({ ref: "", moving: false }, ref);
  }
}

/** A sheet also shows whether its quarry has fallen, which another actor decides. */
export function keepSheetsCurrent(): void {
  Hooks.on("preUpdateActor", followTraits);
  Hooks.on("updateActor", ({ uuid }) => {
    for (const app of foundry.applications.instances.values()) {
      if (!(app instanceof AdventurerSheet)) continue;
      if (Object.values(app.actor.system.psyche).some(({ source }) => source === uuid)) void app.render();
    }
  });
}
