import { openAction } from "../../core/apps/action-dialog.ts";
import { focusOn } from "../../core/apps/focus.ts";
import { SystemActorSheet } from "../../core/apps/system-actor-sheet.ts";
import { translate } from "../../core/language.ts";
import { clickActions } from "../../core/reporting.ts";
import { tidy } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { spellbookOf, type SpellItem, toggleFavorite } from "../documents/spellbook.ts";
import { pairOf } from "../rules/pool.ts";
import { type Cell, isTrait } from "../rules/terms.ts";
import { askTime } from "./dialog/prompts.ts";
import { panelsContext } from "./sheet/panels.ts";
import { spellListContext } from "./spell/list.ts";

export interface PlaySheetContext {
  play: Awaited<ReturnType<typeof panelsContext>> & {
    list: Awaited<ReturnType<typeof spellListContext>>;
    unfolded: boolean;
    editable: boolean;
    search: string;
    picking: boolean;
  };
}

type Sheet = PlaySheet<SorceryActor>;

async function spellOf(actor: SorceryActor, identifier: string | undefined): Promise<SpellItem> {
  const spell = (await spellbookOf(actor)).find((one) => one.identifier === identifier);
  if (!spell) throw new Refusal("ACTION.Why.noSpell", { name: identifier ?? "" });
  return spell;
}

/** The part of a Sorcery sheet that acts: rolling from the chart, and the panels of actions, effects and spells. */
export abstract class PlaySheet<Subject extends SorceryActor> extends SystemActorSheet<Subject> {
  static override DEFAULT_OPTIONS: object = {
    actions: clickActions<Sheet>({
      pickCell: (sheet, { cell }, { shiftKey }) => sheet.pick(cell as Cell, shiftKey),

      setActions: ({ actor }, { left }) => actor.setActions(Number(left)),
      readSpell: async ({ actor }, { spell }) => (await spellOf(actor, spell)).sheet?.render(true),
      forgetSpell: ({ actor }, { item = "" }) => actor.items.get(item)?.delete(),
      starSpell: (sheet, { spell = "" }) => sheet.star(spell),
      dismiss: ({ actor }, { key = "" }) => actor.dismiss(key),
      useCharge: ({ actor }, { key = "" }) => actor.useCharge(key),
      trigger: ({ actor }, { key = "" }) => openAction("sorcery.trigger", actor, { key }),
      keepPact: ({ actor }, { key = "" }) => actor.endPact(key, { kept: true }),
      breakPact: ({ actor }, { key = "" }) => actor.endPact(key, { kept: false }),
      complete: ({ actor }, { key = "" }) => actor.endTask(key),
      cancel: ({ actor }, { key = "" }) => actor.endTask(key, { completed: false }),
      pause: ({ actor }, { key = "" }) => actor.editTask(key, { paused: true }),
      resume: ({ actor }, { key = "" }) => actor.editTask(key, { paused: false }),
      setTime: ({ actor }, { key = "" }) => askTime(actor, key),
    }),
  };

  /** The cells picked for a roll, which the chart lights up. */
  picked: Cell[] = [];

  /** Only the open page is worked out and drawn. */
  protected page = "chart";

  private search = "";

  /** Whether the user has opened the spells that are out of reach. */
  private unfolded = false;

  protected override async details(): Promise<PlaySheetContext> {
    const panels = await panelsContext(this.actor, this.page === "sorcery", true);
    const list = await spellListContext(this.actor, panels.schools);
    const { isEditable: editable, search, unfolded } = this;
    return { play: { ...panels, list, unfolded, editable, search, picking: this.picked.length === 1 } };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const { dataset, value } = target as HTMLInputElement;
      if (dataset.focus !== "spell-search") return;
      this.search = value;
      this.filterSpells();
    });
    this.element.addEventListener("click", ({ target }) => {
      if ((target as HTMLElement).closest(".dfs-folded-spells > summary")) this.unfolded = !this.fold?.open;
    });
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    this.filterSpells();
  }

  private get fold(): HTMLDetailsElement | null {
    return this.element.querySelector<HTMLDetailsElement>(".dfs-folded-spells");
  }

  /** A search unfolds whatever it finds. */
  private filterSpells(): void {
    const words = tidy(this.search).toLowerCase().split(" ");
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-search]")) {
      row.hidden = !words.every((word) => row.dataset.search?.toLowerCase().includes(word));
    }
    const { fold } = this;
    if (fold) {
      fold.hidden = !fold.querySelector("[data-search]:not([hidden])");
      fold.open = this.unfolded || tidy(this.search) !== "";
    }
    const status = this.element.querySelector(".dfs-no-match");
    const none = text("SORCERY.Sheet.noMatch", { search: tidy(this.search) });
    if (status) status.textContent = this.element.querySelector("[data-search]:not([hidden])") ? "" : translate(none);
  }

  /** The keyboard follows the spell to its new place, or to the fold that it has gone into. */
  private async star(identifier: string): Promise<void> {
    await toggleFavorite(this.actor, identifier);
    await this.render();
    if (this.rendered && focusOn(this.element, `star-${identifier}`)?.closest("details:not([open])"))
      focusOn(this.element, "folded-spells");
  }

  /** A roll needs a trait, so a second cell that brings none starts over. A trait can be picked twice. */
  private async pick(cell: Cell, skip: boolean): Promise<void> {
    const [first, second] = this.picked;
    const completes = first && !second && (isTrait(first) || isTrait(cell));
    const picked = completes ? [first, cell] : first === cell && !second ? [] : [cell];
    this.picked = completes && skip ? [] : picked;
    await this.render();
    if (!completes) return;
    const closed = (): void => {
      if (this.picked !== picked) return;
      this.picked = [];
      void this.render();
    };
    await openAction("sorcery.roll", this.actor, { cells: pairOf(picked) }, { skip, closed });
  }
}
