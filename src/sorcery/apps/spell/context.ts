import type { Control } from "../../../core/apps/source-fields.ts";
import type { ControlContext } from "../../../core/apps/system-item-sheet.ts";
import { translate } from "../../../core/language.ts";
import { text } from "../../../core/rules/text.ts";
import { damageTypes } from "../../documents/damage-types.ts";
import type { SpellItem } from "../../documents/spellbook.ts";
import { effectsIn, isTiered } from "../../rules/casting.ts";
import { describeEffect, fieldsOf } from "../../rules/effect-words.ts";
import { describeRoll, describeTn } from "../../rules/spell-words.ts";
import { type Outcome, OUTCOMES, PLACEHOLDERS, type Spell, type SpellEffect, TIER_LIMIT } from "../../rules/spell.ts";
import { detailFields, effectFields, rollFields, tierFields, wordsField } from "./fields.ts";

type Controls = (controls: Control[]) => ControlContext[];

const OUTCOME_ICONS = { below: "fa-caret-down", zero: "fa-equals", above: "fa-caret-up" };

/** A spell's own words, cut so that each placeholder can be set apart. */
function pieces(words: string): { words: string; placeholder?: boolean }[] {
  return words
    .split(new RegExp(`\\{(${PLACEHOLDERS.join("|")})\\}`))
    .map((part, index) =>
      index % 2 ? { words: translate(text(`SPELL.Placeholder.${part}.word`)), placeholder: true } : { words: part },
    )
    .filter((piece) => piece.words !== "");
}

function ladderOf(spell: Spell, controls: Controls) {
  const timed = effectsIn(spell).some((effect) => effect.duration === "tier" && fieldsOf(effect).includes("duration"));
  const tiers = spell.tiers.map((tier, index) => ({
    index,
    tier: index + 1,
    tn: spell.tn * (index + 1),
    secondary: 2 * spell.tn * (index + 1),
    words: tier.words,
    fields: controls(tierFields(tier, index, timed)),
  }));
  return { tiers, isFull: tiers.length >= TIER_LIMIT };
}

function outcomeOf(item: SpellItem, id: Outcome, controls: Controls) {
  const { text: words, effects } = item.system.outcomes[id];
  const types = damageTypes();
  return {
    outcome: id,
    icon: OUTCOME_ICONS[id],
    title: translate(text(`SPELL.Outcome.${id}`)),
    pieces: pieces(words),
    fields: controls([wordsField(item, id)]),
    effects: Object.entries<SpellEffect>(effects).map(([key, effect]) => ({
      key,
      does: translate(describeEffect(effect, types)),
      pieces: effect.type === "whisper" ? pieces(effect.text) : [],
      options: effect.type === "picks" ? effect.options : [],
      fields: controls(effectFields(item, id, key, effect)),
    })),
  };
}

export function spellContext(item: SpellItem, controls: Controls) {
  const spell = item.system.rule;
  return {
    roll: translate(describeRoll(spell)),
    against: describeTn(spell).map(translate),
    asks: spell.asks,
    rollFields: controls(rollFields(item, spell)),
    ladder: isTiered(spell) && ladderOf(spell, controls),
    outcomes: OUTCOMES.map((outcome) => outcomeOf(item, outcome, controls)),
    placeholders: PLACEHOLDERS.map((id) => ({ code: `{${id}}`, hint: `SPELL.Placeholder.${id}.hint` })),
    detailFields: controls(detailFields(item, spell)),
  };
}
