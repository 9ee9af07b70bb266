import { choicesOf } from "../../core/rules/field.ts";
import { momentsRest, relievable } from "../rules/moves/rest.ts";
import { harmName } from "../rules/terms.ts";
import { fieldName, type Move } from "./shared/move.ts";

export default {
  id: "darkFantasy.momentsRest",
  game: "darkFantasy",
  name: "DARK.Move.momentsRest.name",
  rule: "DARK.Move.momentsRest.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/bread.svg",
  img: "systems/dark-fantasy-sorcery/icons/bread.svg",
  button: 60,
  downtime: true,
  options: ["relieve"],
  form: (form, { profile }) => ({
    relieve: form.choose("radio", "relieve", fieldName("relieve"), choicesOf(relievable(profile), harmName)),
  }),
  prepare: ({ profile }, { relieve }) => momentsRest(profile, { relieve }),
} satisfies Move;
