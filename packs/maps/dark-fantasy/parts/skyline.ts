/* Landmarks from the side. Each stands on the origin. */

import { box, points } from "./geometry.ts";
import { BONE, INK, type Pen } from "./pen.ts";

export function chapel(pen: Pen, sky = BONE): void {
  pen.wash(
    points(
      "-95,20 -92,-135 -82,-135 -82,-124 -70,-124 -70,-138 -56,-138 -56,-124 -44,-128 -42,-58 -10,-58 -2,-46 14,-52 22,-34 40,-42 50,-62 76,-108 100,-60 102,20",
    ),
    INK,
  );
  pen.wash(points("-77,-84 -77,-104 -68,-116 -59,-104 -59,-84"), sky);
  pen.wash(points("-74,-90 -72,-101 -68,-106 -64,-101 -62,-90"), INK);
  pen.wash(points("68,-28 68,-58 76,-72 84,-58 84,-28"), sky);
  pen.wash(points("-28,-16 -28,-36 -22,-44 -16,-36 -16,-16"), sky);
  for (const [x, y] of points("-150,20 -124,12 128,14 156,24")) {
    pen.line(
      [
        [x, y],
        [x + 2, y - 34],
      ],
      5,
    );
    pen.line(
      [
        [x - 8, y - 23],
        [x + 11, y - 25],
      ],
      5,
    );
  }
}

export function gibbet(pen: Pen): void {
  pen.line(points("0,0 2,-120 66,-122"), 8);
  pen.line(points("2,-90 30,-121"), 5);
  pen.line(points("56,-122 56,-96"), 2.5);
  pen.wash(
    points(
      "51,-100 59,-102 63,-94 60,-88 67,-82 66,-56 62,-54 61,-28 57,-28 56,-50 54,-28 50,-30 49,-56 45,-58 46,-82 52,-88",
    ),
    INK,
  );
}

export function hut(pen: Pen): void {
  pen.wash(points("-46,4 -46,-28 -56,-28 -28,-64 16,-64 16,-78 28,-78 28,-64 56,-28 46,-28 46,4"), INK);
  pen.wash(box(-28, -24, 13, 13), BONE);
  pen.wash(box(8, -24, 15, 27), BONE);
}
