import { distinctNames, sameName } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { type Stat, STATS, type Stats } from "./terms.ts";

/** Rolls one die and returns its face, from 1. */
export type Die = (faces: number) => number;

export interface Candidate {
  /** An Item's identifier, or for a plain word or picture the thing itself. */
  id: string;
  name: string;
  img: string;
}

export interface Background extends Candidate {
  stat: Stat;
  /** The identifier of its Skill, if it has one. */
  skill: string;
  spells: number;
  coinDie: number;
}

export interface Talent extends Candidate {
  concepts: number;
  /** It changes casting or memorizing, so it is idle without a Spell. */
  needsSpell: boolean;
}

/** What a new character can be made of. */
export interface Lists {
  background: Background[];
  talent: Talent[];
  trinket: Candidate[];
  weapon: Candidate[];
  skills: Candidate[];
  spells: Candidate[];
  virtue: Candidate[];
  vice: Candidate[];
  oddity: Candidate[];
  concept: Candidate[];
  name: Candidate[];
  portrait: Candidate[];
  /** What is already written on the sheet that is being filled, and stays. */
  written?: Partial<Record<Line, string>>;
}

/** In the order they are rolled: a line can depend only on those before it. */
export const LINES = [
  "stats",
  "background",
  "spells",
  "coins",
  "talent",
  "trinket",
  "skills",
  "virtue",
  "vice",
  "oddity",
  "weapon",
  "name",
  "portrait",
  "today",
] as const;
export type Line = (typeof LINES)[number];

/** The ids picked on each line. */
export type Picks = Record<Line, string[]>;

const STAT_DICE = 4;
const RANDOM_SKILLS = 2;

export function backgroundOf(lists: Lists, picks: Picks): Background | undefined {
  return lists.background.find(({ id }) => id === picks.background[0]);
}

export function talentOf(lists: Lists, picks: Picks): Talent | undefined {
  return lists.talent.find(({ id }) => id === picks.talent[0]);
}

export function statsOf(lists: Lists, picks: Picks): Stats {
  const raised = [...picks.stats, backgroundOf(lists, picks)?.stat];
  const count = (stat: Stat): number => raised.filter((other) => other === stat).length;
  return { might: count("might"), agility: count("agility"), intellect: count("intellect"), spirit: count("spirit") };
}

export function lacksSpell(lists: Lists, picks: Picks): boolean {
  return (talentOf(lists, picks)?.needsSpell ?? false) && picks.spells.length === 0;
}

/** What a line may hold, given the lines before it, and how many picks it takes. */
export function optionsFor(lists: Lists, picks: Picks, line: Line): { ids: string[]; count: number } {
  const written = lists.written?.[line];
  if (written) return { ids: [written], count: 1 };
  const background = backgroundOf(lists, picks);
  const idsOf = (list: Candidate[]): string[] => list.map(({ id }) => id);
  switch (line) {
    case "stats":
      return { ids: [...STATS], count: STAT_DICE };
    case "coins": {
      const ids = Array.from({ length: background?.coinDie ?? 0 }, (_, index) => String(index + 1));
      return { ids, count: Math.min(ids.length, 1) };
    }
    case "spells":
      return { ids: idsOf(lists.spells), count: background?.spells ?? 0 };
    case "skills":
      return { ids: idsOf(lists.skills).filter((id) => id !== background?.skill), count: RANDOM_SKILLS };
    case "vice": {
      const matching = lists.virtue.findIndex(({ id }) => id === picks.virtue[0]);
      return { ids: idsOf(lists.vice).filter((_, index) => index !== matching), count: 1 };
    }
    case "today":
      return { ids: ["virtue", "vice", "oddity"], count: 1 };
    default:
      return { ids: idsOf(lists[line]), count: 1 };
  }
}

/**
 * Keeps every legal pick and rolls the rest. A die is rolled over what is still allowed, which gives the same odds as
 * rerolling duplicates. Any typed name is legal.
 */
export function complete(lists: Lists, given: Partial<Picks>, die: Die): Picks {
  const picks = Object.fromEntries(LINES.map((line) => [line, [] as string[]])) as Picks;
  for (const line of LINES) {
    const { ids, count } = optionsFor(lists, picks, line);
    const repeats = line === "stats";
    const wanted = Array.from({ length: count }, (_, index) => given[line]?.[index]);
    const kept = wanted.map((id, index) =>
      id && (line === "name" || ids.includes(id)) && (repeats || wanted.indexOf(id) === index) ? id : undefined,
    );
    for (const [index, id] of kept.entries()) {
      const open = repeats ? ids : ids.filter((other) => !kept.includes(other));
      if (id === undefined && open.length === 0) {
        throw new Refusal("DARK.Why.emptyList", { list: text(`DARK.Line.${line}`) });
      }
      kept[index] = id ?? open[die(open.length) - 1];
    }
    picks[line] = kept.filter((id) => id !== undefined);
  }
  return picks;
}

/** Keeps the concepts that were typed, and rolls the rest. */
export function conceptsFor(lists: Lists, picks: Picks, typed: string[], die: Die): string[] {
  const concepts = distinctNames(typed);
  const open = lists.concept.map(({ name }) => name).filter((name) => !concepts.some((own) => sameName(own, name)));
  while (concepts.length < (talentOf(lists, picks)?.concepts ?? 0) && open.length > 0) {
    concepts.push(...open.splice(die(open.length) - 1, 1));
  }
  return concepts;
}
