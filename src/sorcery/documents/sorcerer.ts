import { PLAYERS_TOKEN } from "../../core/documents/system-actor.ts";
import { Refusal } from "../../core/rules/text.ts";
import type { SorcererModel } from "../models/sorcerer-model.ts";
import { type BuildBudgets, buildBudgets } from "../rules/budgets.ts";
import { startingChart } from "../rules/race.ts";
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
    const { level, knacks: both, heritage, model } = this;
    const knacks = both.filter(({ value }) => value > 0);
    const build = { level, start: startingChart(heritage), ratings: model.ratings, knacks };
    return buildBudgets({ ...build, flaws: both.length - knacks.length }, option("flawPoints"));
  }

  /** Lowers the amount of the favor with this key. */
  callInFavor(key: string): Promise<void> {
    return this.countFavor(key, 1, "SORCERY.Why.noFavorLeft");
  }

  /** Undoes one call. */
  restoreFavor(key: string): Promise<void> {
    return this.countFavor(key, -1, "SORCERY.Why.noFavorCalled");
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
