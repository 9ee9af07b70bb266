import type { CardView } from "../../core/apps/card-view.ts";
import { consequenceList } from "../../core/apps/consequence-list.ts";
import { translate } from "../../core/language.ts";
import { gameInfo } from "../games.ts";

/** Once everything has arrived, its sentences say it all, and the steps are left out. */
export const transferCard: CardView = {
  template: "gm-tools/transfer",

  context(message) {
    const { system, rows } = message as ChatMessage.OfType<"transfer">;
    const isDone = rows.every(({ receipt }) => receipt);
    return {
      slug: gameInfo(system.game).slug,
      title: translate(system.title),
      img: system.img,
      lines: system.lines.map(translate),
      isDone,
      consequences: { ...consequenceList(message), ...(isDone && { rows: [] }) },
    };
  },
};
