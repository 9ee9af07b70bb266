import { strict } from "../common/strict.ts";
import { Hooks } from "./hooks.ts";
import { settings } from "./settings.ts";

const read = (): number => Number(settings.get("core", "time"));

let known = 0;

/** World time is a world setting, so only a GM can move it. */
export function startWorldTime(): object {
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(_value, options, userId) {
      const delta = read() - known;
      known = read();
      Hooks.callAll("updateWorldTime", known, delta, options, userId);
    },
  });
  known = read();
  return strict("game.time", {
    get worldTime() {
      return known;
    },
    set: (seconds: number) => settings.set("core", "time", seconds),
    advance: (seconds: number) => settings.set("core", "time", known + seconds),
  });
}
