import { signed, translate } from "../language.ts";
import { type Text, text } from "../rules/text.ts";

/** A number whose changes float up from an actor's tokens. */
export interface FloatingNumber {
  label: Text;
  value: number;
  /** It counts harm, so going up is bad. */
  harm?: boolean;
}

const COLORS = { worse: "#ff8f8f", better: "#8fffc0" };

export function floatChanges(
  tokens: TokenDocument.Implementation[],
  before: number[],
  floatingNumbers: FloatingNumber[],
): void {
  const shown = canvas.ready
    ? tokens.flatMap(({ object, isSecret }) => (object?.visible && !isSecret ? object : []))
    : [];
  for (const [index, { label, value, harm = false }] of floatingNumbers.entries()) {
    const change = value - (before[index] ?? value);
    if (change === 0) continue;
    const words = translate(text("DFS.floating", { change: signed(change), label }));
    const style = {
      fill: change > 0 === harm ? COLORS.worse : COLORS.better,
      stroke: 0,
      strokeThickness: 4,
      jitter: 0.25,
    };
    for (const { center } of shown) void canvas.interface?.createScrollingText(center, words, style);
  }
}
