import { OPPONENTS_TOKEN } from "../../core/documents/system-actor.ts";
import { chartRated } from "../rules/chart.ts";
import { SorceryActor } from "./sorcery-actor.ts";

export class Creature extends SorceryActor {
  static override icon = "systems/dark-fantasy-sorcery/icons/alien-stare.svg";

  static override tokenDefaults = { ...OPPONENTS_TOKEN, "bar1.attribute": "tracks.physical" };

  /** Gives every cell of the chart one rating. What its race added is overwritten, so nothing is left to take back. */
  async setOverallRating(rating: number): Promise<void> {
    const chart = chartRated(rating);
    await this.queue(() => this.edit({ set: { chart, racial: chartRated(0) } }));
  }
}
