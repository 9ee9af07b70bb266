import { NAME_LIMIT } from "./input.ts";

/** What a card stores as the name of someone whom the players cannot see. Each reader has it translated. */
export const UNSEEN = "Someone unseen";

/** A name that tells namesakes apart. Cards store it, so it is the same in every language. */
export const withNumber = (name: string, number: number): string => `${name} #${number}`;

/** Foundry puts no limit on a document's name, and a card repeats it many times. */
export function clipped(name: string): string {
  return name.length > NAME_LIMIT ? `${name.slice(0, NAME_LIMIT - 1)}…` : name;
}

/**
 * The number that tells a token from others of its name, if it needs one. The hidden are counted last, so that no
 * number which players read gives them away.
 */
export function numberAmong<Token extends { hidden: boolean }>(token: Token, namesakes: Token[]): number | undefined {
  const shown = namesakes.filter(({ hidden }) => !hidden);
  const counted = token.hidden ? [...shown, ...namesakes.filter(({ hidden }) => hidden)] : shown;
  return counted.length > 1 && counted.includes(token) ? counted.indexOf(token) + 1 : undefined;
}
