import { type Consequence, type Choices, type Option, signatureOf, type ActorState } from "./consequence.ts";

export interface Pending {
  key: string;
  consequence: Consequence;
  /** The key of a consequence that must apply first, if that one is still waiting. */
  awaits?: string | undefined;
}

export interface Step {
  key: string;
  option: Option;
  signature: number;
}

export type Picker = (choices: Choices, key: string) => Option | undefined;

export const suggestion: Picker = ({ choice, options }) => (choice === "open" ? undefined : options[0]);

/** What may apply without a click: nothing that needs a choice, kills or breaks. */
export const atOnce: Picker = ({ choice, options: [first] }) =>
  choice === "none" && !first?.resultingStatus ? first : undefined;

/** Takes consequences in order, each on the actor as the ones before it left them, so that one write serves for all. */
export function settle(start: ActorState, pending: Pending[], pick: Picker): Step[] {
  const steps: Step[] = [];
  let state = start;
  for (const { key, consequence, awaits } of pending) {
    if (awaits && !steps.some((step) => step.key === awaits)) continue;
    const option = pick(state.choices(consequence, key), key);
    if (!option) continue;
    steps.push({ key, option, signature: signatureOf(consequence) });
    state = state.after(option.change, key);
  }
  return steps;
}
