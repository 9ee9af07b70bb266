import { describedRow, printList, type PrintRow } from "../../core/apps/print.ts";
import { moneyText, translate } from "../../core/language.ts";
import { type Phrase, text } from "../../core/rules/text.ts";
import type { Sorcerer } from "../documents/sorcerer.ts";
import { EquipmentModel } from "../models/item-models.ts";
import { panelsContext } from "./sheet/panels.ts";

const term = (field: string, value: number): Phrase =>
  text("SORCERY.Sheet.term", { name: text(`SORCERY.Entry.${field}`), value });

function gearRow({ name, tags, system }: Item.Implementation): PrintRow {
  const { quantity = 1, equipped = false } = system instanceof EquipmentModel ? system : {};
  return {
    name: quantity === 1 ? name : translate(text("DFS.Trade.several", { name, count: quantity })),
    facts: [...tags.slice(1), equipped ? text("SORCERY.ItemField.FIELDS.equipped.label") : ""],
  };
}

/** Every list of a printed sorcerer. Each number is how many rows it leaves room for. */
export async function printLists(actor: Sorcerer | undefined): Promise<object> {
  const items = (type: string) => actor?.possessions.filter((item) => item.type === type) ?? [];
  const quirks = (type: string): Promise<PrintRow[]> =>
    Promise.all(items(type).map(async (item) => ({ ...(await describedRow(item)), facts: item.tags.slice(1) })));
  const section = (id: string, rows: PrintRow[], length: number) =>
    printList(text(`SORCERY.Section.${id}.title`), rows, length);
  const entries = <Entry extends { name: string }>(
    record: Record<string, Entry> | undefined,
    facts: (entry: Entry) => Phrase[],
  ): PrintRow[] => Object.values(record ?? {}).map((entry) => ({ name: entry.name, facts: facts(entry) }));

  const cash = actor?.money ? [{ name: translate(moneyText(actor.money, actor.gameId)), facts: [] }] : [];
  const { effects = [], tasks = [], schools = [] } = actor ? await panelsContext(actor, true, false) : {};
  const ongoing = [...effects, ...tasks].map(({ name, words }) => ({ name, facts: words }));
  const spells = schools.flatMap((school) =>
    school.spells.map(({ name, roll }) => ({ name, facts: [school.name, roll] })),
  );
  const { languages, degrees, contacts, favors } = actor?.life ?? {};
  return {
    effects: printList(text("ACTION.Panel.effects"), ongoing, 6),
    spells: printList(text("ACTION.Panel.spells"), spells, 18),
    knacks: section("knack", await quirks("knack"), 4),
    flaws: section("flaw", await quirks("flaw"), 4),
    gear: section("equipment", [...cash, ...items("equipment").map(gearRow)], 10),
    languages: section(
      "languages",
      entries(languages, ({ grade }) => [text(`SORCERY.Entry.${grade}`)]),
      3,
    ),
    degrees: section(
      "degrees",
      entries(degrees, ({ degree }) => [text(`SORCERY.Budget.${degree}`)]),
      3,
    ),
    contacts: section(
      "contacts",
      entries(contacts, ({ friendship, resources }) => [term("friendship", friendship), term("resources", resources)]),
      4,
    ),
    favors: section(
      "favors",
      entries(favors, ({ size, amount }) => [term("size", size), term("amount", amount)]),
      4,
    ),
  };
}
