import { choiceField, itemFields, stringField, stringsField, wholeField } from "../../core/models/fields.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { type Text, text } from "../../core/rules/text.ts";
import { EFFECT_TYPES, type EffectType, SCOPES, TIMINGS } from "../rules/effects.ts";
import { HARMS, statName, STATS } from "../rules/terms.ts";
import { effectFacts, itemEffectsField } from "./item-effects-field.ts";

const { fields } = foundry.data;

/** For Items that a character knows or is, and that take no Inventory slot. */
function knownFields() {
  return { ...itemFields(), starting: new fields.BooleanField({ initial: true }) };
}

function skillSchema() {
  return { ...knownFields(), stat: choiceField(STATS, "intellect") };
}

export class SkillModel extends ItemModel<ReturnType<typeof skillSchema>> {
  static override LOCALIZATION_PREFIXES = ["DARK.ItemField"];

  static override icon = "systems/dark-fantasy-sorcery/icons/skills.svg";

  static override defineSchema(): ReturnType<typeof skillSchema> {
    return skillSchema();
  }

  protected override get facts(): Text[] {
    return [text("DARK.Tag.practiced", { stat: statName(this.stat) })];
  }
}

function spellSchema() {
  return { ...knownFields(), book: stringField(), effects: itemEffectsField() };
}

export class SpellModel extends ItemModel<ReturnType<typeof spellSchema>> {
  static override LOCALIZATION_PREFIXES = ["DARK.ItemField"];

  static override icon = "systems/dark-fantasy-sorcery/icons/magic-swirl.svg";

  static override defineSchema(): ReturnType<typeof spellSchema> {
    return spellSchema();
  }

  protected override get facts(): Text[] {
    return effectFacts(this.parent);
  }
}

function talentSchema() {
  const effect = new fields.SchemaField({
    type: choiceField(Object.keys(EFFECT_TYPES) as EffectType[], "altStat"),
    move: choiceField(SCOPES, "skirmish"),
    stat: choiceField([...STATS, ""], ""),
    when: choiceField(TIMINGS, "drawback"),
    harm: choiceField(HARMS, "fatigue"),
    amount: wholeField(1, { min: 0, max: 10 }),
    label: stringField(),
  });
  return { ...knownFields(), effects: new fields.TypedObjectField(effect), concepts: stringsField() };
}

export class TalentModel extends ItemModel<ReturnType<typeof talentSchema>> {
  static override LOCALIZATION_PREFIXES = ["DARK.ItemField"];

  static override icon = "systems/dark-fantasy-sorcery/icons/laurel-crown.svg";

  static override defineSchema(): ReturnType<typeof talentSchema> {
    return talentSchema();
  }

  /** How many concepts the Talent asks its holder to name. */
  get conceptCount(): number {
    return Object.values(this.effects).find(({ type }) => type === "prayer")?.amount ?? 0;
  }
}

export function linkedName(uuid: string): string | undefined {
  const linked = uuid ? foundry.utils.fromUuidSync(uuid, { strict: false }) : null;
  return (linked as { name?: string } | null)?.name;
}

export const BENEFIT_LIMITS = { spells: { min: 0, max: 10 }, coinDie: { min: 0, max: 100 } };

function backgroundSchema() {
  return {
    ...knownFields(),
    stat: choiceField(STATS, "might"),
    skill: stringField(),
    gear: stringField(),
    spells: wholeField(0, BENEFIT_LIMITS.spells),
    coinDie: wholeField(0, BENEFIT_LIMITS.coinDie),
    /** The Stat that this copy raised, to take back even if `stat` is edited later. */
    granted: choiceField([...STATS, ""], ""),
  };
}

export class BackgroundModel extends ItemModel<ReturnType<typeof backgroundSchema>> {
  static override LOCALIZATION_PREFIXES = ["DARK.ItemField"];

  static override icon = "systems/dark-fantasy-sorcery/icons/footsteps.svg";

  static override defineSchema(): ReturnType<typeof backgroundSchema> {
    return backgroundSchema();
  }

  protected override get facts(): Text[] {
    const { stat, skill, gear, spells, coinDie: faces } = this;
    const names = [skill, gear].flatMap((uuid) => linkedName(uuid) ?? []);
    return [
      text("DARK.Tag.raises", { stat: statName(stat) }),
      ...names.map((name) => text("DARK.Tag.name", { name })),
      ...(spells > 0 ? [text("DARK.Tag.spells", { spells })] : []),
      ...(faces > 0 ? [text("DARK.Tag.coinDie", { faces })] : []),
    ];
  }
}
