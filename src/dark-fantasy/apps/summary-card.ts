import type { CardView } from "../../core/apps/card-view.ts";
import { translate } from "../../core/language.ts";
import type { SummaryCardModel } from "../models/card-models.ts";
import { statName, STATS } from "../rules/terms.ts";

export const summaryCard: CardView = {
  template: "dark-fantasy/summary-card",

  context(message) {
    const { name, img, stats, lines } = message.system as SummaryCardModel;
    return {
      name,
      img,
      stats: STATS.map((stat) => ({ label: translate(statName(stat)), value: stats[stat] })),
      lines: lines.map(({ label, value }) => ({ label: translate(label), value })),
    };
  },
};
