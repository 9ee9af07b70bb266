import { oneOf } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import { draft } from "../rules/consequences/index.ts";
import { type Harm, harmName, HARMS } from "../rules/terms.ts";
import type { Move } from "./shared/move.ts";

export default {
  id: "darkFantasy.suffer",
  game: "darkFantasy",
  name: "DARK.Field.harm",
  icon: "wound",
  options: ["harm"],
  prepare(_actor, { harm }) {
    const kind = oneOf(HARMS, harm, text("DARK.Field.harm"));
    return { title: harmName(kind), glyph: kind, opening: [draft("harm", { harms: [kind] })] };
  },
} satisfies Move<{ harm: Harm }>;
