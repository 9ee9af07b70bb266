import { Refusal, text } from "../../../core/rules/text.ts";
import { hasDrawback, succeeds } from "../challenge.ts";
import { draft } from "../consequences/index.ts";
import type { Planner } from "./plan.ts";

export const train: Planner = (_profile, input) => {
  const { lesson } = input;
  if (!lesson) throw new Refusal("DARK.Why.noLesson");
  const { name } = lesson.source;
  if (lesson.known) throw new Refusal("DARK.Why.alreadyKnown", { name });
  return {
    subtitle: text("DARK.Subtitle.name", { name }),
    challenges: [
      {
        stat: null,
        resolve: ({ outcome }) => [
          ...(succeeds(outcome) ? [draft("learn", { items: [lesson.source] })] : []),
          ...(lesson.talent && hasDrawback(outcome) ? [draft("harm", { harms: ["trauma"] })] : []),
        ],
      },
    ],
    remark: ({ outcome }) => (succeeds(outcome) ? undefined : text("DARK.Remark.unlearned", { name })),
  };
};
