import { forecastFrom, trialsOf } from "../../src/core/rules/simulation.ts";
import { DAMAGE_TYPES } from "../../src/sorcery/rules/damage-types.ts";
import { figuresOf } from "../../src/sorcery/rules/derived.ts";
import { sorceryTrial } from "../../src/sorcery/rules/fight.ts";
import { poolOf } from "../../src/sorcery/rules/pool.ts";
import { CELLS, recordOf } from "../../src/sorcery/rules/terms.ts";
import { buildManifest } from "../../tools/build/manifest.ts";
import { readPacks } from "../../tools/build/packs/read.ts";
import { adult, typeOf } from "../unit/sorcery/mage.ts";

/* Reads the Sorcery packs into fighters, as the encounter panel reads actors. */

const entries = readPacks(buildManifest()).filter(({ documentName }) => documentName !== "Folder");
const documentsIn = (packs: RegExp) =>
  entries.filter(({ pack }) => packs.test(pack.name)).map(({ document }) => document);

export const documents = documentsIn(/^sorcery-(?!roles|archetypes)/);

export const packed = (name) => documents.find((document) => document.name === name);

export const STARTERS = documentsIn(/^sorcery-starter$/).filter(({ type }) => type === "sorcerer");

export function fighterOf({ name, system, items }, role) {
  const chart = { ...recordOf(CELLS, () => 1), ...system.chart };
  const body = { chart, knacks: [], effects: [] };
  const pool = (cells, kind) => poolOf({ ...body, ratings: chart, lines: "both", inCombat: true }, cells, { kind });
  const gear = items.filter(({ type }) => type === "equipment").map((item) => item.system);
  const best = (read) => Math.max(0, ...gear.map((item) => read(item) ?? 0));
  const against = Object.fromEntries(DAMAGE_TYPES.map(({ id }) => [id, best(({ protection }) => protection?.[id])]));
  const { actions, initiative } = figuresOf(body, "capped");
  const weapons = [...gear.filter(({ damageType }) => damageType), { damageType: "crushing" }];
  return {
    id: name,
    role,
    state: adult({ chart, allowance: actions, protection: { armor: best(({ armor }) => armor), against } }),
    initiativeBonus: initiative,
    defenses: Object.fromEntries(DAMAGE_TYPES.map(({ id, defense }) => [id, pool(defense, "defendAttack")])),
    strikes: weapons.map(({ damageType, bonus = 0, attack, area = false, spends, quantity = 1, shots }) => ({
      attack: { type: typeOf(damageType), bonus, location: "" },
      pool: pool([attack?.first ?? "physical", attack?.second ?? "athletics"], "attack"),
      area,
      uses: { quantity, shots: shots?.value }[spends],
    })),
  };
}

/** The forecast for some characters against so many of each named opponent. */
export function forecastFor(party, opponents: Record<string, number>, trials?: number) {
  const fighters = [
    ...party.map((actor) => fighterOf(actor, "character")),
    ...Object.entries(opponents).flatMap(([name, count]) => Array(count).fill(fighterOf(packed(name), "opponent"))),
  ];
  return forecastFrom([...trialsOf(sorceryTrial({ fighters, initiative: "once" }), trials)]);
}

/** The starter's sorcerers, each of whom has been given a weapon unless they have one that does damage. */
export const armed = (weapon = "Knife") =>
  STARTERS.map((actor) =>
    actor.items.some(({ system }) => system.bonus) ? actor : { ...actor, items: [...actor.items, packed(weapon)] },
  );
