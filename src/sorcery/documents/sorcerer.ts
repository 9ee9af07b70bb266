import { PLAYERS_TOKEN } from "../../core/documents/system-actor.ts";
import type { Ledger } from "../../core/rules/ledger.ts";
import { Refusal } from "../../core/rules/text.ts";
import type { ActionCard } from "../models/action-card-model.ts";
import type { SorcererModel } from "../models/sorcerer-model.ts";
import { type BuildBudgets, buildBudgets } from "../rules/budgets.ts";
import { type LevelUp, ranksOf, shifted, type Stature } from "../rules/level-up.ts";
import { startingChart } from "../rules/race.ts";
import { CELLS, type Chart, recordOf, TRAITS } from "../rules/terms.ts";
import { option } from "../settings.ts";
import { SorceryActor } from "./sorcery-actor.ts";

export class Sorcerer extends SorceryActor {
  static override icon = "systems/dark-fantasy-sorcery/icons/third-eye.svg";

  static override tokenDefaults = { ...PLAYERS_TOKEN, "bar1.attribute": "tracks.physical" };

  /** The part of its data that a creature lacks. */
  get life(): SorcererModel {
    return this.system as SorcererModel;
  }

  get budgets(): BuildBudgets {
    return this.budgetsWith(this.model.ratings);
  }

  /** Its history, by key. */
  get levelUps(): Record<string, LevelUp> {
    return this.model.activeRecords("levelUps");
  }

  budgetsWith(ratings: Chart): BuildBudgets {
    const { level, knacks: both, heritage } = this;
    const knacks = both.filter(({ value }) => value > 0);
    const build = { level, start: startingChart(heritage), ratings, knacks };
    return buildBudgets({ ...build, flaws: both.length - knacks.length }, option("flawPoints"));
  }

  statureWith(ratings: Chart): Stature {
    const { model, knacks } = this;
    const chart = recordOf(CELLS, (cell) => model.adjusted(`chart.${cell}`, ratings[cell]).total);
    const maximums = recordOf(TRAITS, (trait) => model.adjustmentsTo(`tracks.${trait}.max`));
    return { ratings, chart, maximums, knacks };
  }

  /** Raises some cells to these ratings, on a card. */
  levelUp(ratings: Partial<Chart>): Promise<ActionCard> {
    return this.perform("sorcery.levelUp", { ratings });
  }

  /** For a GM: makes the successor of a character who is dead, and resolves to it. */
  async createSuccessor(): Promise<Actor.Implementation | undefined> {
    return CONFIG.DFS.successors?.create(this);
  }

  /** Lowers the amount of the favor with this key. */
  callInFavor(key: string): Promise<void> {
    return this.countFavor(key, 1, "SORCERY.Why.noFavorLeft");
  }

  /** Undoes one call. */
  restoreFavor(key: string): Promise<void> {
    return this.countFavor(key, -1, "SORCERY.Why.noFavorCalled");
  }

  protected override chartIn(ledger: Ledger): Chart {
    return this.statureWith(shifted(this.model.ratings, this.ranksIn(ledger), this.life.raised)).chart;
  }

  /**
   * Puts on the chart the ranks that level-ups have added, and takes off those that were undone. The rating and its
   * tally are one write, so two users who do this together agree, and a rating that was typed in stands.
   */
  protected override async mirror(): Promise<boolean> {
    const { raised, ratings, ledger } = this.life;
    const due = this.ranksIn(ledger);
    const chart = shifted(ratings, due, raised);
    const edits = CELLS.filter((cell) => due[cell] !== raised[cell]).map((cell) => ({
      set: { [`chart.${cell}`]: chart[cell], [`raised.${cell}`]: due[cell] },
    }));
    return edits.length > 0 ? this.write(edits, { syncing: true }) : super.mirror();
  }

  private ranksIn(ledger: Ledger): Chart {
    return ranksOf(Object.values(this.model.activeRecords<LevelUp>("levelUps", ledger)));
  }

  private countFavor(key: string, calls: number, refusal: string): Promise<void> {
    return this.queue(async () => {
      const favor = this.life._source.favors[key];
      if (!favor) throw new Refusal("SORCERY.Why.noSuchFavor");
      const counts = { amount: favor.amount - calls, called: favor.called + calls };
      if (counts.amount < 0 || counts.called < 0) throw new Refusal(refusal);
      await this.edit({ set: { [`favors.${key}`]: counts } });
    });
  }
}
