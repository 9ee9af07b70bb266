import { KEYBINDING_PRECEDENCE } from "../common/constants.ts";
import { strict } from "../common/strict.ts";
import { game, session } from "./game.ts";
import { settings } from "./settings.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  onDown?(context: object): unknown;
  onUp?(context: object): unknown;
}

export const MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };

const actions = new Map<string, Action>();

settings.register("core", "keybindings", { type: Object, default: {} });

const chosen = () => settings.get("core", "keybindings") as Record<string, Binding[] | undefined>;

function bindingsOf(id: string): Required<Binding>[] {
  const action = actions.get(id);
  if (!action) throw new Error(`"${id}" is not a registered keybinding.`);
  return [...(action.uneditable ?? []), ...(chosen()[id] ?? action.editable ?? [])].map(({ key, modifiers = [] }) => ({
    key,
    modifiers: modifiers.map((name) => (Reflect.get(MODIFIER_KEYS, name) as string | undefined) ?? name),
  }));
}

export const keybindings = strict("game.keybindings", {
  actions,
  register(namespace: string, action: string, config: Action): void {
    if (session.documentsReady) throw new Error("Keybindings must be registered during the init hook.");
    actions.set(`${namespace}.${action}`, config);
  },
  get: (namespace: string, action: string) => bindingsOf(`${namespace}.${action}`),
  async set(namespace: string, action: string, bindings?: Binding[]): Promise<void> {
    bindingsOf(`${namespace}.${action}`);
    await settings.set("core", "keybindings", { ...chosen(), [`${namespace}.${action}`]: bindings });
  },
});

/** Runs the actions that are bound to a key, until one returns true. */
export function runKeybindings(event: KeyboardEvent): void {
  const { code: key, repeat, shiftKey: isShift, altKey: isAlt } = event;
  const isControl = event.ctrlKey || event.metaKey;
  const modifiers = [isControl && "Control", isShift && "Shift", isAlt && "Alt"].filter((name) => name !== false);
  const up = event.type === "keyup";
  const context = { event, key, isShift, isControl, isAlt, modifiers, hasModifier: modifiers.length > 0, up, repeat };
  const rank = ({ precedence = KEYBINDING_PRECEDENCE.NORMAL }: Action) => precedence;
  for (const [id, action] of [...actions].sort(([, a], [, b]) => rank(a) - rank(b))) {
    const fits = (binding: Required<Binding>) =>
      binding.key === key &&
      binding.modifiers.every((name) => modifiers.includes(name)) &&
      modifiers.every((name) => binding.modifiers.includes(name) || action.reservedModifiers?.includes(name));
    if ((action.restricted && !game.user.isGM) || (repeat && !action.repeat) || !bindingsOf(id).some(fits)) continue;
    if (action[up ? "onUp" : "onDown"]?.({ ...context, action: id })) return event.preventDefault();
  }
}
