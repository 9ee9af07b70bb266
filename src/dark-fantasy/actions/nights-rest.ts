import { text } from "../../core/rules/text.ts";
import { nextRation } from "../rules/consequences/items.ts";
import { nightsRest } from "../rules/moves/rest.ts";
import { fieldName, type Move } from "./shared/move.ts";

export default {
  id: "darkFantasy.nightsRest",
  game: "darkFantasy",
  name: "DARK.Move.nightsRest.name",
  rule: "DARK.Move.nightsRest.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/campfire.svg",
  img: "systems/dark-fantasy-sorcery/icons/campfire.svg",
  button: 70,
  downtime: true,
  options: ["ate", "slept"],
  form(form, { profile }) {
    const hasRation = nextRation(profile) !== undefined;
    return {
      ate: form.check("ate", fieldName("ate"), hasRation, hasRation ? undefined : text("DARK.Why.noRation")),
      slept: form.check("slept", fieldName("slept"), true),
    };
  },
  prepare: ({ profile }, { ate, slept }) => ({ ...nightsRest(profile, { ate, slept }), nights: 1 }),
} satisfies Move;
