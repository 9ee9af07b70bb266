import { FAVOR_LIMITS, type List, type SorcererModel } from "../../models/sorcerer-model.ts";
import { contactBudget, degreeBudgets, DEGREES, favorBudget, GRADES, languageBudgets } from "../../rules/budgets.ts";
import {
  type Concept,
  ERAS,
  MASTERIES,
  type Mastery,
  RATING_LIMITS,
  type School,
  SCHOOL_TRAITS,
  SCHOOLS,
  TOPICS,
} from "../../rules/terms.ts";
import { budgetsContext } from "./budgets.ts";
import { rankMeaning } from "./chart.ts";

const choice = (field: string, value: string, choices: readonly string[], group: string) => ({
  field,
  value,
  choices: Object.fromEntries(choices.map((id) => [id, `SORCERY.${group}.${id}`])),
});

const count = (field: string, value: number, limits = RATING_LIMITS) => ({ field, value, ...limits });

/** For `sheet/list.hbs`: a sorcerer's languages, degrees, contacts and favors. */
export function listsContext(life: SorcererModel) {
  const { ratings } = life;
  const { languages, degrees, contacts, favors } = life._source;
  const rows = <Entry extends { name: string }>(
    section: List,
    entries: Record<string, Entry>,
    more: (entry: Entry) => object,
  ) => ({
    section,
    rows: Object.entries(entries).map(([key, entry]) => ({
      key,
      path: `system.${section}.${key}`,
      name: entry.name,
      ...more(entry),
    })),
  });
  const grades = Object.values(languages).map(({ grade }) => grade);
  const held = Object.values(degrees).map(({ degree }) => degree);
  return {
    languages: {
      ...rows("languages", languages, ({ grade }) => ({ fields: [choice("grade", grade, GRADES, "Entry")] })),
      budgets: budgetsContext(languageBudgets(ratings.communications, grades)),
    },
    degrees: {
      ...rows("degrees", degrees, ({ degree }) => ({ fields: [choice("degree", degree, DEGREES, "Budget")] })),
      budgets: budgetsContext(degreeBudgets(ratings.academics, held)),
    },
    contacts: {
      ...rows("contacts", contacts, ({ friendship, resources }) => ({
        fields: [count("friendship", friendship), count("resources", resources)],
        meaning: rankMeaning("contacts", friendship),
      })),
      budgets: budgetsContext({ shared: contactBudget(ratings.contacts, Object.values(contacts)) }),
    },
    favors: {
      ...rows("favors", favors, ({ size, amount, called }) => ({
        fields: [count("size", size), count("amount", amount, FAVOR_LIMITS)],
        meaning: rankMeaning("favors", size),
        favor: { amount, called },
      })),
      budgets: budgetsContext({ shared: favorBudget(ratings.favors, Object.values(favors)) }),
    },
  };
}

/** For `sheet/schools.hbs`. */
export function schoolsContext(known: Record<School, Mastery>, budgets: object[] = []) {
  return {
    budgets,
    masteries: Object.fromEntries(MASTERIES.map((mastery) => [mastery, `SORCERY.Standing.${mastery}`])),
    rows: SCHOOLS.map((school) => ({ school, trait: SCHOOL_TRAITS[school], mastery: known[school] })),
  };
}

/** For `sheet/concept.hbs`: the twelve questions. */
export function conceptContext(concept: Concept) {
  return ERAS.map((era) => ({
    title: `SORCERY.Concept.${era}.title`,
    questions: TOPICS.map((topic) => ({
      name: `system.concept.${era}.${topic}`,
      question: `SORCERY.Concept.${era}.${topic}`,
      answer: concept[era][topic],
    })),
  }));
}
