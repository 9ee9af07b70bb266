/* The list of spells on an actor's sheet: favorites, then what it can cast, and the rest folded away. */
import { percent, translate } from "../../../core/language.ts";
import { attempted, Refusal, text, type Text } from "../../../core/rules/text.ts";
import cast from "../../actions/cast.ts";
import { spreadFor } from "../../documents/forecast.ts";
import { prepareSorcery } from "../../documents/prepared-action.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { favoritesOf, spellbookOf, type SpellItem } from "../../documents/spellbook.ts";
import { tierCount } from "../../rules/casting.ts";
import { oddsOf } from "../../rules/odds.ts";
import { AVERAGE_RATING, spreadAgainst } from "../../rules/spell-odds.ts";
import { option } from "../../settings.ts";
import type { panelsContext } from "../sheet/panels.ts";

type School = Awaited<ReturnType<typeof panelsContext>>["schools"][number];

interface Prospect {
  /** The chance of a result above 0. */
  chance?: number;
  against: Text;
  isPossible: boolean;
}

/** The odds of the plan that the spell's dialog opens with. */
async function prospectOf(actor: SorceryActor, spell: SpellItem): Promise<Prospect> {
  const { roll, school } = spell.system;
  if (actor.model.schools[school] === "none") return { against: text("SPELL.List.unknown"), isPossible: false };
  // Without a target, an opposed spell needs some total to be planned against.
  const options = { spell, label: "", ...(roll === "opposed" && { tn: 0 }) };
  const prepared = await attempted(prepareSorcery(cast, actor, options));
  if (prepared instanceof Refusal) return { against: prepared.reason, isPossible: false };
  const { pools: [pool] = [], plan } = prepared;
  const [spread, casting] = [spreadFor(prepared), plan.spell?.casting];
  if (!pool || !spread || !casting) return { against: text("SPELL.List.unknown"), isPossible: false };

  const chanceAgainst = (rating: number): number =>
    oddsOf(spreadAgainst(rating, pool, casting, option("lineDice"))).above;
  const chance = oddsOf(spread).above;
  // A spell whose own TN is out of reach may still work against a target's defense.
  if (roll === "opposed" || (roll === "either" && chance === 0 && chanceAgainst(0) > 0)) {
    const against = text("SPELL.List.average");
    return { chance: chanceAgainst(AVERAGE_RATING), against, isPossible: chanceAgainst(0) > 0 };
  }
  const data = { tn: plan.tn ?? 0, tiers: tierCount(casting.spell), amount: casting.amount };
  return {
    chance,
    against: text(`SPELL.List.${roll === "declared" ? roll : data.tiers > 1 ? "lowest" : "fixed"}`, data),
    // A caster can declare less.
    isPossible: chance > 0 || roll === "declared",
  };
}

const RANKS = ["primary", "secondary", "none"];

/** Takes every school's spells, and arranges them. */
export async function spellListContext(actor: SorceryActor, all: School[]) {
  const book = all.length > 0 ? await spellbookOf(actor) : [];
  const starred = favoritesOf(actor);
  const schools = all.toSorted((a, b) => RANKS.indexOf(a.mastery) - RANKS.indexOf(b.mastery));
  const tileOf = async ({ name: school, mastery }: School, tile: School["spells"][number]) => {
    const spell = book.find(({ identifier }) => identifier === tile.id);
    if (!spell) return [];
    const { chance, against, isPossible } = await prospectOf(actor, spell);
    const odds = { chance: chance === undefined ? "" : percent(chance), against: translate(against), isPossible };
    return { ...tile, ...odds, school, mastery, isFavorite: starred.includes(tile.id) };
  };
  const tiles = (await Promise.all(schools.flatMap((one) => one.spells.map((tile) => tileOf(one, tile))))).flat();
  const grouped = (among: typeof tiles) =>
    schools
      .map(({ name, mastery }) => ({ name, mastery, spells: among.filter(({ school }) => school === name) }))
      .filter(({ spells }) => spells.length > 0);
  const favorites = tiles.filter(({ isFavorite }) => isFavorite);
  const others = tiles.filter(({ isFavorite }) => !isFavorite);
  const impossible = others.filter(({ isPossible }) => !isPossible);
  return {
    hasSpells: tiles.length > 0,
    knowsSchool: schools.some(({ mastery }) => mastery !== "none"),
    groups: [
      ...(favorites.length > 0 ? [{ name: translate(text("SPELL.List.favorites")), spells: favorites }] : []),
      ...grouped(others.filter(({ isPossible }) => isPossible)),
    ],
    folded: { count: impossible.length, groups: grouped(impossible) },
  };
}
