/*
 * The 42 spells as the rulebook and the rulings have them, cast at their second tier by a caster whose sorcery radius
 * is 55 ft and whose walk is 4. Each lists all that changes at the results −5, 0 and +7. `says` are figures that the
 * card must state at +7.
 */
export const RESULTS = [-5, 0, 7];

export const SCHOOL_TRAITS = {
  augmentation: "physical",
  elemental: "mental",
  wards: "spiritual",
  conjuring: "social",
  manifestation: "providential",
};

/** The caster loses 5 from the track of the trait rolled. */
export const BACKLASH = "backlash";

const LASTS = "caster: scene";
const steps = (step, count) => Array.from({ length: count }, (_, index) => step * (index + 1));
const usual = (...works) => [[BACKLASH], works, works];

const manipulate = (what, figures, unit) => ({
  name: `Manipulate ${what}`,
  tns: steps(12, 8),
  tiers: figures.map((figure) => `${figure}${unit}`),
  outcomes: usual(LASTS),
  says: [`${figures[1]}${unit}`, "55 ft", "scene"],
});

const charm = (what, bonus) => ({
  name: `Charm ${what}`,
  defense: ["social", "mental", bonus],
  outcomes: [[BACKLASH, "target: hostile, scene"], ["target: neutral, scene"], ["target: friendly, scene"]],
});

const sensor = (name) => ({ name, tns: [16], outcomes: usual(LASTS), says: ["55 ft", "4 yd", "scene"] });

const mutation = (grade, step, atZero) => ({
  name: `Mutation - ${grade}`,
  tns: steps(step, 8),
  outcomes: [[BACKLASH, LASTS], atZero, [LASTS, LASTS]],
});

const PERCENTS = [30, 40, 50, 60, 70, 80, 90, 100];
const PAIRED = { paired: "Detect Sorcery" };
const GROWN = ["caster: physical +1, physicalCombat -2, scene", "caster: max HP +30"];

