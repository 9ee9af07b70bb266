import { type ControlContext, SystemItemSheet } from "../../core/apps/system-item-sheet.ts";
import { signed } from "../../core/language.ts";
import { clickActions } from "../../core/reporting.ts";
import { templatePath } from "../../core/system.ts";
import { deletion } from "../../core/versions.ts";
import { CHART_KEYS } from "../models/chart-model.ts";
import { COST_LIMITS, EquipmentModel, KnackModel, RaceModel } from "../models/item-models.ts";
import { balanceOf } from "../rules/race.ts";
import { protectionFields, sheetFields, shiftFields, weaponSections } from "./item-fields.ts";

interface RaceDetails {
  shifts: ControlContext[];
  imbalance: string;
  powers: ({ key: string; name: string; cost: number } & typeof COST_LIMITS)[];
}

interface ItemDetails {
  fields: ControlContext[];
  sections: { id: string; fields: ControlContext[] }[];
  protection: ControlContext[] | false;
  race: RaceDetails | false;
}

/** The sheet of races, knacks, flaws, equipment and damage types. `item-fields.ts` decides what each shows. */
export class SorceryItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dfs-sorcery"],
    actions: clickActions<SorceryItemSheet>({
      addPower: ({ item }) =>
        item.update({ system: { powers: { [foundry.utils.randomID()]: { name: "", cost: 1 } } } }),
      removePower: ({ item }, { key }) => item.update(Object.fromEntries([deletion(`system.powers.${key}`)])),
    }),
  };

  static PARTS = { sheet: { template: templatePath("sorcery/item"), scrollable: [""] } };

  readonly effectKeys = CHART_KEYS;

  /** Every damage type counts, whoever can see it. */
  protected override get isUnshared(): boolean {
    return super.isUnshared && this.item.type !== "damageType";
  }

  protected override async details(): Promise<ItemDetails> {
    const { system } = this.item;
    const sections = system instanceof EquipmentModel && this.isEditable ? weaponSections(system) : {};
    return {
      sections: Object.entries(sections).map(([id, controls]) => ({ id, fields: this.controls(controls) })),
      fields: this.controls(await sheetFields(this.item)),
      protection: system instanceof EquipmentModel && this.controls(protectionFields(system)),
      race: system instanceof RaceModel && this.raceDetails(system),
    };
  }

  /** A school is no spell, so a knack that changes its scope forgets its subject. */
  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): object {
    const data: { system?: { scope?: string; subject?: string } } = super._processFormData(event, form, formData);
    const { system } = this.item;
    if (system instanceof KnackModel && data.system && data.system.scope !== system.scope) data.system.subject = "";
    return data;
  }

  private raceDetails(race: RaceModel): RaceDetails {
    const balance = balanceOf(race);
    return {
      shifts: this.controls(shiftFields(this.item)),
      imbalance: balance === 0 ? "" : signed(balance),
      powers: Object.entries(race.powers).map(([key, power]) => ({ key, ...power, ...COST_LIMITS })),
    };
  }
}
