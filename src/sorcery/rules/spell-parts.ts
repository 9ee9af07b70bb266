/* What each part of a spell does. To add one, list it in `SPELL_EFFECTS` and give it an entry here. */
import { type Phrase, text } from "../../core/rules/text.ts";
import { answerOf, outcomeOf } from "./casting.ts";
import type { NewEffect } from "./consequences/effects.ts";
import { draft } from "./consequences/index.ts";
import { attackEffects, pushNote } from "./harm.ts";
import type { Lasting } from "./lasting.ts";
import type { Effects, Participant, SpellStakes } from "./plan.ts";
import type { HeldSpell, SpellEffect, SpellEffectType } from "./spell.ts";
import { trackName } from "./terms.ts";

export interface Cause {
  caster: Participant;
  target: Participant | undefined;
  result: number;
  total: number;
  pairedTotal?: number | undefined;
  /** The paired spell's result against a defense. It is null until that is rolled. */
  pairedResult?: number | null | undefined;
  unaimed?: boolean | undefined;
  /** An area spell is worked out in shares: one for each target, and one for what happens only once. */
  share?: "target" | "once" | undefined;
}

export interface Cast extends SpellStakes, Cause {
  /** Those whom the effect's `who` names. */
  recipients: Participant[];
  amount: number;
  say: (words: string) => Phrase;
}

type Part = (effect: SpellEffect, cast: Cast) => Partial<Effects>;

function lastingOf(
  effect: SpellEffect,
  { casting, say, signed, caster }: Cast,
  extra: Partial<NewEffect> = {},
): NewEffect {
  const { name, img, identifier, tiers } = casting.spell;
  return {
    name: effect.label ? say(effect.label) : name,
    img,
    detail: say(effect.text),
    source: identifier,
    stacking: effect.stacking,
    modifiers: [],
    duration: effect.duration === "tier" ? (tiers[casting.tier - 1]?.duration ?? "scene") : effect.duration,
    ...extra,
    ...(signed && { by: caster.actor }),
  };
}

function addEffect(
  effect: SpellEffect,
  cast: Cast,
  extra?: Partial<NewEffect>,
  to = cast.recipients,
): Partial<Effects> {
  return { drafts: to.map((participant) => draft(participant, "bestow", lastingOf(effect, cast, extra))) };
}

function holding(cast: Cast, held: Pick<HeldSpell, "total" | "result" | "trigger">): Partial<NewEffect> {
  return {
    stacking: "keep",
    ...(cast.paired && { held: { ...held, casting: cast.paired.casting, caster: cast.caster } }),
  };
}

/** For each full 2 ft: growing gives +1 Physical and is easier to hit, and shrinking the opposite. */
function sizeModifiers(feet: number, shrinks: boolean): Lasting["modifiers"] {
  const steps = Math.floor(feet / 2);
  if (steps === 0) return [];
  return [
    { scope: "physical", amount: shrinks ? -steps : steps },
    shrinks ? { scope: "combat", amount: 2 * steps } : { scope: "physicalCombat", amount: -2 * steps },
  ];
}

