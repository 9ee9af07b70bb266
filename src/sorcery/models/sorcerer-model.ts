import { choiceField, dataField, fieldsFor, stringField, stringsField, wholeField } from "../../core/models/fields.ts";
import { DEGREES, GRADES } from "../rules/budgets.ts";
import { LEVEL_UP_MEMBERS, type LevelUp } from "../rules/level-up.ts";
import { CELLS, ERAS, RATING_LIMITS, TOPICS } from "../rules/terms.ts";
import { chartFields, ChartModel } from "./chart-model.ts";

const { fields } = foundry.data;

export const FAVOR_LIMITS = { min: 0, max: 99 };

/** The keyed records of a sorcerer. */
export type List = "languages" | "degrees" | "contacts" | "favors";

function schema() {
  const rank = () => wholeField(1, RATING_LIMITS);
  return {
    ...chartFields(),
    favoriteSpells: stringsField(),
    /** The GM holds this character at level 0. */
    backHistory: new fields.BooleanField(),
    levelUps: new fields.TypedObjectField(dataField<LevelUp>()),
    /** How many of their ranks have been put on the chart. */
    raised: new fields.SchemaField(fieldsFor(CELLS, () => wholeField(0))),
    concept: new fields.SchemaField(fieldsFor(ERAS, () => new fields.SchemaField(fieldsFor(TOPICS, stringField)))),
    languages: new fields.TypedObjectField(
      new fields.SchemaField({ name: stringField(), grade: choiceField(GRADES, "primary") }),
    ),
    degrees: new fields.TypedObjectField(
      new fields.SchemaField({ name: stringField(), degree: choiceField(DEGREES, "associate") }),
    ),
    contacts: new fields.TypedObjectField(
      new fields.SchemaField({ name: stringField(), friendship: rank(), resources: rank() }),
    ),
    /** `amount` is how many can still be called in, and `called` how many have been. */
    favors: new fields.TypedObjectField(
      new fields.SchemaField({
        name: stringField(),
        size: rank(),
        amount: wholeField(1, FAVOR_LIMITS),
        called: wholeField(0, { min: 0 }),
      }),
    ),
  };
}

export class SorcererModel extends ChartModel<ReturnType<typeof schema>> {
  static override collections = [...ChartModel.collections, "levelUps"];
  static override shapes = { ...ChartModel.shapes, levelUps: LEVEL_UP_MEMBERS };

  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