export const SPELLS = {
  augmentation: [
    { name: "Animal form", tns: steps(12, 8), outcomes: [[BACKLASH, LASTS], [LASTS], [LASTS]] },
    {
      name: "Cause physical injury",
      defense: ["physical", "physical", 0],
      outcomes: [[BACKLASH], [], ["target: physical -7", "target: +infected"]],
    },
    {
      name: "Heal physical injury",
      amount: 14,
      aimed: "patient",
      outcomes: [
        ["patient: physical -2"],
        ["patient: -infected", "patient: +stabilized"],
        ["patient: physical +7", "patient: -infected", "patient: +stabilized"],
      ],
    },
    mutation("Mild", 6, []),
    mutation("Moderate", 9, [LASTS]),
    mutation("Extreme", 12, [LASTS]),
    {
      name: "Resize",
      tns: steps(12, 8),
      tiers: steps(1, 8).map((feet) => `${feet} ft`),
      outcomes: [[BACKLASH, "caster: physical -1, combat +2, scene", "caster: max HP -30"], GROWN, GROWN],
    },
    {
      name: "Weapon appendages",
      tns: steps(12, 8),
      tiers: steps(3, 8).map((bonus) => `+${bonus}`),
      outcomes: [[BACKLASH, "caster: attack +6, scene"], ["caster: attack +6, scene"], ["caster: attack +13, scene"]],
    },
  ],
  elemental: [
    manipulate("air", steps(10, 8), " mph"),
    manipulate("earth", steps(1, 8), " ft cube"),
    manipulate("fire", steps(1, 8), " ft"),
    manipulate("gravity", steps(4, 8), " ft/s²"),
    manipulate("light", PERCENTS, "%"),
    manipulate("sound", PERCENTS, "%"),
    manipulate("water", steps(1, 8), " ft cube"),
    { name: "Probe mind", defense: ["mental", "mental", 0], outcomes: usual(), says: ["surface thought"] },
    {
      name: "Psychic blast",
      defense: ["mental", "mental", 0],
      outcomes: [[BACKLASH], [], ["target: physical -7"]],
      says: ["7 ft"],
    },
    {
      name: "Psychic surgery",
      trait: "spiritual",
      tns: steps(24, 4),
      tiers: ["week", "month", "year", "lifetime"],
      aimed: "target",
      outcomes: usual("target: month"),
    },
  ],
  wards: [
    { name: "Body Armor", tns: [16], outcomes: [[BACKLASH], [], ["caster: defendAttack +7, scene"]] },
    { name: "Detect Sorcery", tns: [16], outcomes: usual(LASTS), says: ["55 ft"] },
    {
      name: "Enchant",
      tns: steps(24, 4),
      tiers: ["day", "week", "month", "year"],
      ...PAIRED,
      outcomes: usual("caster: holds Detect Sorcery, week"),
    },
    {
      name: "Exorcism",
      defense: ["mental", "spiritual", 0],
      gmChooses: true,
      outcomes: [[BACKLASH, "caster: +possessed"], [], ["patient: -possessed"]],
      says: ["possession ends"],
    },
    { name: "Magic armor", tns: [16], outcomes: [[BACKLASH], [], ["caster: defendSpell +7, scene"]] },
    { name: "Lock/Unlock", tns: [16], outcomes: usual(), says: ["55 ft"] },
    { name: "Seal portal", tns: [16], outcomes: usual(LASTS), says: ["rises by 7"] },
    {
      name: "Spell link",
      tns: [16],
      ...PAIRED,
      outcomes: [[BACKLASH, LASTS], ...usual("caster: holds Detect Sorcery, forever").slice(1)],
    },
  ],
  conjuring: [
    charm("animal", 3),
    charm("monster", 12),
    charm("person", 6),
    sensor("Clairaudience"),
    sensor("Clairvoyance"),
    { name: "Summon creature", defense: ["social", "spiritual", 0], outcomes: usual(LASTS), says: ["55 ft"] },
    {
      name: "Summon item",
      tns: steps(12, 8),
      tiers: ["one hand", "two hands", "body", "car", "small house", "a house", "jumbo jet", "warehouse"],
      outcomes: usual("caster: item Held in two hands"),
    },
    { name: "Summon portal", tns: [16], outcomes: usual(LASTS), says: ["55 ft"] },
  ],
  manifestation: [
    {
      name: "Bless",
      tns: steps(12, 8),
      aimed: "target",
      outcomes: [["target: 1 forcedReroll, scene"], ["target: 1 reroll, scene"], ["target: 2 reroll, scene"]],
    },
    { name: "Control chance", tns: steps(12, 8), outcomes: usual("caster: 2 use, scene") },
    {
      name: "Curse",
      defense: ["providential", "mental", 0],
      outcomes: [["caster: rolls -5, scene", "target: rolls -5, scene"], [], ["target: rolls -7, scene"]],
    },
    { name: "Exchange", interrupts: true, defense: ["providential", "spiritual", 0], outcomes: usual() },
    {
      name: "Innocuous",
      tns: steps(6, 8),
      outcomes: [["caster: round"], ["caster: 2 avoid, scene"], ["caster: 2 avoid, scene"]],
    },
    {
      name: "Pact",
      tns: steps(12, 8),
      aimed: "target",
      paired: "Curse",
      outcomes: usual("target: holds Curse, forever"),
    },
    { name: "Transport", tns: steps(16, 5), outcomes: usual(), says: ["2 objects", "55 ft"] },
    {
      name: "Time dilation",
      tns: steps(16, 5),
      outcomes: [[BACKLASH, "caster: actions -2, round"], ["caster: actions -2, round"], ["caster: actions +2, scene"]],
    },
  ],
};

/** Transport is also cast this way, on someone unwilling. */
export const OPPOSED_TRANSPORT = { name: "Transport", defense: ["providential", "spiritual", 0], outcomes: usual() };
