import { oneOf, wholeNumber } from "../../../core/rules/input.ts";
import { text } from "../../../core/rules/text.ts";
import { damageTypeOf } from "../../documents/damage-types.ts";
import type { Attack, Plan } from "../../rules/plan.ts";
import { fieldName, GEAR_LIMITS } from "../../rules/terms.ts";
import { LOCATIONS } from "../../rules/tracks.ts";
import { option } from "../../settings.ts";

/* What attacks, hazards and damage share. */

export interface DamageTypeOptions {
  /** The identifier of a damage type. */
  type?: string | undefined;
  /** Added to the result, for the damage. */
  bonus?: number | undefined;
  /** Counts only while hit locations are on. */
  location?: string | undefined;
}

export function attackOf({ type = "crushing", bonus = 0, location }: DamageTypeOptions): Attack {
  const struck = location ? oneOf(LOCATIONS, location, fieldName("location")) : "";
  return {
    type: damageTypeOf(type),
    bonus: wholeNumber(bonus, GEAR_LIMITS, fieldName("bonus")),
    location: option("hitLocations") === "on" ? struck : "",
  };
}

export function attackSubtitle({ type, bonus, location }: Attack): Pick<Plan, "subtitle"> {
  const what = text(`ACTION.Title.${bonus ? "blowWithBonus" : "blow"}`, { type: type.name, bonus });
  return {
    subtitle: location ? text("ACTION.Title.at", { what, location: text(`SORCERY.Location.${location}`) }) : what,
  };
}
