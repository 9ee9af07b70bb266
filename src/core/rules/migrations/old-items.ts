import { type Data, isData, valueAt } from "../edit.ts";
import type { Migration } from "../stored.ts";

const LIGHTS: Record<string, Data> = {
  torch: { kind: "flame", bright: 20, dim: 40 },
  lantern: { kind: "lantern", bright: 30, dim: 60 },
};

/** Copies of pack Items gain what their originals have on the map: a light, or a knock-back that is still in the words. */
export const upgradeItem: Migration = ({ type, system }) => {
  const light = LIGHTS[String(system.identifier)];
  if (type === "gear" && light && !valueAt(system, "light.kind"))
    system.light = { lit: false, ...(system.light as Data), ...light };

  const blast = valueAt(system, "outcomes.above.effects.blast");
  if (system.identifier !== "psychic-blast" || !isData(blast)) return;
  for (const [outcome, who] of Object.entries({ below: "caster", above: "target" })) {
    const { text, effects } = valueAt(system, `outcomes.${outcome}`) as Data;
    if (isData(effects) && String(text).includes(`{${who}} back {result} ft`))
      effects.knock ??= { ...blast, type: "push", who, flat: 0, perTier: 0, perResult: 1 };
  }
};
