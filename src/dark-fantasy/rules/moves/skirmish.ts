import { sameName, shortName } from "../../../core/rules/input.ts";
import { Refusal, text } from "../../../core/rules/text.ts";
import { succeeds } from "../challenge.ts";
import { mindMargin } from "../character.ts";
import { draft, type Draft } from "../consequences/index.ts";
import type { Entry, Thought } from "../psyche.ts";
import type { Harm, Stat } from "../terms.ts";
import type { MoveInput, Planner, Profile, Target } from "./plan.ts";
import { drawback, pickStat, requireEffect, statsFor } from "./talents.ts";

export const SKIRMISH_STATS = { attack: "might", defend: "agility" } satisfies Record<string, Stat>;

export type SkirmishMove = keyof typeof SKIRMISH_STATS;

export const isSkirmish = (move: string): move is SkirmishMove => Object.hasOwn(SKIRMISH_STATS, move);

/** A quarry that was declared by name alone is known by that name, whatever the number of its token. */
function isQuarry({ name, source }: Thought, target: Target): boolean {
  return source
    ? source === target.uuid
    : [target.name, target.name.replace(/[^\p{L}\p{M}\d]+\d+[^\p{L}\d]*$/u, "")].some((own) => sameName(name, own));
}

export function huntedEntry({ psyche }: Profile, target: Target | undefined): Entry | undefined {
  return target && psyche.entries.find((entry) => entry.kind === "quarry" && isQuarry(entry, target));
}

function declaredQuarry(profile: Profile, { quarry, target }: MoveInput, scope: string): Thought | undefined {
  if (quarry === undefined || quarry === false) return undefined;
  requireEffect(profile.effects, scope, "quarry");
  if (mindMargin(profile) === 0) throw new Refusal("DARK.Why.psycheAllHarm");
  const name = quarry === true && target ? target.name : shortName(quarry, text("DARK.Field.quarryName"));
  return { kind: "quarry", name, source: target?.uuid ?? "" };
}

function wound(target: Target): Draft {
  return target.foe
    ? draft("foeWounds", { amount: 1 }, { to: target })
    : draft("harm", { harms: ["wound"] }, { to: target });
}

function skirmish(scope: SkirmishMove, harm: Harm): Planner {
  return (profile, input) => {
    const { target } = input;
    const stat = pickStat(input, statsFor(profile, scope, SKIRMISH_STATS[scope]));

    const declared = declaredQuarry(profile, input, scope);
    const hunted = declared ?? huntedEntry(profile, target);
    const huntBonus = declared ?? (input.skill === undefined ? hunted : undefined);

    const success: Draft[] = target ? [wound(target)] : [];
    if (hunted && target?.falls) {
      const thought: Thought = { kind: "quarry", name: hunted.name, source: hunted.source };
      success.push(draft("forget", { key: "", thought, optional: true }, { needsPrevious: true }));
    }
    return {
      subtitle: target && text("DARK.Subtitle.against", { name: target.name }),
      opening: declared ? [draft("remember", { thought: declared })] : [],
      challenges: [
        {
          stat,
          skill: huntBonus?.name,
          resolve: ({ outcome }) => [
            ...(succeeds(outcome) ? success : []),
            ...drawback(profile, { scope, stat, outcome }, [harm]),
          ],
        },
      ],
      remark: ({ outcome }) => (!target && succeeds(outcome) ? text("DARK.Remark.wounded") : undefined),
    };
  };
}

export const attack = skirmish("attack", "fatigue");
export const defend = skirmish("defend", "wound");
