import { quoted, sameName } from "../../core/rules/input.ts";
import { type Phrase, Refusal, text, type Text } from "../../core/rules/text.ts";
import { challengeName, type Stat } from "./terms.ts";

/** House: something that a foe does. Foes never roll, so it asks its victim to. */
export interface Threat {
  name: string;
  /** The Stat of the Challenge that it asks for. Without one, it asks for Defend. */
  stat: Stat | "";
}

export const THREAT_LIMIT = 12;

/** What a foe without threats does. */
export const PLAIN_THREAT: Threat = { name: "", stat: "" };

/** Finds a threat by its name or its index. Without either, it is the first. */
export function threatAmong(threats: Threat[], wanted: unknown, foe: Phrase): Threat {
  if (wanted === undefined) return threats[0] ?? PLAIN_THREAT;
  const found = threats.find(({ name }, index) =>
    typeof wanted === "string" ? sameName(name, wanted) : index === wanted,
  );
  if (found) return found;
  const choices = threats.map(({ name }) => name).join(", ");
  throw new Refusal(`DARK.Why.${choices ? "noThreat" : "noThreats"}`, { name: foe, value: quoted(wanted), choices });
}

/** The name of the roll that a threat asks for. */
export function rollAskedBy({ stat }: Threat): Text {
  return stat ? challengeName(stat) : text("DARK.Move.defend.name");
}

/** The same roll, in the language of roll links. */
export function commandFor({ stat }: Threat): string {
  return stat ? `challenge ${stat}` : "move defend";
}
