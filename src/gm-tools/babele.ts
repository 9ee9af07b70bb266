/* Tells Babele, the module that translates compendia, where our documents keep their words. See docs/babele.md. */

import { TRAITS } from "../dark-fantasy/rules/terms.ts";
import { TOPICS } from "../sorcery/rules/terms.ts";

/** By its name in a translation file, the path of some text, or a path and the converter that translates what is there. */
export type Mapping = Record<string, string | { path: string; converter: string; [setting: string]: unknown }>;

const same = (...names: readonly string[]): Mapping => Object.fromEntries(names.map((name) => [name, name]));
const list = (path: string, mapping: Mapping) => ({ path, converter: "structured", cardinality: "many", mapping });
const keyed = (path: string, mapping: Mapping) => ({ ...list(path, mapping), container: "keyed" });
const words = (path: string) => ({ path, converter: "dfsWords" });

const effects = { path: "effects", converter: "document", documentType: "ActiveEffect", cardinality: "many" };

const outcome: Mapping = {
  text: "text",
  effects: keyed("effects", {
    ...same("label", "text"),
    options: words("options"),
    armorPick: { path: "armorPick", converter: "dfsArmorPick" },
  }),
};

/** Babele adds these to its own, which have names, held Items, journals, tables and the contents of Adventures. */
export const MAPPINGS: Record<string, Mapping> = {
  Item: {
    description: "system.description",
    effects,
    family: "system.family",
    rules: keyed("system.effects", same("label")),
    concepts: words("system.concepts"),
    size: "system.size",
    affliction: "system.affliction.name",
    powers: keyed("system.powers", same("name")),
    asks: "system.asks",
    unanswered: "system.unanswered",
    tiers: list("system.tiers", same("words")),
    outcomes: keyed("system.outcomes", outcome),
  },
  Actor: {
    description: "system.notes",
    // Babele's own gives a token its actor's name, which may be a secret.
    tokenName: "prototypeToken.name",
    effects,
    threats: list("system.threats", same("name")),
    ...Object.fromEntries(TRAITS.map((trait) => [trait, `system.traits.${trait}`])),
    psyche: { path: "system.psyche", converter: "dfsPsyche" },
    concept: keyed("system.concept", same(...TOPICS)),
    ...Object.fromEntries(
      ["languages", "degrees", "contacts", "favors"].map((name) => [name, keyed(`system.${name}`, same("name"))]),
    ),
  },
  Scene: { navName: "navName", tokens: { path: "tokens", converter: "nameCollection" } },
};

/** A translation file is anyone's, so what is not text leaves the English. */
const orEnglish = (translated: unknown, english: string): string =>
  typeof translated === "string" && translated ? translated : english;

function inOrder(english: string[], translated: unknown): string[] {
  return english.map((one, index) => orEnglish(Array.isArray(translated) && translated[index], one));
}

type Entry = Record<string, unknown>;

/**
 * Babele calls each with the value, its translation, the data around the value, the pack, and the translation of that
 * data. It exports only those that have `extract`, so a translator never sees the two that follow from other text.
 */
export const CONVERTERS = {
  dfsWords: Object.assign(inOrder, { extract: (english: string[]) => english }),

  /** The pick that gives armor is named by its words. */
  dfsArmorPick(pick: string, _own: unknown, { options = [] }: { options?: string[] }, _pack: unknown, entry: Entry) {
    return inOrder(options, entry.options)[options.indexOf(pick)] ?? pick;
  },

  /** So is the daily trait. A Skill or a Spell in the Psyche shows the name of its Item. */
  dfsPsyche(
    psyche: Record<string, { name: string }>,
    _own: unknown,
    { system }: { system: { traits?: Entry } },
    _pack: unknown,
    entry: Entry,
  ) {
    return Object.fromEntries(
      Object.entries(psyche).map(([key, thought]) => {
        const trait = TRAITS.find((id) => system.traits?.[id] === thought.name);
        return [key, { ...thought, name: orEnglish(trait && entry[trait], thought.name) }];
      }),
    );
  },
};

interface Babele {
  registerConverters(converters: object): void;
  registerMapping(mappings: object): void;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
    }
  }
}

export function registerWithBabele(babele: Babele): void {
  babele.registerConverters(CONVERTERS);
  babele.registerMapping(MAPPINGS);
}
