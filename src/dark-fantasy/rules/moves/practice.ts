import { quoted, sameName, shortName, wholeNumber } from "../../../core/rules/input.ts";
import { Refusal, text } from "../../../core/rules/text.ts";
import { succeeds } from "../challenge.ts";
import { mindMargin } from "../character.ts";
import { draft, type Draft } from "../consequences/index.ts";
import { findThought, sameThought, type Thought } from "../psyche.ts";
import { DRAWBACKS, type Stat } from "../terms.ts";
import type { KnownSkill, KnownSpell, MoveInput, Planner, Profile } from "./plan.ts";
import { allowance, drawback, namedStat, requireEffect } from "./talents.ts";

interface Study {
  scope: "practice" | "memorize";
  thoughts: Thought[];
  suggested: Stat;
}

export function copiesAllowed(profile: Profile, { kind }: Thought): number {
  return kind === "spell" ? allowance(profile, "memorize", "extraCopies") : 1;
}

/** Only a Talent lets the Psyche hold something twice. */
export function isSpare(profile: Profile, thought: Thought): boolean {
  return copiesAllowed(profile, thought) === 1 && profile.psyche.entries.some((entry) => sameThought(entry, thought));
}

export function memorizing(profile: Profile, { kind, name, source }: Thought): Draft {
  const thought = { kind, name, source };
  if (mindMargin(profile) === 0) throw new Refusal("DARK.Why.psycheAllHarm");
  if (isSpare(profile, thought)) throw new Refusal("DARK.Memory.held", { name });
  return draft("remember", { thought, copies: copiesAllowed(profile, thought) > 1 });
}

/** The Skills and Spells that Practice could add now. */
export function practicable(profile: Profile): (KnownSkill | KnownSpell)[] {
  const readable = profile.spells.filter((spell) => spell.readable);
  return [...profile.skills, ...readable].filter((known) => !isSpare(profile, known));
}

function prayer(profile: Profile, asked: string[]): Study {
  const { stat } = requireEffect(profile.effects, "practice", "prayer");
  if (profile.concepts.length === 0) throw new Refusal("DARK.Why.noConcepts");
  if (!Array.isArray(asked) || asked.length === 0) throw new Refusal("DARK.Why.pickConcept");
  const names = asked.map((concept) => {
    const name = profile.concepts.find((own) => sameName(own, String(concept)));
    if (name === undefined) throw new Refusal("DARK.Why.notConcept", { name: quoted(concept) });
    return name;
  });
  const thoughts = [...new Set(names)].map((name): Thought => ({ kind: "prayer", name, source: "" }));
  return { scope: "practice", thoughts, suggested: stat || "spirit" };
}

function drill(profile: Profile, topic: string): Study {
  const { stat } = requireEffect(profile.effects, "practice", "practiceTopic");
  const name = shortName(topic, text("DARK.Field.topic"));
  return { scope: "practice", thoughts: [{ kind: "weapon", name, source: "" }], suggested: stat || "might" };
}

function study(profile: Profile, { subject, topic, concepts, copies = 1 }: MoveInput): Study {
  if (concepts !== undefined) return prayer(profile, concepts);
  if (topic !== undefined) return drill(profile, topic);

  const known =
    subject === undefined ? practicable(profile)[0] : findThought([...profile.skills, ...profile.spells], subject);
  if (!known) {
    throw subject === undefined
      ? new Refusal("DARK.Why.nothingToPractice")
      : new Refusal("DARK.Why.notKnown", { name: quoted(subject) });
  }
  const length = wholeNumber(copies, { min: 1, max: copiesAllowed(profile, known) }, text("DARK.Field.copies"));
  if (known.kind === "skill") return { scope: "practice", thoughts: [known], suggested: known.stat };
  if (!known.readable) throw new Refusal("DARK.Why.noBook", { name: known.name });
  return { scope: "memorize", thoughts: Array.from({ length }, () => known), suggested: "intellect" };
}

export const practice: Planner = (profile, input) => {
  const { scope, thoughts, suggested } = study(profile, input);
  const gains = thoughts.map((thought) => memorizing(profile, thought));
  const stat = namedStat(input.stat ?? suggested);
  return {
    scope,
    subtitle: text("DARK.Subtitle.name", { name: [...new Set(thoughts.map(({ name }) => name))] }),
    challenges: [
      {
        stat,
        resolve: ({ outcome }) => [
          ...(succeeds(outcome) ? gains : []),
          ...drawback(profile, { scope, stat, outcome }, DRAWBACKS[stat]),
        ],
      },
    ],
  };
};
