const UNITS: [name: RegExp, feet: number][] = [
  [/^(ft|feet|foot|')\.?$/i, 1],
  [/^(yds?|yards?)\.?$/i, 3],
  [/^(m|met(er|re)s?)\.?$/i, 1 / 0.3048],
];

const feetIn = (units: string): number | undefined => UNITS.find(([name]) => name.test(units.trim()))?.[1];

/** Some feet in a scene's units. A scene that is measured in others, such as miles or squares, has no answer. */
export function inUnits(feet: number, units: string): number | undefined {
  const size = feetIn(units);
  return size && Math.round((feet / size) * 100) / 100;
}

export function inFeet(distance: number, units: string): number | undefined {
  const size = feetIn(units);
  return size && distance * size;
}
