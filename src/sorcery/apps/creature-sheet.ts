import { pick } from "../../core/apps/dialogs.ts";
import { signed } from "../../core/language.ts";
import { clickActions } from "../../core/reporting.ts";
import { text } from "../../core/rules/text.ts";
import { templatePath } from "../../core/system.ts";
import type { Creature } from "../documents/creature.ts";
import { chartRated, lineDice } from "../rules/chart.ts";
import { RATING_LIMITS } from "../rules/terms.ts";
import { trackMax } from "../rules/tracks.ts";
import { ChartSheet, type ChartSheetContext } from "./chart-sheet.ts";
import { itemsContext } from "./sheet/items.ts";
import { schoolsContext } from "./sheet/lists.ts";

interface CreatureSheetContext
  extends ChartSheetContext, Record<"knacks" | "flaws" | "gear", ReturnType<typeof itemsContext>> {
  blank: boolean;
  house: boolean;
  schools: ReturnType<typeof schoolsContext>;
}

export class CreatureSheet extends ChartSheet<Creature> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dfs-creature"],
    position: { width: 660, height: 780 },
    actions: clickActions<CreatureSheet>({ rate: ({ actor }) => promptForRating(actor) }),
  };

  static PARTS = { sheet: { template: templatePath("sorcery/creature"), scrollable: ["", ".dfs-leaf"] } };

  protected readonly pages = ["chart", "sorcery", "abilities", "story"];

  protected override async details(): Promise<CreatureSheetContext> {
    const { actor } = this;
    return {
      ...(await super.details()),
      blank: actor.isBlank,
      house: actor.model.house,
      schools: schoolsContext(actor.model._source.schools),
      knacks: itemsContext(actor, "knack"),
      flaws: itemsContext(actor, "flaw"),
      gear: itemsContext(actor, "equipment"),
    };
  }
}

async function promptForRating(creature: Creature): Promise<void> {
  const choices = Array.from({ length: RATING_LIMITS.max + 1 }, (_, rating) => {
    const dice = lineDice(chartRated(rating), "body");
    const figures = { rating, hp: trackMax(rating), dice: signed(dice) };
    return { value: String(rating), label: text(`SORCERY.Creature.${dice ? "choice" : "plainChoice"}`, figures) };
  });
  const rating = await pick({
    title: text("SORCERY.Creature.overall"),
    label: text("SORCERY.Creature.question"),
    action: text("SORCERY.Creature.set"),
    choices,
    value: String(creature.model.ratings.physical),
  });
  if (rating) await creature.setOverallRating(Number(rating));
}
