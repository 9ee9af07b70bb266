import { COLORS, glow, picture, print, sign } from "./parts/look.ts";
import { circle, line, outline, rect } from "./parts/shapes.ts";

const [WIDTH, HEIGHT] = [720, 1040];

function bubble(lines: string[], y: number, width: number, isHers: boolean, note: string): string {
  const [x, height] = [isHers ? 590 - width : 130, 28 + 39 * lines.length];
  return [
    rect(x, y, width, height, isHers ? COLORS.violet : "#283056", { rx: 24 }),
    print(lines, [x + 22, y + 43], 30, "#fff"),
    print([note], [isHers ? 584 : 138, y + height + 26], 21, COLORS.faint, { anchor: isHers ? "end" : "start" }),
  ].join("");
}

export default picture(
  WIDTH,
  HEIGHT,
  rect(0, 0, WIDTH, HEIGHT, COLORS.night),
  glow(360, 520, 560, 720, "violet", 0.8),
  rect(90, 30, 540, 980, COLORS.black, { rx: 64, ...outline("#59628f", 5) }),
  rect(106, 46, 508, 948, COLORS.paper, { rx: 50 }),
  print(["11:52"], [146, 90], 24, COLORS.ink, { bold: true }),
  print(["No service"], [576, 90], 24, COLORS.faint, { anchor: "end" }),
  circle(360, 136, 36, "#1c8a88"),
  sign("F", [360, 150], 40, "#fff"),
  print(["Femi"], [360, 206], 30, COLORS.ink, { anchor: "middle", bold: true }),
  line("M106 228H614", COLORS.edge, 2),
  bubble(["best night of my LIFE.", "got the train before yours"], 250, 380, false, "11:41"),
  bubble(["Did you eat"], 400, 190, true, "11:42"),
  bubble(["yes mom. its packed, im", "squashed at the very back"], 510, 390, false, "11:44"),
  bubble(["we stopped just past alder st.", "no idea why. wave if you see me"], 660, 450, false, "11:51"),
  bubble(["Femi where exactly"], 810, 290, true, "Not delivered"),
  rect(130, 926, 460, 46, "none", { rx: 23, ...outline(COLORS.edge, 2) }),
  line("M612 300l-50-60l-14-70l-48-60M562 240l50-30M548 170l60-50", "#fff", 1.5, { opacity: 0.35 }),
);
