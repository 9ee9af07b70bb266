import { targeted } from "../../core/documents/targets.ts";
import { signed } from "../../core/language.ts";
import { choicesOf } from "../../core/rules/field.ts";
import type { FormBuilder } from "../../core/rules/form-builder.ts";
import { flag, shortName, tidy, wholeNumber } from "../../core/rules/input.ts";
import { clipped } from "../../core/rules/names.ts";
import { type Phrase, Refusal, text, type Text } from "../../core/rules/text.ts";
import { isRollOf, latestRoll, questionOf } from "../documents/answers.ts";
import { damageTypes } from "../documents/damage-types.ts";
import { enchantable } from "../documents/enchantments.ts";
import { feetBetween } from "../documents/game-time.ts";
import { isSorceryActor } from "../documents/participants.ts";
import type { SorceryAction, Timing } from "../documents/prepared-action.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { isSpell, knownBy, spellbookOf, type SpellItem } from "../documents/spellbook.ts";
import { type ActionCard, isActionCard } from "../models/action-card-model.ts";
import { cellsOf, has, isAimed, isArea, isHarmful, isOpposed, takesPair, tierCount, tnOf } from "../rules/casting.ts";
import { HEALING_LIMITS, SUGGESTED_HEALING } from "../rules/harm.ts";
import type { Plan } from "../rules/plan.ts";
import { type Circumstances, type Pool, tnOption } from "../rules/pool.ts";
import { type Casting, OUTCOMES, type Spell } from "../rules/spell.ts";
import { cellName, fieldName, masteryName, recordOf, schoolName } from "../rules/terms.ts";
import { option } from "../settings.ts";
import { askActors, askHost, askTn } from "./shared/fields.ts";
import { itemAmong } from "./shared/items.ts";
import { aimAtAll, type Aims, askSpellTarget, defenseAgainst, hosting } from "./shared/spells.ts";

/** House: an opposed spell that is being stored has no defender yet, so it takes the TN of a fixed spell. */
const STORING_TN = 16;

interface CastChoices {
  /** From 1. */
  tier?: number | undefined;
  amount?: number | undefined;
  /** The answer to the spell's question, such as the animal or the item. */
  named?: string | undefined;
  shrink?: boolean | undefined;
  services?: string[] | undefined;
  /** A GM lets a spell of an unknown school be cast as a secondary one. */
  allow?: boolean | undefined;
}

interface Options extends Aims, CastChoices, Circumstances, Timing {
  /** An Item, owned or from a pack, or its name. */
  spell: Item.Implementation | string;
  /** In place of `target`, for an area spell. */
  targets?: Actor.Implementation[] | undefined;
  /** The defender's total, for an opposed spell cast without a target. The spell's own bonus is added to it. */
  tn?: number | undefined;
  /** The spell to store, or a pact's penalty. */
  paired?: (CastChoices & { spell: Item.Implementation | string; tn?: number | undefined }) | undefined;
  /** The caster's own Item, or its name, on which to put the stored spell. It takes the place of `named`. */
  item?: Item.Implementation | string | undefined;
  /** The card of the roll that an Exchange interrupts. Without it, the interrupted card or the target's latest. */
  roll?: ActionCard | undefined;
}

function spellFrom(spells: SpellItem[], wanted: unknown): Spell {
  const { rule } = (isSpell(wanted) ? wanted : itemAmong(spells, wanted, "ACTION.Why.noSpell")).system;
  return { ...rule, name: clipped(rule.name) };
}

function castingOf(actor: SorceryActor, spell: Spell, choices: CastChoices): Casting {
  const { tier = 1, amount = SUGGESTED_HEALING, named = "", shrink = false, services = [], allow = false } = choices;
  const mastery = actor.model.schools[spell.school];
  if (mastery === "none" && !(flag(allow, "allow") && game.user.isGM)) {
    throw new Refusal("ACTION.Why.unknownSchool", { name: actor.tableName, school: schoolName(spell.school) });
  }
  const cast = wholeNumber(tier, { min: 1, max: tierCount(spell) }, fieldName("tier"));
  if (typeof named !== "string") throw new Refusal("ACTION.Why.notWords", { option: "named" });
  if (!Array.isArray(services) || services.some((service) => typeof service !== "string")) {
    throw new Refusal("ACTION.Why.notWords", { option: "services" });
  }
  const listed = services.map(tidy).filter(Boolean);
  if (listed.length > cast) throw new Refusal("ACTION.Why.services", { count: cast });
  const types = OUTCOMES.flatMap((outcome) => spell.outcomes[outcome].effects.map(({ damageType }) => damageType));
  return {
    spell,
    tier: cast,
    amount: wholeNumber(amount, HEALING_LIMITS, fieldName("declared")),
    secondary: mastery !== "primary",
    named: tidy(named) && shortName(named, text("ACTION.plain", { words: spell.asks })),
    shrink: flag(shrink, "shrink"),
    services: listed.map((service) => shortName(service, fieldName("services"))),
    damageTypes: damageTypes().filter(({ id }) => types.includes(id)),
    radius: actor.figures.radius,
    walk: actor.figures.walk,
    backlashTrack: option("backlash") === "hp" ? "physical" : cellsOf(spell)[0],
    healsDeclared: option("healing") === "house",
  };
}

