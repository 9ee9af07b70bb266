import { linkTo } from "../../src/core/rules/link.ts";
import { challengeLink, harmLink, moveLink } from "../../src/dark-fantasy/rules/links.ts";
import { DAMAGE_TYPES } from "../../src/sorcery/rules/damage-types.ts";
import { actionLink, damageLink, hazardLink, sorceryLink } from "../../src/sorcery/rules/links.ts";

/** The rulebook's moves. */
export const MOVES = "attack defend castSpell tendWounds liftSpirits momentsRest nightsRest practice train".split(" ");

/** The printed types, and one of a GM's. */
export const DAMAGE_TYPE_IDS = [...DAMAGE_TYPES.map(({ id }) => id), "holy-fire"];

const moves = MOVES.map((move) => ({
  id: `darkFantasy.${move}`,
  name: `DARK.Move.${move}.name`,
  options: /rest|train/i.test(move) ? [] : ["stat"],
}));

/** The grammars of both games' roll links, without Foundry. */
export const LINKS = [
  linkTo("darkFantasy.challenge", challengeLink),
  linkTo("darkFantasy.relieve", harmLink("relieve")),
  linkTo("darkFantasy.suffer", harmLink("harm")),
  moveLink(moves),
  linkTo("sorcery.roll", actionLink),
  linkTo(
    "sorcery.damage",
    damageLink(() => DAMAGE_TYPE_IDS),
  ),
  linkTo(
    "sorcery.hazard",
    hazardLink(() => DAMAGE_TYPE_IDS),
  ),
  sorceryLink(() => [{ id: "sorcery.rest" }]),
];
