import { text } from "../../core/rules/text.ts";
import { harming } from "../rules/item-effects.ts";
import { type CountedHarm, countedHarm, harmLink } from "../rules/links.ts";
import { harmName } from "../rules/terms.ts";
import type { Move } from "./shared/move.ts";

export default {
  id: "darkFantasy.suffer",
  game: "darkFantasy",
  name: "DARK.Field.harm",
  icon: "fa-heart-crack",
  isTaken: true,
  options: ["harm", "count"],
  link: harmLink("harm"),
  describe({ harm, count = 1 }) {
    return harm ? text("DARK.Use.gain", { harm: harmName(harm), count }) : undefined;
  },
  form: (_form, _actor, preset) => countedHarm(preset),
  prepare(_actor, options) {
    const { harm, count } = countedHarm(options);
    return { title: harmName(harm), glyph: harm, opening: harming(harm, count) };
  },
} satisfies Move<CountedHarm>;
