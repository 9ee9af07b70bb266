import { print, sign } from "./parts/look.ts";
import { BALLPOINT, INK, sheet } from "./parts/paper.ts";
import { circle, line, rect, repeat, shape } from "./parts/shapes.ts";

const [WIDTH, HEIGHT] = [800, 860];
const RED = "#b8202e";

const STEPS = [
  ["Bypass the brake valve.", "Copper pipes, by the cab door."],
  ["Wind on the hand brake.", "The red wheel. It is stiff."],
  ["Radio any train ahead.", "Tell its driver to get rolling."],
  ["Sand the rails.", "The box must be emptied ahead of the wheels."],
] as const;

const step = ([order, detail]: readonly [string, string], index: number): string => {
  const y = 240 + 122 * index;
  return [
    circle(96, y, 38, INK),
    sign(String(index + 1), [96, y + 16], 46, "#f5d55c"),
    print([order], [160, y - 4], 38, INK, { bold: true }),
    print([detail], [160, y + 34], 28, INK),
    line(`M56 ${y + 62}H744`, INK, 1.5, { opacity: 0.3 }),
  ].join("");
};

export default sheet(
  WIDTH,
  HEIGHT,
  "#f5e7b0",
  rect(0, 0, WIDTH, 130, RED),
  sign("IF THE BRAKES FAIL", [WIDTH / 2, 88], 64, "#fff", { spacing: 2 }),
  rect(0, 130, WIDTH, 30, "#f2c230"),
  repeat(13, (stripe) => shape(`M${60 * stripe + 10} 160l24-30h30l-24 30z`, INK)),
  ...STEPS.map(step),
  print(["Remain calm. No passengers in the cab."], [WIDTH / 2, 724], 30, RED, { anchor: "middle", bold: true }),
  print(["5. Pray for a hill"], [90, 812], 44, BALLPOINT, { face: "alegreya-sans", italic: true, rotate: -3 }),
);
