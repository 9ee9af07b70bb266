import { BACKLASH, OPPOSED_TRANSPORT, RESULTS, SCHOOL_TRAITS, SPELLS } from "./spell-list.ts";

/** No line of either chart adds a die, so every roll is 2d6, which are loaded to show 6. */
export const CASTER = { physical: 3, mental: 4, spiritual: 5, social: 6, providential: 7, sorcery: 2 };
export const TARGET = { physical: 2, mental: 3, spiritual: 7, social: 5, providential: 11 };
export const DICE = 6;

function casesOf(school, spell, standing) {
  const { name, tns, amount, defense, paired, gmChooses, interrupts, says = [], trait = SCHOOL_TRAITS[school] } = spell;
  const tier = tns?.length > 1 ? 2 : 1;
  const printed = defense ? DICE + TARGET[defense[0]] + TARGET[defense[1]] + defense[2] : (amount ?? tns[tier - 1]);
  const tn = printed * (standing === "secondary" ? 2 : 1);
  return RESULTS.map((result, index) => {
    const modifier = tn + result - DICE - CASTER[trait] - CASTER.sorcery;
    const changes = spell.outcomes[index].map((change) => (change === BACKLASH ? `caster: ${trait} -5` : change));
    const stated = result > 0 && standing === "primary" ? says : [];
    return {
      label: `${name}, ${standing}, at ${result}`,
      order: {
        name,
        tier,
        amount,
        modifier,
        paired,
        gmChooses,
        interrupts,
        stated,
        aimed: defense ? "target" : spell.aimed,
      },
      expected: { cells: [trait, "sorcery"], tn, result, changes: changes.toSorted(), stated },
    };
  });
}

/** Every spell of a school, cast at each of the results. */
export function casesIn(school, standing) {
  const spells = school === "manifestation" ? [...SPELLS[school], OPPOSED_TRANSPORT] : SPELLS[school];
  return spells.flatMap((spell) => casesOf(school, spell, standing));
}
