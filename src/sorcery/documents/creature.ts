import { OPPONENTS_TOKEN } from "../../core/documents/system-actor.ts";
import { type Phrase, type Text, text } from "../../core/rules/text.ts";
import { EquipmentModel } from "../models/item-models.ts";
import { chartRated } from "../rules/chart.ts";
import { cellName, trackName, TRAITS } from "../rules/terms.ts";
import { SorceryActor } from "./sorcery-actor.ts";

export class Creature extends SorceryActor {
  static override icon = "systems/dark-fantasy-sorcery/icons/alien-stare.svg";

  static override portraits = {
    opponent: this.icon,
    bystander: "systems/dark-fantasy-sorcery/icons/character.svg",
    follower: "systems/dark-fantasy-sorcery/icons/bandana.svg",
  };

  static override tokenDefaults = { ...OPPONENTS_TOKEN, "bar1.attribute": "tracks.physical" };

  protected override get tags(): Text[] {
    const { tracks, protection, figures, model } = this;
    const term = (name: Phrase, value: Phrase): Text => text("SORCERY.Sheet.term", { name, value });
    const weapons = this.possessions.filter(({ system }) => system instanceof EquipmentModel && system.damageType);
    return [
      term(trackName("physical"), tracks.physical.max),
      ...[...TRAITS, "athletics" as const].map((cell) => term(cellName(cell), model.chart[cell])),
      term(text("SORCERY.Derived.actions.name"), figures.actions),
      ...(protection.armor > 0 ? [text("SORCERY.Fact.armor", { value: protection.armor })] : []),
      ...weapons.map(({ name, tags }) => text("DFS.Card.addressed", { who: name, what: tags[1] ?? "" })),
    ];
  }

  /** Gives every cell of the chart one rating. What its race added is overwritten, so nothing is left to take back. */
  async setOverallRating(rating: number): Promise<void> {
    const chart = chartRated(rating);
    await this.queue(() => this.edit({ set: { chart, racial: chartRated(0) } }));
  }
}
