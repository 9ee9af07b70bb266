import { Refusal, text } from "../../core/rules/text.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { Sorcerer } from "../documents/sorcerer.ts";
import { unspent } from "../rules/budgets.ts";
import { draft } from "../rules/consequences/index.ts";
import { changesBetween, raisesTo, ranksOf, shifted } from "../rules/level-up.ts";
import { CELLS } from "../rules/terms.ts";
import { option } from "../settings.ts";

/** House: spends build points on a card. Spending more than there are earns a warning, as it does on the sheet. */
const levelUp: SorceryAction<{ ratings?: object }> = {
  id: "sorcery.levelUp",
  game: "sorcery",
  name: "SORCERY.LevelUp.name",
  rule: "SORCERY.LevelUp.rule",
  icon: "fa-angles-up",
  alwaysAsks: true,
  options: ["ratings"],
  downtime: (actor) => actor instanceof Sorcerer && unspent(actor.budgets) > 0,

  // Its dialog draws the chart, whose boxes have the names that they have on the sheet.
  form(form) {
    const typed = CELLS.flatMap((cell) => {
      const rating = form.peek(`system.chart.${cell}`);
      return rating ? [[cell, Number(rating)] as const] : [];
    });
    return { ratings: Object.fromEntries(typed) };
  },

  prepare(actor, { ratings: wanted = {} }) {
    if (!(actor instanceof Sorcerer)) throw new Refusal("TABLE.For.sorcerer.wrongActor", { what: text(levelUp.name) });
    const { level, participant } = actor;
    const { ratings } = actor.model;
    const raises = raisesTo(ratings, wanted);
    const next = shifted(ratings, ranksOf([{ raises }]));
    const left = unspent(actor.budgetsWith(next));
    return {
      plan: {
        subtitle: text("SORCERY.LevelUp.left", { level, left: Math.max(0, left) }),
        remarks: changesBetween(actor.statureWith(ratings), actor.statureWith(next), option("actionCap")),
      },
      drafts: [draft(participant, "levelUp", { level, raises })],
      warnings: left < 0 ? [text("SORCERY.LevelUp.over", { count: -left })] : [],
    };
  },
};

export default levelUp;
