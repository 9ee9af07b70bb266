import { translate } from "../../core/language.ts";
import { text } from "../../core/rules/text.ts";
import { type Candidate, type Line, type Lists, optionsFor, type Picks } from "../rules/creation.ts";
import { type Stat, statName, type Trait } from "../rules/terms.ts";

function candidateOf(lists: Lists, picks: Picks, line: Line, id: string): Candidate {
  const plain = (name: string): Candidate => ({ id, name, img: "" });
  if (line === "stats") return plain(translate(statName(id as Stat)));
  if (line === "today") return plain(picks[id as Trait][0] ?? "");
  if (line === "coins") return plain(id);
  const list: Candidate[] = lists[line];
  return list.find((candidate) => candidate.id === id) ?? plain(id);
}

/** One line of the builder: a list to pick from for each of its dice. */
export function lineContext(lists: Lists, picks: Picks, line: Line): { picks: object[] } & Record<string, unknown> {
  const { ids } = optionsFor(lists, picks, line);
  const picked = picks[line];
  const label = translate(text(`DARK.Line.${line}`));
  return {
    line,
    label,
    picks: picked.map((current, index) => ({
      name: `${line}.${index}`,
      label: picked.length > 1 ? translate(text("DARK.Builder.nth", { label, number: index + 1 })) : label,
      choices: ids
        .filter((id) => line === "stats" || id === current || !picked.includes(id))
        .map((id) => ({ ...candidateOf(lists, picks, line, id), selected: id === current })),
    })),
  };
}
