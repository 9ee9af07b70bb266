import { attack } from "../rules/moves/skirmish.ts";
import { describeWithStat, type Move } from "./shared/move.ts";
import { againstOpponent, askOpponent } from "./shared/skirmish.ts";

export default {
  id: "darkFantasy.attack",
  game: "darkFantasy",
  name: "DARK.Move.attack.name",
  rule: "DARK.Move.attack.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/sword-brandish.svg",
  img: "systems/dark-fantasy-sorcery/icons/sword-brandish.svg",
  button: 10,
  options: ["stat", "target", "quarry"],
  describe: describeWithStat,
  item: { option: "item", accepts: ({ type }) => type === "weapon" },
  form: (form, actor) => askOpponent(form, actor, "attack"),
  prepare: (actor, options) => attack(actor.profile, againstOpponent(actor, options)),
} satisfies Move;
