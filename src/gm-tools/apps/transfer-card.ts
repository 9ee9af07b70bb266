import type { CardView } from "../../core/apps/card-view.ts";
import { consequenceList } from "../../core/apps/consequence-list.ts";
import { translate } from "../../core/language.ts";
import { gameInfo } from "../games.ts";

/** Its sentences say what has arrived, so it lists only the steps that remain. */
export const transferCard: CardView = {
  template: "gm-tools/transfer",

  context(message) {
    const { system, rows } = message as ChatMessage.OfType<"transfer">;
    const isDone = rows.every(({ receipt }) => receipt);
    const list = consequenceList(message);
    return {
      slug: gameInfo(system.game).slug,
      title: translate(system.title),
      img: system.img,
      lines: system.lines.map(translate),
      isDone,
      consequences: { ...list, rows: list.rows.filter(({ index }) => !rows[index]?.receipt) },
    };
  },
};
