import type { PreparedAction } from "../../core/documents/action.ts";
import { wholeNumber } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import type { ActionPlan, SorceryAction } from "../documents/prepared-action.ts";
import { draft } from "../rules/consequences/index.ts";
import { fieldName } from "../rules/terms.ts";

const NIGHT_LIMITS = { min: 1, max: 365 };

const rest: SorceryAction<{ nights?: number }> = {
  id: "sorcery.rest",
  game: "sorcery",
  name: "ACTION.Do.rest.name",
  rule: "ACTION.Do.rest.rule",
  icon: "fa-bed",
  img: "systems/dark-fantasy-sorcery/icons/campfire.svg",
  button: 70,
  downtime: true,
  options: ["nights"],

  form: (form) => ({ nights: form.count("nights", fieldName("nights"), 1, NIGHT_LIMITS) }),

  prepare({ participant }, { nights: given = 1 }): ActionPlan & PreparedAction {
    const nights = wholeNumber(given, NIGHT_LIMITS, fieldName("nights"));
    return { plan: { title: text("ACTION.Title.rest") }, drafts: [draft(participant, "rest", { nights })], nights };
  },
};

export default rest;
