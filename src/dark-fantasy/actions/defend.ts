import { defend } from "../rules/moves/skirmish.ts";
import { describeWithStat, type Move } from "./shared/move.ts";
import { againstOpponent, askOpponent } from "./shared/skirmish.ts";

export default {
  id: "darkFantasy.defend",
  game: "darkFantasy",
  name: "DARK.Move.defend.name",
  rule: "DARK.Move.defend.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/shield.svg",
  img: "systems/dark-fantasy-sorcery/icons/shield.svg",
  button: 20,
  options: ["stat", "target", "quarry"],
  describe: describeWithStat,
  form: (form, actor, { request }) => askOpponent(form, actor, "defend", request),
  prepare: (actor, options) => defend(actor.profile, againstOpponent(actor, options)),
} satisfies Move;
