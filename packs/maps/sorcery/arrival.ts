import { glow, picture } from "./parts/look.ts";
import { at, circle, ellipse, repeat } from "./parts/shapes.ts";
import { backdrop, CAR_LENGTH, carriage, carriagePaints, cup, foreground, HEIGHT, WIDTH } from "./parts/station.ts";

const REAR = 330;
const COFFEE = "#7a4520";

export default picture(
  WIDTH,
  HEIGHT,
  backdrop(),
  carriagePaints(),
  repeat(3, (car) => carriage(REAR + CAR_LENGTH * car, true)),
  glow(REAR, 790, 150, 110, "red", 0.8),
  foreground("11:53"),
  ellipse(1490, 1030, 70, 11, COFFEE),
  ellipse(1540, 1040, 34, 6, COFFEE),
  circle(1590, 1030, 4, COFFEE),
  at([1436, 1018], 96, cup()),
);
