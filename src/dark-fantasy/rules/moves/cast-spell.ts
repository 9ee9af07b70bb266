import { quoted } from "../../../core/rules/input.ts";
import { Refusal, text } from "../../../core/rules/text.ts";
import { type ChallengeResult, hasDrawback, succeeds } from "../challenge.ts";
import { draft, type Draft } from "../consequences/index.ts";
import { effectsOn, worksWith } from "../effects.ts";
import { type ItemEffect, outcomeOf, subtitleFor } from "../item-effects.ts";
import { type Entry, findThought, spellsIn } from "../psyche.ts";
import type { Stat } from "../terms.ts";
import type { Planner, Profile } from "./plan.ts";
import { drawbackHarms, pickStat, statsFor } from "./talents.ts";

const scope = "castSpell";

function backlash(profile: Profile, spell: Entry, stat: Stat, result: ChallengeResult): Draft[] {
  const { psyche, effects, options } = profile;
  const burden = psyche.stress + psyche.trauma;
  const tested = options.traumaTest === "die" ? result.die : result.total;
  const test = { tested: text(`DARK.Reason.tested.${options.traumaTest}`, { value: tested }), burden };
  const usual = drawbackHarms(profile, { scope, stat, outcome: result.outcome }, ["stress"]);
  const { harms, reason } =
    tested < burden
      ? { harms: ["trauma" as const], reason: text("DARK.Reason.trauma", test) }
      : { reason: text("DARK.Reason.stress", test), ...usual };

  const kept = effectsOn(effects, scope, "keepSpell").some((effect) => worksWith(effect, stat));
  if (kept) return [draft("harm", { harms }, { reason })];
  const { key, kind, name, source } = spell;
  return [
    draft("forget", { key, thought: { kind, name, source } }),
    draft("harm", { harms, slot: psyche.slots.indexOf(spell) }, { reason, needsPrevious: true }),
  ];
}

function memorizedSpell({ psyche }: Profile, subject: string | undefined): Entry | undefined {
  const memorized = spellsIn(psyche);
  return subject === undefined ? memorized[0] : findThought(memorized, subject);
}

/** A memorized Spell outlives its Item, and then has only its name. */
export function spellEffects(profile: Profile, subject: string | undefined): ItemEffect[] {
  const spell = memorizedSpell(profile, subject);
  return profile.spells.find(({ source }) => source === spell?.source)?.effects ?? [];
}

export const castSpell: Planner = (profile, input) => {
  const { subject, recipient } = input;
  const spell = memorizedSpell(profile, subject);
  if (!spell) {
    if (subject === undefined) throw new Refusal("DARK.Why.noSpell");
    throw new Refusal("DARK.Why.notMemorized", { name: findThought(profile.spells, subject)?.name ?? quoted(subject) });
  }
  const stat = pickStat(input, statsFor(profile, scope, "intellect"));
  const { name } = spell;
  const { drafts, notes } = outcomeOf(spellEffects(profile, subject), name, recipient);
  const effects = { run: notes.flatMap((note, index) => (index > 0 ? [" ", note] : [note])) };
  const cast = notes.length > 0 ? text("DARK.Use.castWith", { name, effects }) : text("DARK.Remark.cast", { name });
  return {
    subtitle: subtitleFor(name, recipient),
    challenges: [
      {
        stat,
        resolve: (result) => [
          ...(succeeds(result.outcome) ? drafts : []),
          ...(hasDrawback(result.outcome) ? backlash(profile, spell, stat, result) : []),
        ],
      },
    ],
    remark: ({ outcome }) => (succeeds(outcome) ? cast : text("DARK.Remark.miscast", { name })),
  };
};
