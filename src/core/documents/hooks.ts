import type { Step } from "../rules/settle.ts";
import { SYSTEM_ID } from "../system.ts";

type Card = ChatMessage.Implementation;

/** The hooks that modules can listen for, as `dark-fantasy-sorcery.<name>`. They run on the acting client. */
export interface SystemHooks {
  preRoll: [actor: Actor.Implementation, rolls: Roll[]];
  roll: [actor: Actor.Implementation, card: Card];
  preApply: [actor: Actor.Implementation, card: Card, steps: Step[]];
  apply: [actor: Actor.Implementation, card: Card, steps: Step[]];
  undo: [actor: Actor.Implementation, card: Card];
  /** This one runs on every client, after every draw. */
  renderCard: [card: Card, element: HTMLElement];
}

type Untyped = Record<"call" | "callAll", (hook: string, ...args: unknown[]) => boolean>;

const hooks = (): Untyped => Hooks as unknown as Untyped;

export function allows<Name extends "preRoll" | "preApply">(name: Name, ...args: SystemHooks[Name]): boolean {
  return hooks().call(`${SYSTEM_ID}.${name}`, ...args);
}

export function announce<Name extends "roll" | "apply" | "undo" | "renderCard">(
  name: Name,
  ...args: SystemHooks[Name]
): void {
  hooks().callAll(`${SYSTEM_ID}.${name}`, ...args);
}