export const SPELL_PARTS: Record<SpellEffectType, Part> = {
  backlash(_effect, { caster, casting, result }) {
    if (result === 0) return { notes: [{ text: text("ACTION.Note.hitch") }] };
    const reason = text("ACTION.Reason.backlash", { spell: casting.spell.name });
    return { drafts: [draft(caster, "damage", { amount: Math.abs(result), track: casting.backlashTrack }, reason)] };
  },

  damage({ track, damageType }, { recipients, amount, casting, result }) {
    const type = casting.damageTypes.find(({ id }) => id === damageType);
    if (amount <= 0) return {};
    if (!type && recipients.length === 0) {
      return { notes: [{ text: text("ACTION.Note.wouldTake", { amount, track: trackName(track) }) }] };
    }
    if (!type) return { drafts: recipients.map((participant) => draft(participant, "damage", { amount, track })) };
    const margin = Math.min(amount, Math.max(1, Math.abs(result)));
    const all = (recipients.length > 0 ? recipients : [undefined]).map((participant) =>
      attackEffects({ type, bonus: amount - margin, location: "" }, margin, participant, track),
    );
    return { drafts: all.flatMap(({ drafts }) => drafts), notes: all.flatMap(({ notes }) => notes) };
  },

  push(_effect, { recipients, amount, casting, result }) {
    // An outcome with words of its own tells of the push in those.
    const isTold = casting.spell.outcomes[outcomeOf(result)].text !== "";
    const notes = amount > 0 ? recipients.map((participant) => pushNote(amount, participant)) : [];
    return { notes: isTold ? notes.map((note) => ({ ...note, text: "" })) : notes };
  },

  heal({ track }, { recipients, casting, result }) {
    const declared = result > 0 && casting.healsDeclared && casting.spell.roll === "declared";
    const amount = declared ? casting.amount : Math.max(0, result);
    return { drafts: recipients.map((participant) => draft(participant, "heal", { amount, track, care: "sorcery" })) };
  },

  status: ({ status, optional }, { recipients }) => ({
    drafts: recipients.map((participant) => draft(participant, "mark", { status, optional })),
  }),

  lift: ({ status }, { recipients }) => ({
    drafts: recipients.map((participant) => draft(participant, "unmark", { status })),
  }),

  lasting: (effect, cast) => addEffect(effect, cast),

  modifier: (effect, cast) => addEffect(effect, cast, { modifiers: [{ scope: effect.scope, amount: cast.amount }] }),

  charges: (effect, cast) =>
    addEffect(effect, cast, {
      charges: { kind: effect.charge, count: Math.max(1, cast.amount) },
      // A reroll that is owed takes away none that were granted.
      ...(cast.signed && effect.charge === "forcedReroll" && { stacking: "keep" }),
    }),

  picks(effect, cast) {
    const { options, random, armorPick, armor } = effect;
    const data = { options, random, armorPick, armor, lasting: lastingOf(effect, cast) };
    const length = Math.min(cast.amount, options.length);
    return {
      drafts: cast.recipients.flatMap((participant) => Array.from({ length }, () => draft(participant, "pick", data))),
    };
  },

  resize(effect, cast) {
    const { tier: feet, shrink } = cast.casting;
    const shrinks = shrink !== effect.reversed;
    const detail = text(`ACTION.Effect.${shrinks ? "shrunk" : "grown"}`, { feet });
    const notes = cast.recipients.map(({ name }) => ({ text: text("ACTION.Note.resized", { name, size: detail }) }));
    return { ...addEffect(effect, cast, { detail, modifiers: sizeModifiers(feet, shrinks) }), notes };
  },

  disposition(effect, cast) {
    const { target, caster } = cast;
    if (!target) return {};
    if (target.played) return { notes: [{ text: text("ACTION.Note.playersChoice", { name: target.name }) }] };
    const detail = text(`ACTION.Disposition.${effect.disposition}.toward`, { name: caster.name });
    return addEffect(effect, cast, { detail, disposition: effect.disposition }, [target]);
  },

  whisper: (effect, { recipients, say }) => ({ notes: [{ text: say(effect.text), only: recipients }] }),

  item(_effect, { caster, casting: { spell, tier, named } }) {
    const item = { name: named || spell.name, img: spell.img, size: spell.tiers[tier - 1]?.words ?? "" };
    return { drafts: [draft(caster, "conjure", item)] };
  },

  creature(effect, cast) {
    if (!cast.target) return {};
    const notes = [{ text: text("ACTION.Note.place"), summons: cast.target }];
    return { ...addEffect(effect, cast, { detail: cast.target.name, stacking: "keep" }, [cast.caster]), notes };
  },

  store(effect, cast) {
    const { paired, pairedTotal: total = 0, casting, caster } = cast;
    const where = answerOf(casting);
    const { item, named: name } = casting;
    const store = (extra: Partial<NewEffect>): Partial<Effects> =>
      item
        ? { drafts: [draft(caster, "enchant", { item, name, effect: lastingOf(effect, cast, extra) })] }
        : addEffect(effect, cast, extra, [caster]);
    // With no second spell named, the table decides what it holds.
    if (!paired) return store({ detail: where, stacking: "keep" });
    const held = holding(cast, { total, result: total - paired.tn, trigger: effect.once ? "once" : "repeat" });
    return store({ ...held, detail: text("ACTION.Effect.holds", { where, spell: paired.casting.spell.name }) });
  },

  // `spellEffects` adds the paired spell's own outcome.
  release: () => ({}),

  pact(effect, cast) {
    const { paired, casting, caster, target = caster, total, result } = cast;
    const held = holding(cast, { total, result: Math.max(1, result), trigger: "pact" });
    const detail = text("ACTION.Effect.pact", {
      caster: caster.name,
      services: casting.services.length > 0 ? casting.services : text("ACTION.Pact.open"),
      deadline: answerOf(casting),
      penalty: paired?.casting.spell.name ?? text("ACTION.Pact.open"),
    });
    const bound = addEffect(effect, cast, { ...held, detail, duration: "forever", pact: true }, [target]);
    return { ...bound, notes: [{ text: detail }] };
  },

  exchange: ({ reversed }) => ({ exchange: reversed ? "higher" : "swap" }),
};