function enchanting(actor: SorceryActor, spell: Spell, wanted: unknown): Partial<Pick<Casting, "item" | "named">> {
  if (!wanted) return {};
  if (!has(spell, "store")) throw new Refusal("SORCERY.Enchantment.storesNothing", { name: spell.name });
  const { id, name } = itemAmong(enchantable(actor), wanted, "SORCERY.Enchantment.notEnchantable");
  return { item: id ?? "", named: clipped(name) };
}

function subtitleOf({ spell, tier, secondary }: Casting, opposed: boolean): Text {
  const mastery = masteryName(secondary ? "secondary" : "primary");
  const words = opposed ? "" : (spell.tiers[tier - 1]?.words ?? "");
  return text(`ACTION.Title.${words ? "tier" : "school"}`, {
    school: schoolName(spell.school),
    standing: mastery,
    words,
  });
}

/** A pact names its penalty without rolling it. Any other pair is rolled, against its own TN. */
function pairing(actor: SorceryActor, main: Spell, spells: SpellItem[], options: Options, target?: SorceryActor) {
  const rolled = has(main, "store", "release");
  if (!options.paired || !(rolled || has(main, "pact"))) return { pools: [] as Pool[], stakes: {}, rolled: undefined };
  const casting = castingOf(actor, spellFrom(spells, options.paired.spell), {
    allow: options.allow,
    ...options.paired,
  });
  const { spell, secondary } = casting;
  if (has(spell, "store", "release", "pact", "exchange"))
    throw new Refusal("ACTION.Why.cannotPair", { name: spell.name });
  const { tn: opposing = STORING_TN } = tnOption(options.paired.tn);
  const tn = isOpposed(spell, false) ? opposing * (secondary ? 2 : 1) : tnOf(casting);
  const pools = rolled ? [actor.pool(cellsOf(spell), options, { kind: "open", spell })] : [];
  const mayResist = has(main, "release") && target && target !== actor && isOpposed(spell, true);
  const paired = { casting, tn, ...(mayResist && { call: defenseAgainst(spell, target) }) };
  return { pools, stakes: { paired }, rolled: rolled ? spell : undefined };
}

function radiusWarnings(actor: SorceryActor, targets: SorceryActor[]): Text[] {
  const { radius } = actor.figures;
  return targets.flatMap((target) => {
    const feet = target.pack ? undefined : feetBetween(actor, target);
    if (feet === undefined || feet <= radius) return [];
    const what = text("ACTION.Warn.radius", { feet: Math.round(feet), radius });
    return targets.length > 1 ? text("DFS.Card.addressed", { who: target.cardName, what }) : what;
  });
}

function contestOf(casting: Casting, targets: SorceryActor[], tn: unknown): Partial<Plan> {
  const { spell, secondary } = casting;
  const [target] = targets;
  if (!isOpposed(spell, Boolean(target))) return { tn: tnOf(casting), ...(target && { subject: target.participant }) };
  const calls = targets.map((one) => defenseAgainst(spell, one));
  if (target) return { calls, doubled: secondary, ...(calls.length > 1 && { remarks: [text("SPELL.Area.rule")] }) };
  const typed = tnOption(tn).tn;
  if (typed === undefined) throw new Refusal("ACTION.Why.needsTarget", { name: spell.name });
  const { bonus } = spell.defense;
  const added = text("ACTION.Card.typedDefense", { typed, bonus: signed(bonus), spell: spell.name });
  return { tn: (typed + bonus) * (secondary ? 2 : 1), remarks: bonus ? [added] : [] };
}

/** The roll that an Exchange changes: the one that was named, else the interrupted one, else the target's latest. */
function exchangedRoll({ roll, interrupt }: Options, target: SorceryActor | undefined): ActionCard | undefined {
  if (roll && (!isActionCard(roll) || (target && !isRollOf(roll, target))))
    throw new Refusal("ACTION.Why.notTheirRoll");
  if (roll || !target) return roll;
  if (!isActionCard(interrupt) || !isRollOf(interrupt, target)) return latestRoll(target);
  return interrupt.rolls.length > 0 && interrupt.isContentVisible ? interrupt : undefined;
}

