/** One roll of initiative. */
export interface InitiativeRoll {
  /** The combatant's id. */
  combatant: string;
  total: number;
  bonus: number;
}

/** The order of turns, from rolls in the order that they were made. A combatant's latest counts, and the higher bonus wins a tie. */
export function turnOrder<Roll extends InitiativeRoll>(rolls: Roll[]): (Roll & { earlier: number[] })[] {
  const byCombatant = new Map<string, Roll & { earlier: number[] }>();
  for (const roll of rolls) {
    const before = byCombatant.get(roll.combatant);
    byCombatant.set(roll.combatant, { ...roll, earlier: before ? [...before.earlier, before.total] : [] });
  }
  // Foundry settles what is left by id.
  return [...byCombatant.values()].sort(
    (a, b) => b.total - a.total || b.bonus - a.bonus || (a.combatant > b.combatant ? 1 : -1),
  );
}
