import {
  certain,
  type Change,
  type ConsequenceType,
  grantId,
  hashOf,
  type Option,
} from "../../../core/rules/consequence.ts";
import type { Edit } from "../../../core/rules/edit.ts";
import { among, having, isPhrase, isString, listOf, maybe, whole } from "../../../core/rules/shape.ts";
import { type Phrase, type Text, text } from "../../../core/rules/text.ts";
import { type GameTime, type Lasting, roundOf } from "../lasting.ts";
import { CHARGES, DISPOSITIONS, DURATIONS, SCOPES } from "../terms.ts";
import { isSameCard, spentNow } from "./actions.ts";
import { refsWhere, resultingStatusOf, type SorceryState, telling } from "./state.ts";

/** A lasting effect that has not begun. */
export type NewEffect = Omit<Lasting, "began">;

const NEW_EFFECT_MEMBERS = {
  name: isPhrase,
  img: isString,
  detail: isPhrase,
  source: isString,
  modifiers: listOf(having({ scope: among(SCOPES), amount: whole() })),
  duration: among(DURATIONS),
  charges: maybe(having({ kind: among(CHARGES), count: whole(1) })),
  disposition: maybe(among(DISPOSITIONS)),
  held: maybe(having({ casting: having({ spell: having({ name: isString }) }), caster: having({ actor: isString }) })),
};

const isNewEffect = having(NEW_EFFECT_MEMBERS);

export const LASTING_MEMBERS = { ...NEW_EFFECT_MEMBERS, began: having({ time: (time) => typeof time === "number" }) };

export function describeModifiers({ modifiers }: NewEffect): Text[] {
  return modifiers.map(({ scope, amount }) =>
    text("ACTION.Effect.modifier", {
      amount: amount < 0 ? `−${-amount}` : `+${amount}`,
      scope: text(`ACTION.Scope.${scope}`),
    }),
  );
}

export function chargesLeft({ uses }: Pick<SorceryState, "uses">, key: string, { charges }: Lasting): number {
  return (charges?.count ?? 0) - Object.values(uses).filter(({ of }) => of === key).length;
}

/** An effect takes the record of its used charges with it. */
function ending(state: SorceryState, keys: string[]): string[] {
  return [...keys.map((key) => `lasting.${key}`), ...refsWhere(state, "uses", ({ of }) => keys.includes(of))];
}

/** Ends effects without a card. */
export function erasing(state: SorceryState, keys: string[]): Edit {
  return {
    unset: ending(
      state,
      keys.filter((key) => key in state.lasting || key in state.disabled),
    ),
  };
}

/** Actions lost for a round would cost nothing once they are spent, so then the round runs on through the next turn. */
function startOf(state: SorceryState, { modifiers }: NewEffect): GameTime {
  const { time, combat } = state.now;
  const left = state.allowance - spentNow(state);
  const overdrawn = modifiers.some(({ scope, amount }) => scope === "actions" && -amount > left);
  return combat && overdrawn ? { time, combat: { ...combat, turn: combat.turn + 1 } } : state.now;
}

/** Effects with the same answer here replace each other. A soured Bless does not take away the rerolls of a good one. */
export function castingKey({ stacking, source, charges }: NewEffect): string | undefined {
  return stacking === "replace" ? `${source} ${charges?.kind === "forcedReroll"}` : undefined;
}

/** Recasting a spell replaces what an earlier card left of it. */
function beginning(state: SorceryState, effect: NewEffect, key: string): Option {
  const replaced = Object.entries({ ...state.lasting, ...state.disabled })
    .filter(
      ([own, other]) => castingKey({ ...other, stacking: "replace" }) === castingKey(effect) && !isSameCard(own, key),
    )
    .map(([own]) => own);
  const change: Change = {
    records: { lasting: { ...effect, began: startOf(state, effect) } },
    setAside: ending(state, replaced),
  };
  const note = text(`ACTION.Done.${replaced.length > 0 ? "replaced" : "began"}`, {
    lasts: text(`ACTION.Lasts.${effect.duration}`),
  });
  return { id: "apply", action: text("DFS.Card.apply"), note, change, ...resultingStatusOf(state, change) };
}

