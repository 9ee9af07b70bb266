import { shortName } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import type { SorceryAction, Timing } from "../documents/prepared-action.ts";
import { fieldName } from "../rules/terms.ts";

const automatic: SorceryAction<Timing & { label?: string }> = {
  id: "sorcery.automatic",
  game: "sorcery",
  name: "ACTION.Do.automatic.name",
  rule: "ACTION.Do.automatic.rule",
  icon: "fa-hand",
  img: "systems/dark-fantasy-sorcery/icons/hand.svg",
  button: 40,
  options: ["interrupt", "label"],

  form: (form, _actor, preset) => ({ label: form.write("label", fieldName("label"), preset.label) }),

  prepare: (_actor, { label = "" }) => ({
    plan: { title: text("ACTION.Title.automatic"), subtitle: label.trim() && shortName(label, fieldName("label")) },
  }),
};

export default automatic;
