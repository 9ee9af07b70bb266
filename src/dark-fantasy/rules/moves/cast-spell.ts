import { quoted } from "../../../core/rules/input.ts";
import { Refusal, text } from "../../../core/rules/text.ts";
import { type ChallengeResult, hasDrawback, succeeds } from "../challenge.ts";
import { draft, type Draft } from "../consequences/index.ts";
import { effectsOn, worksWith } from "../effects.ts";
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

export const castSpell: Planner = (profile, input) => {
  const { subject } = input;
  const memorized = spellsIn(profile.psyche);
  const spell = subject === undefined ? memorized[0] : findThought(memorized, subject);
  if (!spell) {
    if (subject === undefined) throw new Refusal("DARK.Why.noSpell");
    throw new Refusal("DARK.Why.notMemorized", { name: findThought(profile.spells, subject)?.name ?? quoted(subject) });
  }
  const stat = pickStat(input, statsFor(profile, scope, "intellect"));
  const { name } = spell;
  return {
    subtitle: text("DARK.Subtitle.name", { name }),
    challenges: [
      {
        stat,
        resolve: (result) => (hasDrawback(result.outcome) ? backlash(profile, spell, stat, result) : []),
      },
    ],
    remark: ({ outcome }) => text(`DARK.Remark.${succeeds(outcome) ? "cast" : "miscast"}`, { name }),
  };
};
