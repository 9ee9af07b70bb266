import { Refusal } from "../rules/text.ts";
import { allows } from "./hooks.ts";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** The wait may never end on a client that skips an animation. */
const LONGEST_THROW = 10_000;

const landings = new WeakMap<object, Promise<unknown>>();

/** Rolls an action's dice, unless a module objects. Nobody types in the dice of a blind roll, or of one without an actor. */
export async function rollDice(actor: Actor.Implementation | undefined, rolls: Roll[], blind: boolean): Promise<void> {
  if (actor && rolls.length > 0 && !allows("preRoll", actor, rolls)) throw new Refusal("DFS.Error.stopped");
  for (const roll of rolls) await roll.evaluate({ allowInteractive: Boolean(actor) && !blind });
}

/** Dice So Nice starts on a new message in Foundry's hook for it, so the wait begins just after that. */
export function watchDice(message: ChatMessage.Implementation): void {
  const animator = "dice3d" in game ? (game.dice3d as DiceSoNice | undefined) : undefined;
  if (!animator || message.rolls.length === 0 || !message.isContentVisible) return;
  const landed = Promise.resolve().then(() => animator.waitFor3DAnimationByMessageID(message.id ?? ""));
  landings.set(message, Promise.race([landed, new Promise((resolve) => setTimeout(resolve, LONGEST_THROW))]));
}

/** Whatever would give away a result waits for this. */
export function diceLanded(messages: ChatMessage.Implementation[]): Promise<unknown> {
  return Promise.allSettled(messages.flatMap((message) => landings.get(message) ?? []));
}
