import { openAction } from "../../core/apps/action-dialog.ts";
import { confirm } from "../../core/apps/dialogs.ts";
import { offerItems } from "../../core/apps/item-picker.ts";
import type { TotalContext } from "../../core/apps/totals.ts";
import { transferDropped } from "../../core/apps/trading.ts";
import { copyOf } from "../../core/documents/catalog.ts";
import { signed } from "../../core/language.ts";
import { clickActions, reporting } from "../../core/reporting.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { isSpell } from "../documents/spellbook.ts";
import { EquipmentModel } from "../models/item-models.ts";
import { linesOf } from "../rules/chart.ts";
import { inRange } from "../rules/race.ts";
import { type Cell, ROWS } from "../rules/terms.ts";
import { option } from "../settings.ts";
import { PlaySheet, type PlaySheetContext } from "./play-sheet.ts";
import { chartContext, chartTotals, steppers } from "./sheet/chart.ts";
import { conditionContext } from "./sheet/condition.ts";
import { figuresContext } from "./sheet/figures.ts";

const HELD_TYPES = ["race", "knack", "flaw", "equipment", "sorcerySpell"];

export interface ChartSheetContext extends PlaySheetContext {
  page: string;
  pages: string[];
  editing: boolean;
  race: { itemId: string | null; name: string } | undefined;
  chart: ReturnType<typeof chartContext>;
  totals: TotalContext[];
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
      recover: ({ actor }, { key }, { shiftKey: skip }) =>
        openAction("sorcery.recover", actor, { affliction: key }, { skip }),
      tick: ({ actor }) => actor.perform("sorcery.tick"),
      cure: ({ actor }, { key }) => actor.perform("sorcery.cure", { affliction: key }),
      addItem: (sheet, { section }) => sheet.addItem(section as Item.SubType),
      postItem: ({ actor }, { item = "" }) => actor.items.get(item)?.post(),
      equipItem: ({ actor }, { item = "" }) => toggleEquipped(actor.items.get(item)),
      lightItem: ({ actor }, { item = "" }) => toggleLight(actor.items.get(item)),
      reloadItem: ({ actor }, { item = "" }) => reload(actor.items.get(item)),
      deleteItem: ({ actor }, { item = "" }) => confirmDeletion(actor.items.get(item)),
    }),
  };

  protected abstract readonly pages: string[];

  /** Whether the chart shows its inputs. Otherwise the whole of each cell is a button that rolls. */
  private editing = false;

  protected override async details(): Promise<ChartSheetContext> {
    const { actor, picked, page } = this;
    const { ratings, natural, chart } = actor.model;
    const editing = this.editing && this.isEditable;
    const cell = (id: Cell) => ({
      action: "pickCell",
      cells: usualPair(id).join(" "),
      pressed: picked.includes(id),
      order: picked.flatMap((other, index) => (other === id ? index + 1 : [])).join("·"),
      bonus: chart[id] === natural[id] ? "" : signed(chart[id] - natural[id]),
      steps: editing,
      changed: natural[id] !== ratings[id],
      total: natural[id],
      ...(editing && steppers(ratings[id])),
    });
    return {
      ...(await super.details()),
      page,
      pages: this.pages,
      editing,
      race: actor.race && { itemId: actor.race.id, name: actor.race.name },
      chart: chartContext(natural, linesOf(picked, option("lineDice")), cell),
      totals: chartTotals(actor),
      condition: conditionContext(actor),
      figures: figuresContext(actor),
    };
  }

  protected override async _onDropItem(
    _event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    let held: Item.Implementation | undefined;
    await reporting(async () => (held = await this.receive(item)));
    return held ?? null;
  }

  /** Another actor's equipment changes hands, and anything else is copied. */
  private async receive(item: Item.Implementation): Promise<Item.Implementation | undefined> {
    if (item.actor?.uuid === this.actor.uuid) return undefined;
    if (!HELD_TYPES.includes(item.type)) throw new Refusal("SORCERY.Why.cannotHold", { name: item.name });
    return (await transferDropped(item, this.actor)) ? item : this.addCopy(item);
  }

  private addCopy(item: Item.Implementation): Promise<Item.Implementation | undefined> {
    const { actor } = this;
    actor.requireOwner();
    // The list shows one spell for each identifier, so a second could be neither seen nor deleted.
    const twin = actor.possessions.find((own) => isSpell(own) && isSpell(item) && own.identifier === item.identifier);
    if (twin) throw new Refusal("SORCERY.Why.hasSpell", { name: actor.name, spell: twin.name });
    return actor.createEmbeddedDocuments("Item", [copyOf(item)]).then((created) => created?.[0]);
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
    if (item) await this.addCopy(item);
  }
}

async function toggleEquipped(item: Item.Implementation | undefined): Promise<void> {
  if (item?.system instanceof EquipmentModel) await item.update({ system: { equipped: !item.system.equipped } });
}

/** Only equipped gear shines, so lighting it equips it. */
async function toggleLight(item: Item.Implementation | undefined): Promise<void> {
  if (!(item?.system instanceof EquipmentModel)) return;
  const { light, equipped } = item.system;
  await item.update({ system: { equipped: true, light: { lit: !(light.lit && equipped) } } });
}

async function reload(item: Item.Implementation | undefined): Promise<void> {
  if (item?.system instanceof EquipmentModel)
    await item.update({ system: { shots: { value: item.system.shots.max } } });
}

async function confirmDeletion(item: Item.Implementation | undefined): Promise<void> {
  if (!item) return;
  const name = { name: item.name };
  if (await confirm(text("SORCERY.Sheet.delete", name), text("DFS.Sheet.confirmDelete", name))) await item.delete();
}