export const addEffect: ConsequenceType<SorceryState, NewEffect> = {
  shape: isNewEffect,

  describe(effect) {
    const { name, charges, disposition, detail, held, pact } = effect;
    const does: Phrase[] = [
      ...describeModifiers(effect),
      ...(charges ? [text(`ACTION.Charge.${charges.kind}.count`, { count: charges.count })] : []),
      ...(disposition || (held && !pact) ? [detail] : []),
    ];
    return text(`ACTION.Consequence.${does.length > 0 ? "effectThat" : "effect"}`, { name, does });
  },

  choices: (state, effect, key) => ({
    options: [beginning(state, effect, key)],
    ...(effect.disposition ? { choice: "suggested", forGM: true } : { choice: "none" }),
  }),
};

interface Menu {
  options: string[];
  random: boolean;
  armorPick: string;
  armor: number;
  lasting: NewEffect;
}

export const pick: ConsequenceType<SorceryState, Menu> = {
  shape: having({ options: listOf(isString), armor: whole(0), lasting: isNewEffect }),
  describe: ({ random }) => text(`ACTION.Consequence.${random ? "drawn" : "pick"}`),

  choices(state, { options, random, armorPick, armor, lasting }, key) {
    const taken = Object.entries(state.lasting).flatMap(([own, { name }]) => (isSameCard(own, key) ? [name] : []));
    const open = options.filter((name) => !taken.includes(name));
    // The card's id is the lot, so a draw needs no die, and is the same for everyone and after an Undo.
    const offered = random ? open.slice(hashOf(key) % open.length).slice(0, 1) : open;
    if (offered.length === 0) return certain(text("ACTION.Done.noneLeft"));
    return {
      choice: random ? "none" : "suggested",
      options: offered.map((name) => {
        const modifiers = name === armorPick ? [{ scope: "armor" as const, amount: armor }] : [];
        const option = beginning(state, { ...lasting, name, detail: lasting.name, modifiers }, key);
        const note = text("ACTION.Done.picked", { name, note: option.note });
        return { ...option, id: name, detail: text("ACTION.plain", { words: name }), note };
      }),
    };
  },
};

export const end: ConsequenceType<SorceryState, { keys: string[]; names: Phrase[] }> = {
  isPrice: true,
  shape: having({ keys: listOf(isString), names: isPhrase }),
  describe: ({ names }) => text("ACTION.Consequence.end", { names }),

  // An effect may have been lending HP.
  choices(state, { keys }) {
    const change = { setAside: ending(state, keys) };
    return certain(telling(state, change, text("ACTION.Done.ended")), change, resultingStatusOf(state, change));
  },
};

/** The end that time brings. Nothing else on its card waits for it, and time is the GM's. */
export const expire: typeof end = {
  shape: end.shape,
  describe: ({ names }) => text("ACTION.Consequence.expire", { names }),
  choices: (...given) => ({ ...end.choices(...given), forGM: true }),
};

/** An effect ends with its last charge. */
export const useCharge: ConsequenceType<SorceryState, { of: string; name: Phrase }> = {
  shape: having({ of: isString, name: isPhrase }),
  describe: ({ name }) => text("ACTION.Consequence.useCharge", { name }),

  choices(state, { of }) {
    const effect = state.lasting[of];
    if (!effect) return certain(text("ACTION.Done.ended"));
    const left = chargesLeft(state, of, effect) - 1;
    if (left <= 0) return certain(text("ACTION.Done.lastCharge"), { setAside: ending(state, [of]) });
    const use = { of, round: roundOf(state.now), count: 1 };
    return certain(text("ACTION.Done.chargesLeft", { left }), { records: { uses: use } });
  },
};

export const conjure: ConsequenceType<SorceryState, { name: string; img: string; size: string }> = {
  shape: having({ name: isString, img: isString, size: isString }),
  describe: ({ name }) => text("ACTION.Consequence.conjure", { name }),

  choices(_state, { name, img, size }, key) {
    const item = { _id: grantId(key, 0), type: "equipment", name, img, system: { size } };
    return certain(text("ACTION.Done.conjured"), { grants: [item] });
  },
};
