import type { Drawing } from "../../drawing.ts";
import { chance } from "./chance.ts";
import { COLORS, glow, picture } from "./look.ts";
import { at, downward, line, rect, repeat, url } from "./shapes.ts";

export const INK = "#1b1e30";
export const BALLPOINT = "#2238a8";
const MARGIN = 50;

/** A creased sheet that lies askew on a dark seat. Its contents are measured from its own corner. */
export function sheet(width: number, height: number, color: string, ...contents: string[]): Drawing {
  const { between } = chance(width);
  const fiber = (): string =>
    line(`M${between(10, width - 20)} ${between(10, height - 20)}l${between(-8, 8)} ${between(-8, 8)}`, INK, 1, {
      opacity: 0.08,
    });
  return picture(
    width + 2 * MARGIN,
    height + 2 * MARGIN,
    downward("creases", [0, "#000", 0], [0.49, "#000", 0.08], [0.5, "#fff", 0.14], [1, "#000", 0.1]),
    rect(0, 0, width + 2 * MARGIN, height + 2 * MARGIN, COLORS.paper),
    glow(width / 2, height / 2, width, height, "violet", 0.7),
    at(
      [MARGIN - 6, MARGIN + 8],
      -1,
      rect(8, 10, width, height, COLORS.black, { opacity: 0.5 }),
      rect(0, 0, width, height, color),
      repeat(260, fiber),
      ...contents,
      rect(0, 0, width, height, url("creases")),
    ),
  );
}
