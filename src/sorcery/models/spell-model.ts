import { choiceField, fieldsFor, itemFields, stringField, stringsField, wholeField } from "../../core/models/fields.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { text, type Text } from "../../core/rules/text.ts";
import { isArea } from "../rules/casting.ts";
import { describeRoll, describeTn } from "../rules/spell-words.ts";
import { OUTCOMES, RECIPIENTS, type Spell, SPELL_EFFECTS, SPELL_ROLLS, type SpellEffectType } from "../rules/spell.ts";
import {
  CELLS,
  CHARGES,
  DISPOSITIONS,
  DURATIONS,
  MARKERS,
  recordOf,
  schoolName,
  SCHOOLS,
  SCOPES,
  STACKINGS,
  TRAITS,
} from "../rules/terms.ts";

const { fields } = foundry.data;

export const AMOUNT_LIMITS = { min: -999, max: 999 };

function effectField() {
  const factor = () => new fields.NumberField({ required: true, nullable: false, initial: 0, ...AMOUNT_LIMITS });
  return new fields.SchemaField({
    type: choiceField(Object.keys(SPELL_EFFECTS) as SpellEffectType[], "backlash"),
    who: choiceField(RECIPIENTS, "target"),
    flat: wholeField(0, AMOUNT_LIMITS),
    ...fieldsFor(["perTier", "perResult"], factor),
    ...fieldsFor(["damageType", "label", "text", "armorPick"], stringField),
    ...fieldsFor(["optional", "random", "reversed", "once"], () => new fields.BooleanField()),
    track: choiceField(TRAITS, "physical"),
    status: choiceField(MARKERS, "burning"),
    scope: choiceField(SCOPES, "rolls"),
    charge: choiceField(CHARGES, "use"),
    duration: choiceField([...DURATIONS, "tier"], "scene"),
    stacking: choiceField(STACKINGS, "replace"),
    options: stringsField(),
    armor: wholeField(0, { ...AMOUNT_LIMITS, min: 0 }),
    disposition: choiceField(DISPOSITIONS, "neutral"),
  });
}

/** An effect with every field filled in. Foundry may not fill in an entry that an update adds. */
export function newEffect(given: object): unknown {
  return effectField().clean({ ...given });
}

function schema() {
  const tier = new fields.SchemaField({ words: stringField(), duration: choiceField(DURATIONS, "scene") });
  const outcome = () =>
    new fields.SchemaField({ text: stringField(), effects: new fields.TypedObjectField(effectField()) });
  return {
    ...itemFields(),
    school: choiceField(SCHOOLS, "elemental"),
    trait: choiceField([...TRAITS, ""], ""),
    roll: choiceField(SPELL_ROLLS, "fixed"),
    tn: wholeField(16, { ...AMOUNT_LIMITS, min: 0 }),
    tiers: new fields.ArrayField(tier),
    defense: new fields.SchemaField({
      first: choiceField(TRAITS, "physical"),
      second: choiceField(CELLS, "athletics"),
      bonus: wholeField(0, AMOUNT_LIMITS),
    }),
    area: new fields.BooleanField(),
    asks: stringField(),
    unanswered: stringField(),
    secret: new fields.BooleanField(),
    outcomes: new fields.SchemaField(fieldsFor(OUTCOMES, outcome)),
  };
}

export class SorcerySpellModel extends ItemModel<ReturnType<typeof schema>> {
  static override LOCALIZATION_PREFIXES = ["SPELL.Field"];

  static override icon = "systems/dark-fantasy-sorcery/icons/atom.svg";

  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  /** A copy for the rules and for a card, which must outlive any edit of the Item. */
  get rule(): Spell {
    const { name, img, identifier } = this.parent;
    const { description: _description, house: _house, ...data } = this.toObject() as unknown as Stored;
    const outcomes = recordOf(OUTCOMES, (id) => ({
      text: data.outcomes[id].text,
      effects: Object.values(data.outcomes[id].effects),
    }));
    return { ...data, name, img: img ?? "", identifier, outcomes };
  }

  /** By knacks. */
  protected override get isReferredTo(): boolean {
    return true;
  }

  protected override get facts(): Text[] {
    const { rule } = this;
    const secret = rule.secret ? [text("SPELL.Tag.secret")] : [];
    const area = isArea(rule) ? [text("SPELL.Tag.area")] : [];
    return [schoolName(rule.school), describeRoll(rule), ...describeTn(rule), ...area, ...secret];
  }
}

type Stored = Spell & { description: string; house: boolean };