/** Names the roll that an Exchange changes, since its target may have made several. */
function exchangeNotice(roll: ActionCard | undefined): Text {
  if (!roll) return text("ACTION.Warn.noRoll");
  if (!roll.isContentVisible || roll.whisper.length > 0) return text("ACTION.Warn.exchangesPrivate");
  const { title, actor, calls = [] } = roll.system.plan;
  const names = calls.filter(({ role }) => role === "defend").map(({ name }) => name);
  return text(`ACTION.Warn.${names.length > 0 ? "exchangesAgainst" : "exchanges"}`, {
    title,
    name: actor?.name ?? "",
    names,
  });
}

/** With no roll to change, an Exchange must not say that it changed one. */
function wordless(spell: Spell): Spell {
  return { ...spell, outcomes: recordOf(OUTCOMES, (outcome) => ({ ...spell.outcomes[outcome], text: "" })) };
}

/** The words for casting a spell without a target. */
function noTargetOf(actor: SorceryActor, spell: Spell): Phrase {
  if (isOpposed(spell, false)) return fieldName("typedDefense");
  if (spell.roll === "either") return fieldName("objects");
  if (has(spell, "release")) return fieldName("nobodyElse");
  return isHarmful(spell) ? fieldName("nobody") : actor.tableName;
}

function askSpell(form: FormBuilder, name: string, spells: SpellItem[], suggested?: SpellItem): SpellItem | undefined {
  const choices = spells.map(({ identifier, name: words, system }) => ({
    value: identifier,
    label: words,
    group: schoolName(system.school),
  }));
  const picked = form.choose("select", name, fieldName(name), choices, suggested?.identifier);
  return spells.find(({ identifier }) => identifier === picked);
}

/** Suggests every targeted token. With none picked, the defense is typed. */
function askArea(
  form: FormBuilder,
  actor: SorceryActor,
  { target, targets }: Partial<Options>,
): SorceryActor[] | undefined {
  const picked = askActors(form, "targets", [actor], targets ?? (target ? [target] : targeted(isSorceryActor)));
  return picked.length > 0 ? picked : undefined;
}

function askChoices(form: FormBuilder, spell: Spell, prefix = ""): CastChoices {
  const sizes = choicesOf(["grow", "shrink"], fieldName);
  return {
    amount:
      spell.roll === "declared"
        ? form.count(`${prefix}amount`, fieldName("declared"), SUGGESTED_HEALING, HEALING_LIMITS)
        : undefined,
    named: spell.asks ? form.write(`${prefix}named`, spell.asks) : undefined,
    shrink: has(spell, "resize") && form.choose("radio", `${prefix}size`, fieldName("size"), sizes) === "shrink",
  };
}

function askItem(form: FormBuilder, actor: SorceryActor, spell: Spell): string | undefined {
  const items = has(spell, "store") ? enchantable(actor).map(({ id, name }) => ({ value: id ?? "", label: name })) : [];
  const choices = items.length > 0 ? [{ value: "", label: text("SORCERY.Enchantment.other") }, ...items] : [];
  return form.choose("select", "item", text("SORCERY.Enchantment.item"), choices) || undefined;
}

function askPair(form: FormBuilder, known: SpellItem[], main: Spell): Options["paired"] {
  const storable = known.filter(({ system: { rule } }) => !takesPair(rule) && !has(rule, "exchange"));
  // A penalty should harm, as a spell that its target would resist does.
  const harmful = storable.find(({ system }) => system.school === main.school && isOpposed(system.rule, false));
  const item = has(main, "pact") ? askSpell(form, "penalty", storable, harmful) : askSpell(form, "paired", storable);
  if (!item) return undefined;
  const spell = item.system.rule;
  const tiers =
    tierCount(spell) > 1 ? spell.tiers.map(({ words }, index) => ({ value: String(index + 1), label: words })) : [];
  const tier = Number(form.choose("select", "pairedTier", fieldName("pairedTier"), tiers) || 1);
  const tn = isOpposed(spell, false) && !has(main, "pact") ? askTn(form, STORING_TN, "pairedTn") : undefined;
  return { spell: item, tier, tn, ...askChoices(form, spell, "paired-") };
}

