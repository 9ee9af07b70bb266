import { settle, suggestion } from "../../../src/core/rules/settle.ts";
import { sorceryActorState } from "../../../src/sorcery/rules/consequences/index.ts";
import { advance } from "../../../src/sorcery/rules/consequences/state.ts";
import { DAMAGE_TYPES } from "../../../src/sorcery/rules/damage-types.ts";
import { CELLS, recordOf, TRAITS } from "../../../src/sorcery/rules/terms.ts";
import { LOCATIONS } from "../../../src/sorcery/rules/tracks.ts";

export const typeOf = (id) => DAMAGE_TYPES.find((type) => type.id === id);

/** An average adult, with 60 in each track. */
export function adult({ hp = 0, chart = {}, ...rest } = {}) {
  return {
    chart: { ...recordOf(CELLS, () => 2), ...chart },
    offsets: { ...recordOf(TRAITS, () => 0), physical: hp },
    locations: recordOf(LOCATIONS, () => 0),
    protection: { armor: 0, against: {} },
    allowance: 3,
    xp: 0,
    harmless: [],
    now: { time: 0, combat: null },
    ...recordOf(["marks", "lasting", "tasks", "spent", "uses", "disabled"], () => ({})),
    ...rest,
  };
}

let cards = 0;

/** The actor after taking some consequences, as one card. */
export function after(state, consequences, pick = suggestion) {
  const card = `card${++cards}`;
  const pending = consequences.map((consequence, index) => ({ key: `${card}-${index}`, consequence }));
  return settle(sorceryActorState(state), pending, pick).reduce(
    (now, { option, key }) => advance(now, option.change, key),
    state,
  );
}

export const lasting = (name, modifiers, rest = {}) => ({
  name,
  img: "",
  detail: "",
  source: name,
  stacking: "replace",
  duration: "scene",
  modifiers: Object.entries(modifiers).map(([scope, amount]) => ({ scope, amount })),
  ...rest,
});
