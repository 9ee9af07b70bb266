import { tendWounds } from "../rules/moves/recovery.ts";
import { describeWithStat, type Move } from "./shared/move.ts";
import { askPatient, forPatient } from "./shared/treatment.ts";

export default {
  id: "darkFantasy.tendWounds",
  game: "darkFantasy",
  name: "DARK.Move.tendWounds.name",
  rule: "DARK.Move.tendWounds.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/bandage-roll.svg",
  img: "systems/dark-fantasy-sorcery/icons/bandage-roll.svg",
  button: 40,
  downtime: true,
  options: ["stat", "target"],
  describe: describeWithStat,
  form: (form, actor, preset) => askPatient(form, actor, "tendWounds", preset),
  prepare: (actor, options) => tendWounds(actor.profile, forPatient(actor, options)),
} satisfies Move;
