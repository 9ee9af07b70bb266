type Test<Kind> = (actor: unknown) => actor is Kind;

export function targeted<Kind>(isKind: Test<Kind>): Kind[] {
  return [...game.user.targets].map(({ actor }): unknown => actor).filter(isKind);
}

/** The actors that a user may name without targeting: those in the fight, those they can see, and players' characters. */
export function inSight<Kind>(isKind: Test<Kind>): Kind[] {
  const fighting = game.combat?.combatants.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
  const known = game.actors.filter(({ visible, hasPlayerOwner }) => visible || hasPlayerOwner);
  return [...new Set<unknown>([...fighting.map(({ actor }) => actor), ...known])].filter(isKind);
}
