import { relieve } from "../rules/consequences/harm.ts";
import { draft } from "../rules/consequences/index.ts";
import { type CountedHarm, countedHarm, harmLink } from "../rules/links.ts";
import type { Move } from "./shared/move.ts";

/** House: removes harm with no roll, because the story says so. */
export default {
  id: "darkFantasy.relieve",
  game: "darkFantasy",
  name: "DARK.ItemEffect.relieve.name",
  icon: "fa-hand-holding-heart",
  isTaken: true,
  options: ["harm", "count"],
  link: harmLink("relieve"),
  describe: ({ harm, count = 1 }) => harm && relieve.describe({ harm, count }),
  form: (_form, _actor, preset) => countedHarm(preset),
  prepare: (_actor, options) => ({ opening: [draft("relieve", countedHarm(options))] }),
} satisfies Move<CountedHarm>;
