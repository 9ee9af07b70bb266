/** What a foe or a creature is to the party. They are in the order of Foundry's dispositions, from hostile to friendly. */
export const STANCES = ["opponent", "bystander", "follower"] as const;
export type Stance = (typeof STANCES)[number];

/** A secret disposition counts as hostile. */
export function stanceAt(disposition: number): Stance {
  return STANCES[disposition + 1] ?? "opponent";
}

export function dispositionOf(stance: Stance): number {
  return STANCES.indexOf(stance) - 1;
}

/** A default portrait gives way to the new stance's. Any other was chosen by someone, and stays. */
export function portraitFor(stance: Stance, portrait: string, defaults: Record<Stance, string>): string {
  return Object.values(defaults).includes(portrait) ? defaults[stance] : portrait;
}
