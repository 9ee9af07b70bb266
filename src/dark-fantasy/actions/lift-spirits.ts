import { liftSpirits } from "../rules/moves/recovery.ts";
import { describeWithStat, type Move } from "./shared/move.ts";
import { askPatient, forPatient } from "./shared/treatment.ts";

export default {
  id: "darkFantasy.liftSpirits",
  game: "darkFantasy",
  name: "DARK.Move.liftSpirits.name",
  rule: "DARK.Move.liftSpirits.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/lyre.svg",
  img: "systems/dark-fantasy-sorcery/icons/lyre.svg",
  button: 50,
  downtime: true,
  options: ["stat", "target"],
  describe: describeWithStat,
  form: (form, actor, preset) => askPatient(form, actor, "liftSpirits", preset),
  prepare: (actor, options) => liftSpirits(actor.profile, forPatient(actor, options)),
} satisfies Move;
