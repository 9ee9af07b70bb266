import { stringsField } from "../../core/models/fields.ts";
import { chartFields, ChartModel } from "./chart-model.ts";

function schema() {
  return { ...chartFields(), favoriteSpells: stringsField() };
}

export class CreatureModel extends ChartModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
