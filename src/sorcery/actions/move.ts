import { choicesOf } from "../../core/rules/field.ts";
import { oneOf } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import type { SorceryAction, Timing } from "../documents/prepared-action.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { fieldName } from "../rules/terms.ts";

const GAITS = ["walk", "run", "swim", "climb", "jump", "fly"] as const;

function speedsOf({ figures, model: { jump, fly } }: SorceryActor): Record<(typeof GAITS)[number], number> {
  return { walk: figures.walk, run: figures.run, swim: figures.swim, climb: figures.climb, jump, fly };
}

const move: SorceryAction<Timing & { speed?: string }> = {
  id: "sorcery.move",
  game: "sorcery",
  name: "ACTION.Do.move.name",
  rule: "ACTION.Do.move.rule",
  icon: "fa-person-running",
  img: "systems/dark-fantasy-sorcery/icons/sprint.svg",
  button: 30,
  options: ["interrupt", "speed"],

  form(form, actor) {
    const speeds = speedsOf(actor);
    const usable = GAITS.filter((speed) => speed === "walk" || speeds[speed] > 0);
    const choices = choicesOf(usable, (speed) => text(`ACTION.Speed.${speed}`, { distance: speeds[speed] }));
    return { speed: form.choose("radio", "speed", fieldName("speed"), choices) };
  },

  prepare(actor, { speed: wanted = "walk" }) {
    const speed = oneOf(GAITS, wanted, fieldName("speed"));
    const subtitle = text(`ACTION.Speed.${speed}`, { distance: speedsOf(actor)[speed] });
    return { plan: { title: text("ACTION.Title.move"), subtitle } };
  },
};

export default move;
