import { confirm } from "../../core/apps/dialogs.ts";
import { offerItems } from "../../core/apps/item-picker.ts";
import { copyOf } from "../../core/documents/catalog.ts";
import { signed } from "../../core/language.ts";
import { clickActions, reporting } from "../../core/reporting.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { EquipmentModel } from "../models/item-models.ts";
import { linesOf } from "../rules/chart.ts";
import { inRange } from "../rules/race.ts";
import { type Cell, ROWS } from "../rules/terms.ts";
import { option } from "../settings.ts";
import { PlaySheet, type PlaySheetContext } from "./play-sheet.ts";
import { chartContext } from "./sheet/chart.ts";
import { conditionContext } from "./sheet/condition.ts";
import { figuresContext } from "./sheet/figures.ts";

const HELD_TYPES = ["race", "knack", "flaw", "equipment", "sorcerySpell"];

/** Inputs that show a sum which cards also change. Sending one that the user did not touch would overwrite that sum. */
const TALLIED = /^system\.(tracks|locations)\./;

export interface ChartSheetContext extends PlaySheetContext {
  page: string;
  pages: string[];
  editing: boolean;
  race: { itemId: string | null; name: string } | undefined;
  chart: ReturnType<typeof chartContext>;
  condition: ReturnType<typeof conditionContext>;
  figures: ReturnType<typeof figuresContext>;
}

/** What a cell rolls from the hotbar: itself with its row's trait, or a trait with its row's skill. */
function usualPair(cell: Cell): Cell[] {
  return Object.values(ROWS).flatMap(([trait, skill, resource]): Cell[] =>
    cell === resource ? [trait, resource] : cell === trait || cell === skill ? [trait, skill] : [],
  );
}

type Sheet = ChartSheet<SorceryActor>;

/** What the sheets of sorcerers and creatures share: the chart, the tracks, Items, and a row of pages. */
export abstract class ChartSheet<Subject extends SorceryActor> extends PlaySheet<Subject> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dfs-sorcery", "dfs-chart-sheet"],
    actions: clickActions<Sheet>({
      showPage: (sheet, { page = "" }) => sheet.show(page),
      editRatings: (sheet) => sheet.show("chart", !(sheet.editing && sheet.page === "chart")),
      stepRating: (sheet, { cell, step }) => sheet.stepRating(cell as Cell, Number(step)),
      toggleMarker: ({ actor }, { marker = "" }) => actor.toggleStatusEffect(marker),
      addItem: (sheet, { section }) => sheet.addItem(section as Item.SubType),
      openItem: ({ actor }, { item = "" }) => actor.items.get(item)?.sheet?.render(true),
      postItem: ({ actor }, { item = "" }) => actor.items.get(item)?.post(),
      equipItem: ({ actor }, { item = "" }) => toggleEquipped(actor.items.get(item)),
      deleteItem: ({ actor }, { item = "" }) => confirmDeletion(actor.items.get(item)),
    }),
  };

  protected abstract readonly pages: string[];

  /** Whether the chart shows its inputs. Otherwise the whole of each cell is a button that rolls. */
  private editing = false;

  protected override async details(): Promise<ChartSheetContext> {
    const { actor, picked, page } = this;
    const { ratings, chart } = actor.model;
    const editing = this.editing && this.isEditable;
    const cell = (id: Cell) => ({
      action: "pickCell",
      cells: usualPair(id).join(" "),
      pressed: picked.includes(id),
      order: picked.flatMap((other, index) => (other === id ? index + 1 : [])).join("·"),
      bonus: chart[id] === ratings[id] ? "" : signed(chart[id] - ratings[id]),
      steps: editing,
    });
    return {
      ...(await super.details()),
      page,
      pages: this.pages,
      editing,
      race: actor.race && { itemId: actor.race.id, name: actor.race.name },
      chart: chartContext(ratings, linesOf(picked, option("lineDice")), cell),
      condition: conditionContext(actor),
      figures: figuresContext(actor),
    };
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): object {
    const changed = (event?.target as Element | undefined)?.getAttribute("name");
    for (const name of Object.keys(formData.object))
      if (TALLIED.test(name) && name !== changed) delete formData.object[name];
    return super._processFormData(event, form, formData);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.actor?.uuid === this.actor.uuid) return null;
    if (HELD_TYPES.includes(item.type)) return (await super._onDropItem(event, item)) ?? null;
    await reporting(() => Promise.reject(new Refusal("SORCERY.Why.cannotHold", { name: item.name })));
    return null;
  }

  private async show(page: string, editing = this.editing): Promise<void> {
    Object.assign(this, { page, editing });
    await this.render();
    this.element.querySelector(".dfs-leaf")?.scrollTo({ top: 0 });
  }

  private stepRating(cell: Cell, step: number): Promise<void> {
    const { actor } = this;
    return actor.queue(() => actor.edit({ set: { [`chart.${cell}`]: inRange(actor.model.ratings[cell] + step) } }));
  }

  private async addItem(type: Item.SubType): Promise<void> {
    const item = await offerItems(this.actor, [type], text(`SORCERY.Section.${type}.add`));
    if (item) await this.actor.createEmbeddedDocuments("Item", [copyOf(item)]);
  }
}

async function toggleEquipped(item: Item.Implementation | undefined): Promise<void> {
  if (item?.system instanceof EquipmentModel) await item.update({ system: { equipped: !item.system.equipped } });
}

async function confirmDeletion(item: Item.Implementation | undefined): Promise<void> {
  if (!item) return;
  const name = { name: item.name };
  if (await confirm(text("SORCERY.Sheet.delete", name), text("DFS.Sheet.confirmDelete", name))) await item.delete();
}
