import { offerItems } from "../../core/apps/item-picker.ts";
import { SystemActorSheet } from "../../core/apps/system-actor-sheet.ts";
import { type TotalContext, totalsOf } from "../../core/apps/totals.ts";
import { goodsContext, stockWith } from "../../core/apps/trading.ts";
import { translate } from "../../core/language.ts";
import { clickActions, reporting } from "../../core/reporting.ts";
import { NAME_LIMIT, tidy } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { templatePath } from "../../core/system.ts";
import { isCarried } from "../documents/character-data.ts";
import type { Foe } from "../documents/foe.ts";
import { ADVENTURER_KEYS } from "../models/adventurer-model.ts";
import { CARRIED_TYPES } from "../models/carried-models.ts";
import { WOUND_LIMITS } from "../models/foe-model.ts";
import { statName, STATS } from "../rules/terms.ts";
import { PLAIN_THREAT, rollAskedBy, type Threat, THREAT_LIMIT } from "../rules/threats.ts";
import { threatenTargets } from "./threaten.ts";

interface ThreatRow {
  name: string;
  number: number;
  rolls: { value: string; label: string; selected: boolean }[];
}

interface FoeSheetContext {
  house: boolean;
  defeated: boolean;
  wounds: number;
  max: number;
  limits: typeof WOUND_LIMITS;
  totals: TotalContext[];
  pips: { number: number; taken: boolean; sets: number }[];
  threats: ThreatRow[];
  nameLimit: number;
  canAddThreat: boolean;
  canThreaten: boolean;
  goods: ReturnType<typeof goodsContext>;
}

function threatRow({ name, stat }: Threat, index: number): ThreatRow {
  const rolls = (["", ...STATS] as const).map((value) => ({
    value,
    label: translate(value ? statName(value) : rollAskedBy(PLAIN_THREAT)),
    selected: value === stat,
  }));
  return { name, number: index + 1, rolls };
}

export class FoeSheet extends SystemActorSheet<Foe> {
  static override DEFAULT_OPTIONS = {
    classes: ["dfs-dark-fantasy", "dfs-foe"],
    position: { width: 500, height: "auto" as const },
    actions: clickActions<FoeSheet>({
      setWounds: ({ actor }, { wounds }) => actor.update({ system: { wounds: { value: Number(wounds) } } }),
      async addItem({ actor }) {
        const item = await offerItems(actor, [...CARRIED_TYPES], text("DFS.Trade.add"));
        if (item) await stockWith(actor, item);
      },
      addThreat: (sheet) => sheet.addThreat(),
      removeThreat: (sheet, { index }) => sheet.changeThreats((threats) => threats.toSpliced(Number(index), 1)),
      async threaten(sheet, { index }) {
        await sheet.saving;
        await threatenTargets(sheet.actor, index === undefined ? undefined : Number(index));
      },
    }),
  };

  readonly lootKeys = ADVENTURER_KEYS;

  static PARTS = { sheet: { template: templatePath("dark-fantasy/foe"), scrollable: [""] } };

  /** A click on a threat's button can follow at once on the change that renamed it. */
  private saving: Promise<unknown> = Promise.resolve();

  protected override details(): FoeSheetContext {
    const { wounds, house, threats, _source: source } = this.actor.system;
    return {
      house,
      defeated: this.actor.dueStatuses.includes("dead"),
      wounds: this.actor.system.count("wounds"),
      max: source.wounds.max,
      limits: WOUND_LIMITS,
      totals: totalsOf(this.actor.system, ["wounds.max"]),
      // Clicking the last Wound taken removes it.
      pips: Array.from({ length: wounds.max }, (_, index) => ({
        number: index + 1,
        taken: index < wounds.value,
        sets: index + 1 === wounds.value ? index : index + 1,
      })),
      threats: threats.map(threatRow),
      nameLimit: NAME_LIMIT,
      canAddThreat: this.isEditable && threats.length < THREAT_LIMIT,
      canThreaten: game.user.isGM && !this.actor.pack,
      goods: goodsContext(this.actor),
    };
  }

  /** A form holds a list as an object with numbers for keys. */
  protected override _processFormData(event: never, form: HTMLFormElement, formData: never): object {
    const data: { system?: { threats?: Record<number, Threat> } } = super._processFormData(event, form, formData);
    if (data.system?.threats) {
      data.system.threats = Object.values(data.system.threats).map(({ name, stat }) => ({ name: tidy(name), stat }));
    }
    return data;
  }

  protected override _processSubmitData(...args: Parameters<SystemActorSheet<Foe>["_processSubmitData"]>) {
    const saved = super._processSubmitData(...args);
    this.saving = Promise.allSettled([saved]);
    return saved;
  }

  protected override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    await reporting(() => {
      if (item.goods && !isCarried(item))
        throw new Refusal("DFS.Trade.Why.otherGame", { name: item.name, who: this.actor.knownName });
      return stockWith(this.actor, item);
    });
    return null;
  }

  private async changeThreats(change: (threats: Threat[]) => Threat[]): Promise<void> {
    await this.saving;
    await this.actor.update({ system: { threats: change(this.actor.system.threats) } });
  }

  private async addThreat(): Promise<void> {
    await this.changeThreats((threats) => [...threats, { ...PLAIN_THREAT, name: translate(text("DARK.Threat.new")) }]);
    await this.render();
    const box = [...this.element.querySelectorAll<HTMLInputElement>(".dfs-threat input")].at(-1);
    box?.focus();
    box?.select();
  }
}
