import { emulated, only, unavailable } from "../common/generation.ts";
import type { Data } from "../common/objects.ts";
import { strict } from "../common/strict.ts";
import type { TypeDataModel } from "../common/type-data-model.ts";
import { address } from "./address.ts";
import type { Enricher } from "./applications/enrichers.ts";
import type { Roll } from "./dice/roll.ts";
import type { Document } from "./documents/document.ts";
import { TokenRuler } from "./token-ruler.ts";

emulated.generation = address.core;

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  rulerClass?: typeof TokenRuler;
  initiative?: { formula: string | null };
  trackableAttributes?: Record<string, { bar: string[]; value: string[] }>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  hud?: boolean | { actorTypes?: string[] };
}

/** Each version's name for the setting and creation option that hide a message, and for its values. */
export const MODES: { key: string; values: Record<string, string> } =
  address.core === 13
    ? { key: "rollMode", values: { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } }
    : { key: "messageMode", values: { public: "public", gm: "gm", blind: "blind", self: "self", ic: "ic" } };

const modes = Object.fromEntries(
  Object.entries(MODES.values).map(([name, value]) => [value, { label: `PREVIEW.Mode.${name}` }]),
);

/** On v14 the list is also keyed by id, and removing entries as from an array corrupts it. */
function statusList(list: StatusEffect[]): StatusEffect[] {
  if (address.core === 13) return list;
  return new Proxy(list, {
    get(target, key): unknown {
      if (key === "splice") throw unavailable("CONFIG.statusEffects.splice");
      return key in target ? Reflect.get(target, key) : target.find(({ id }) => id === key);
    },
  });
}

/** Some of core's statuses, and their images. */
const STATUSES = {
  dead: "skull",
  unconscious: "unconscious",
  fear: "terror",
  burning: "fire",
  disease: "biohazard",
  poison: "poison",
};

let statusEffects = statusList(
  Object.entries(STATUSES).map(([id, img]) => ({ id, name: `PREVIEW.Statuses.${id}`, img: `icons/svg/${img}.svg` })),
);

export const CONFIG = strict("CONFIG", {
  Dice: strict("CONFIG.Dice", {
    rolls: [] as (typeof Roll)[],
    randomUniform: (): number => Math.random(),
    ...only(13, { rollModes: modes }),
  }),
  get statusEffects() {
    return statusEffects;
  },
  set statusEffects(list) {
    statusEffects = statusList(list);
  },
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  time: strict("CONFIG.time", { turnTime: 0, roundTime: 0 }),
  fontDefinitions: {} as Record<string, { editor: boolean; fonts: (FontFaceDescriptors & { urls: string[] })[] }>,
  specialStatusEffects: { DEFEATED: "dead" },
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
});

export function configureDocument(documentClass: typeof Document): void {
  const name = documentClass.documentName;
  const extras: Record<string, Data> = {
    Actor: { trackableAttributes: {} },
    ActiveEffect: only(13, { legacyTransferral: false }),
    // There is no canvas, so nothing constructs the object class. A system can only extend it.
    Token: { objectClass: class Token {}, rulerClass: TokenRuler },
    Combat: { initiative: { formula: null, decimals: 2 } },
    ChatMessage: only(14, { modes }),
  };
  const config = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, ...extras[name] };
  Reflect.set(CONFIG, name, strict(`CONFIG.${name}`, config));
}

export function configOf(documentName: string): DocumentConfig {
  return Reflect.get(CONFIG, documentName) as DocumentConfig;
}
