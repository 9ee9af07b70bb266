import { describedRow, printList, printPage, type PrintRow } from "../../core/apps/print.ts";
import { actionsOf } from "../../core/documents/action.ts";
import { translate } from "../../core/language.ts";
import { text } from "../../core/rules/text.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import { BASE_SLOTS, BODY_HARMS, DARK_FANTASY, type Harm, HARMS, MIND_HARMS, STATS, TRAITS } from "../rules/terms.ts";
import { type Grid, sectionsOf, type Shelf } from "./sheet-sections.ts";
import type { Thing } from "./things.ts";

/** Enough for any Stat that creation can give. */
const BLANK_SLOTS = 2 * BASE_SLOTS;

const blankGrid = (id: Grid["id"], harms: readonly Harm[]) => ({
  id,
  harms,
  slots: Array.from({ length: BLANK_SLOTS }, () => ({ things: [] })),
  shelves: [],
});

/** A player rubs harm out, so it is a ticked box and not a name. */
function gridContext({ id, harms, slots, shelves }: Pick<Grid, "id" | "harms" | "slots" | "shelves">): object {
  return {
    id,
    slots: slots.map(({ things, guarded }, index) => ({
      number: index + 1,
      guarded,
      things: things.filter(({ kind }) => !harms.some((harm) => harm === kind)),
      harms: harms.map((harm) => ({ harm, on: things.some(({ kind }) => kind === harm) })),
    })),
    shelves: shelves
      .filter(({ things }) => things.length > 0)
      .map((shelf) => ({ id: shelf.id, names: translate(shelf.things.map(({ name }) => name)) })),
  };
}

/** Prints an adventurer, or a blank sheet. */
export async function printAdventurer(opener: HTMLElement, actor?: Adventurer): Promise<void> {
  const { grids, known } = actor
    ? sectionsOf(actor)
    : { grids: [blankGrid("inventory", BODY_HARMS), blankGrid("psyche", MIND_HARMS)], known: [] as Shelf[] };
  const shelf = (id: string): Thing[] => known.find((other) => other.id === id)?.things ?? [];
  const described = (things: Thing[]): Promise<PrintRow[]> =>
    Promise.all(things.flatMap(({ item }) => (item ? describedRow(item) : [])));
  const background = shelf("talents").filter(({ kind }) => kind === "background");
  const talents = shelf("talents").filter(({ kind }) => kind === "talent");
  const named = (things: Thing[]): PrintRow[] => things.map(({ name }) => ({ name }));
  await printPage(opener, "dark-fantasy/print", actor, {
    background: translate(background.map(({ name }) => name)),
    stats: STATS.map((stat) => ({ stat, value: actor?.profile.stats[stat] })),
    traits: TRAITS.map((trait) => ({ trait, value: actor?.system.traits[trait] })),
    statuses: ["dead", "broken"].map((status) => ({ status, on: actor?.statuses.has(status) })),
    grids: grids.map(gridContext),
    skills: printList(text("DARK.Shelf.skills"), named(shelf("skills")), 6),
    talents: printList(text("DARK.Shelf.talents"), await described(talents), actor ? 0 : 6),
    spells: printList(text("DARK.Shelf.spells"), await described(shelf("spells")), actor ? 3 : 6),
    moves: actionsOf(DARK_FANTASY)
      .filter(({ rule }) => rule)
      .toSorted((a, b) => (a.button ?? 0) - (b.button ?? 0))
      .map(({ name, rule }) => ({ name, rule })),
    harms: HARMS,
  });
}
