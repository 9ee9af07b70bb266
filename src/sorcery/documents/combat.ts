import { exemptFromExpiry } from "../../core/versions.ts";
import { lastingKeyOf } from "../models/chart-model.ts";
import { ROUND } from "../rules/lasting.ts";
import { option } from "../settings.ts";

/** Added to the initiative dice. Of the system's own actors, only Sorcery's have any. */
function bonusOf({ actor }: Combatant.Implementation): number {
  return actor && "initiativeBonus" in actor ? Number(actor.initiativeBonus) : 0;
}

export class SorceryCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Ties go to the higher bonus. Foundry may call this without `this`. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const tied = a.initiative !== null && a.initiative === b.initiative;
    const lead = tied ? bonusOf(b) - bonusOf(a) : 0;
    return lead || super._sortCombatants(a, b);
  }

  /** Foundry runs this on one GM's client only. */
  protected override async _onStartRound(context: Combat.RoundEventContext): Promise<void> {
    await super._onStartRound(context);
    if (context.round < 2 || context.round !== this.round || option("initiative") !== "everyRound") return;
    const everyone = this.combatants.contents.flatMap(({ id }) => id ?? []);
    await this.rollInitiative(everyone, { updateTurn: false });
    // The round may have begun further down, if Foundry skipped the defeated.
    if (this.turn !== 0) await this.update({ turn: 0 }, { turnEvents: false });
  }
}

export class SorceryCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  protected override _getInitiativeFormula(): string {
    const dice = super._getInitiativeFormula();
    const bonus = bonusOf(this);
    return bonus === 0 ? dice : `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
  }
}

/** Foundry moves the clock with each round. The system ends its own effects, since a card may have to bring them back. */
export function registerRounds(): void {
  CONFIG.time.roundTime = ROUND;
  const { ActiveEffect: config } = CONFIG;
  config.documentClass = exemptFromExpiry(config.documentClass, (effect) => lastingKeyOf(effect) !== undefined);
}
