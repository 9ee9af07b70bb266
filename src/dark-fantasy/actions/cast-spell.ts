import { choicesOf } from "../../core/rules/field.ts";
import { subjectOf } from "../documents/move-options.ts";
import { castSpell, spellEffects } from "../rules/moves/cast-spell.ts";
import { findThought, spellsIn } from "../rules/psyche.ts";
import { askItemTarget, itemTarget } from "./shared/item-target.ts";
import { describeWithStat, fieldName, type Move } from "./shared/move.ts";

export default {
  id: "darkFantasy.castSpell",
  game: "darkFantasy",
  name: "DARK.Move.castSpell.name",
  rule: "DARK.Move.castSpell.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/magic-swirl.svg",
  img: "systems/dark-fantasy-sorcery/icons/magic-swirl.svg",
  button: 30,
  options: ["stat", "item", "target"],
  describe: describeWithStat,
  item: { option: "item", accepts: ({ type }) => type === "spell" },
  form(form, actor, { item }) {
    const { profile } = actor;
    const memorized = spellsIn(profile.psyche);
    const wanted = typeof item === "object" ? (findThought(memorized, item.id ?? "") ?? item).name : item;
    const names = [...new Set([...memorized.map(({ name }) => name), ...(wanted ? [wanted] : [])])];
    const choices = choicesOf(names, (name) => name);
    const picked = form.choose("select", "subject", fieldName("spell"), choices, wanted) || undefined;
    return { item: picked, target: askItemTarget(form, actor, spellEffects(profile, picked)) };
  },
  prepare(actor, { stat, item, target }) {
    const { profile } = actor;
    const subject = subjectOf(actor, item);
    return castSpell(profile, { stat, subject, recipient: itemTarget(actor, spellEffects(profile, subject), target) });
  },
} satisfies Move;
