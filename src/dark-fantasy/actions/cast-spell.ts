import { choicesOf } from "../../core/rules/field.ts";
import { subjectOf } from "../documents/move-options.ts";
import { castSpell } from "../rules/moves/cast-spell.ts";
import { findThought, spellsIn } from "../rules/psyche.ts";
import { describeWithStat, fieldName, type Move } from "./shared/move.ts";

export default {
  id: "darkFantasy.castSpell",
  game: "darkFantasy",
  name: "DARK.Move.castSpell.name",
  rule: "DARK.Move.castSpell.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/magic-swirl.svg",
  img: "systems/dark-fantasy-sorcery/icons/magic-swirl.svg",
  button: 30,
  options: ["stat", "item"],
  describe: describeWithStat,
  item: { option: "item", accepts: ({ type }) => type === "spell" },
  form(form, { character: { psyche } }, { item }) {
    const memorized = spellsIn(psyche);
    const wanted = typeof item === "object" ? (findThought(memorized, item.id ?? "") ?? item).name : item;
    const names = [...new Set([...memorized.map(({ name }) => name), ...(wanted ? [wanted] : [])])];
    return {
      item:
        form.choose(
          "select",
          "subject",
          fieldName("spell"),
          choicesOf(names, (name) => name),
          wanted,
        ) || undefined,
    };
  },
  prepare: (actor, { stat, item }) => castSpell(actor.profile, { stat, subject: subjectOf(actor, item) }),
} satisfies Move;
