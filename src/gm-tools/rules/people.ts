/* House: how a level of threat changes a role. A role as it is written is the ordinary level. */
import { inRange } from "../../sorcery/rules/race.ts";
import { CELLS, type Chart, recordOf } from "../../sorcery/rules/terms.ts";

export const THREAT_LEVELS = ["weak", "ordinary", "tough", "deadly"] as const;
export type ThreatLevel = (typeof THREAT_LEVELS)[number];

const EXTRA_WOUNDS = { weak: -1, ordinary: 0, tough: 2, deadly: 4 };
const EXTRA_RANKS = { weak: -1, ordinary: 0, tough: 1, deadly: 3 };

export function woundsAt(level: ThreatLevel, wounds: number): number {
  return Math.max(1, wounds + EXTRA_WOUNDS[level]);
}

/** No cell is lowered to 0, which would cost its row and its column a die. */
export function chartAt(level: ThreatLevel, chart: Chart): Chart {
  return recordOf(CELLS, (cell) => inRange(Math.max(Math.min(chart[cell], 1), chart[cell] + EXTRA_RANKS[level])));
}