const cast: SorceryAction<Options> = {
  id: "sorcery.cast",
  game: "sorcery",
  name: "ACTION.Do.cast.name",
  icon: "fa-atom",
  img: ({ spell }) => (isSpell(spell) && spell.img) || "systems/dark-fantasy-sorcery/icons/magic-swirl.svg",
  rolls: true,
  options: [
    "interrupt",
    "target",
    "targets",
    "tn",
    "spell",
    "host",
    "tier",
    "amount",
    "named",
    "shrink",
    "services",
    "allow",
    "paired",
    "item",
    "roll",
  ],
  item: { option: "spell", accepts: isSpell },

  describe: ({ spell }) => (typeof spell === "string" ? spell : spell?.name),

  downtime: (actor) =>
    isSorceryActor(actor) && Object.values(actor.model.schools).some((mastery) => mastery !== "none"),

  isAvailable: async (actor) => knownBy(actor, await spellbookOf(actor)).length > 0,

  heading({ model }, { spell: item }) {
    if (!isSpell(item)) return {};
    const spell = item.system.rule;
    const rule = text("ACTION.Do.cast.rule", {
      school: schoolName(spell.school),
      standing: masteryName(model.schools[spell.school]),
      trait: cellName(cellsOf(spell)[0]),
    });
    return { title: spell.name, rule, icon: spell.img };
  },

  async form(form, actor, preset) {
    const known = knownBy(actor, await spellbookOf(actor));
    // Someone who interrupts, or casts in downtime, has not picked a spell yet.
    const item = preset.spell ?? ((preset.interrupt || "request" in preset) && askSpell(form, "spell", known));
    if (!isSpell(item)) throw new Refusal("ACTION.Why.noSpell", { name: cast.describe?.(preset) ?? "" });
    const spell = item.system.rule;
    const aim = { nobody: noTargetOf(actor, spell), listsCaster: isHarmful(spell), preferred: preset.target };
    const targets = isArea(spell) ? askArea(form, actor, preset) : undefined;
    const target = isAimed(spell) && !isArea(spell) ? await askSpellTarget(form, actor, spell, aim) : undefined;
    const opposed = isOpposed(spell, Boolean(target));
    const tier = Math.clamp(Number(form.peek("tier")) || 1, 1, opposed ? 1 : tierCount(spell));
    const service = (index: number): string =>
      form.write(`service${index}`, text("ACTION.Field.service", { number: index + 1 }));
    const exchanges = has(spell, "exchange");
    const enchanted = askItem(form, actor, spell);
    return {
      spell: item,
      item: enchanted,
      tier,
      target,
      targets,
      host: askHost(form, spell),
      tn: opposed && !target && !targets ? askTn(form, undefined, "defenseTotal") : undefined,
      services: has(spell, "pact") ? Array.from({ length: tier }, (_, index) => service(index)) : [],
      ...askChoices(form, enchanted ? { ...spell, asks: "" } : spell),
      paired: takesPair(spell) ? askPair(form, known, spell) : undefined,
      allow:
        game.user.isGM &&
        actor.model.schools[spell.school] === "none" &&
        form.check("allow", fieldName("allow"), false),
      // An Exchange always interrupts, so there is nothing to ask.
      ...(exchanges && { interrupt: preset.interrupt || true }),
    };
  },

  tiers(options) {
    const spell = isSpell(options.spell) && options.spell.system.rule;
    if (!spell || isOpposed(spell, Boolean(options.target)) || tierCount(spell) === 1) return [];
    return spell.tiers.map(({ words }, index) => {
      const tier = index + 1;
      const services = options.services?.slice(0, tier);
      return { tier, words, selected: tier === options.tier, options: { ...options, tier, services } };
    });
  },

  async prepare(actor, options) {
    const spells = await spellbookOf(actor);
    const spell = spellFrom(spells, options.spell);
    const targets = aimAtAll(actor, spell, options.target, options.targets);
    const [target] = targets;
    const opposed = isOpposed(spell, Boolean(target));
    const pair = pairing(actor, spell, spells, options, target);
    const exchanges = has(spell, "exchange");
    const interrupted = exchanges ? exchangedRoll(options, target) : undefined;
    const casting = {
      ...castingOf(actor, exchanges && !interrupted ? wordless(spell) : spell, options),
      ...enchanting(actor, spell, options.item),
    };
    const spellsCast = pair.rolled ? [spell, pair.rolled] : [spell];
    return {
      plan: {
        title: spell.name,
        subtitle: subtitleOf(casting, opposed),
        icon: spell.img,
        spell: { casting, signed: true, ...pair.stakes, ...hosting(spell, options.host) },
        ...(!target && spellsCast.some(isHarmful) && { unaimed: true }),
        ...contestOf(casting, targets, options.tn),
        ...(exchanges && { interrupt: true }),
        ...(interrupted && { reply: { role: "exchange", of: interrupted.system.actor } }),
      },
      pools: [actor.pool(cellsOf(spell), options, { kind: opposed ? "opposed" : "open", spell }), ...pair.pools],
      called: opposed ? targets : [],
      question: interrupted && questionOf(interrupted),
      secret: spellsCast.some(({ secret }) => secret),
      warnings: [
        ...radiusWarnings(actor, targets),
        ...(!target && !opposed && isHarmful(spell) && spell.roll !== "either" ? [text("ACTION.Warn.unaimed")] : []),
        ...(exchanges ? [exchangeNotice(interrupted)] : []),
      ],
    };
  },
};

export default cast;
