import { print, sign } from "./parts/look.ts";
import { BALLPOINT, INK, sheet } from "./parts/paper.ts";
import { line, outline, type Point, rect } from "./parts/shapes.ts";

const [LEFT, TOP, CELL] = [50, 140, 64];

interface Answer {
  number: number;
  start: Point;
  isDown: boolean;
  /** As far as it has been filled in. */
  letters: string;
  clue: string;
}

const ANSWERS: Answer[] = [
  { number: 4, start: [0, 3], isDown: false, letters: "EXCHANGE", clue: "A fair one is no robbery (8)" },
  { number: 5, start: [0, 6], isDown: false, letters: "TWIN", clue: "You, but not yours (4)" },
  { number: 1, start: [7, 0], isDown: true, letters: "HOME", clue: "What I had once (4)" },
  { number: 2, start: [2, 1], isDown: true, letters: "LUCK", clue: "Always somebody else’s (4)" },
  { number: 3, start: [4, 2], isDown: true, letters: "FARE", clue: "Everyone pays it (4)" },
  { number: 4, start: [0, 3], isDown: true, letters: "E  T ", clue: "What no last train ever is (5)" },
];

const corner = ([column, row]: Point): Point => [LEFT + CELL * column, TOP + CELL * row];

function cells({ start: [column, row], isDown, letters }: Answer): string[] {
  return letters.split("").map((letter, index) => {
    const [x, y] = corner(isDown ? [column, row + index] : [column + index, row]);
    const written = print([letter], [x + 34, y + 49], 44, BALLPOINT, {
      face: "alegreya-sans",
      italic: true,
      anchor: "middle",
    });
    return rect(x, y, CELL, CELL, "#efece2", outline(INK, 2)) + written;
  });
}

function numberOf({ number, start }: Answer): string {
  const [x, y] = corner(start);
  return print([String(number)], [x + 5, y + 18], 17, INK, { bold: true });
}

function clues(heading: string, y: number, isDown: boolean): string {
  const listed = ANSWERS.filter((answer) => answer.isDown === isDown).map(({ number, clue }) => `${number}. ${clue}`);
  return sign(heading, [600, y], 26, INK, { anchor: "start" }) + print(listed, [600, y + 44], 28, INK);
}

export default sheet(
  1040,
  700,
  "#dcd9cf",
  sign("THE EVENING CROSSWORD", [50, 86], 46, INK, { anchor: "start" }),
  print(["Final edition"], [990, 86], 26, INK, { anchor: "end", italic: true }),
  line("M50 108H990", INK, 3),
  rect(LEFT, TOP, 8 * CELL, 8 * CELL, INK),
  ...ANSWERS.flatMap(cells),
  ...ANSWERS.map(numberOf),
  clues("ACROSS", 170, false),
  clues("DOWN", 330, true),
  line("M598 496q170 8 380-2", BALLPOINT, 3),
  print(["No hurry. Go and", "see the driver first."], [630, 580], 38, BALLPOINT, {
    face: "alegreya-sans",
    italic: true,
    rotate: -4,
  }),
);
