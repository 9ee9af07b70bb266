import { exemptFromExpiry } from "../../core/versions.ts";
import { lastingKeyOf } from "../models/chart-model.ts";
import { ROUND } from "../rules/lasting.ts";
import { option } from "../settings.ts";
import { type InitiativeOptions, postRolls, rollFor } from "./initiative.ts";

/** House: Dark Fantasy has no initiative, so its actors have these places in the tracker until a GM types others. A container never acts. */
const PLACES: Record<string, number> = { adventurer: 20, foe: 10, container: 0 };

const placeOf = ({ actor }: Combatant.Implementation): number | undefined => PLACES[actor?.type ?? ""];

/** The UUIDs of those whose dice this client is rolling, so that a double click rolls once. */
const rolling = new Set<string>();

/** Added to the initiative dice. Of the system's own actors, only Sorcery's have any. */
function bonusOf({ actor }: Combatant.Implementation): number {
  return actor && "initiativeBonus" in actor ? Number(actor.initiativeBonus) : 0;
}

export class SorceryCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Foundry's tracker rolls everything through this, and would post a message for each combatant. */
  override async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    const asked = [...new Set([ids].flat())]
      .flatMap((id) => this.combatants.get(id) ?? [])
      .filter((one) => one.isOwner && placeOf(one) === undefined && !rolling.has(one.uuid));
    for (const { uuid } of asked) rolling.add(uuid);
    try {
      const rolled = await rollFor(this.isDiceless ? [] : asked, options);
      const updates = this.isDiceless
        ? asked.map(({ id, initiative }) => ({ _id: id, initiative: initiative ?? 0 }))
        : rolled.map(({ combatant, roll }) => ({ _id: combatant.id, initiative: roll.total }));
      if (updates.length > 0) await this.reorder(updates, options.updateTurn !== false);
      await postRolls(this, rolled, options);
    } finally {
      for (const { uuid } of asked) rolling.delete(uuid);
    }
    return this;
  }

  /** In a fight that is only Dark Fantasy's, a combatant without an actor, such as a trap, does not roll either. */
  private get isDiceless(): boolean {
    const acting = this.combatants.filter(({ actor }) => Boolean(actor));
    return acting.length > 0 && acting.every((one) => placeOf(one) !== undefined);
  }

  /** The turn stays with its combatant, or else at its place in the order. */
  private async reorder(updates: Combatant.UpdateData[], followsCombatant: boolean): Promise<void> {
    const { combatant, turn: before } = this;
    const kept = !followsCombatant && before !== null && { combatTurn: before };
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false, ...kept });
    if (!combatant) return;
    const turn = followsCombatant ? this.turns.findIndex(({ id }) => id === combatant.id) : before;
    if (turn !== -1 && turn !== this.turn) await this.update({ turn }, { turnEvents: false });
  }

  /** Ties go to the higher bonus, and in Dark Fantasy by name. Foundry may call this without `this`. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const tied = a.initiative !== null && a.initiative === b.initiative;
    const lead = tied ? bonusOf(b) - bonusOf(a) : 0;
    // Every client must find the same order, whatever its language.
    const isByName = tied && placeOf(a) !== undefined && placeOf(b) !== undefined;
    const byName = isByName ? (a.name ?? "").localeCompare(b.name ?? "", "en", { numeric: true }) : 0;
    return lead || byName || super._sortCombatants(a, b);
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
  /** With a place, the tracker offers no die, and Roll All passes it by. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.initiative ??= placeOf(this) ?? null;
  }

  protected override _getInitiativeFormula(): string {
    const place = placeOf(this);
    if (place !== undefined) return String(this.initiative ?? place);
    const dice = super._getInitiativeFormula();
    const bonus = bonusOf(this);
    return bonus === 0 ? dice : `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
  }
}

/** Foundry moves world time with each round. The system ends its own effects, since a card may have to bring them back. */
export function registerRounds(): void {
  CONFIG.time.roundTime = ROUND;
  const { ActiveEffect: config } = CONFIG;
  config.documentClass = exemptFromExpiry(config.documentClass, (effect) => lastingKeyOf(effect) !== undefined);
}
