import { catalog, copyOf } from "../../core/documents/catalog.ts";
import { SystemItem } from "../../core/documents/system-item.ts";
import { quoted } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import type { MoveOptions } from "../documents/move-options.ts";
import type { Lesson } from "../rules/moves/plan.ts";
import { train } from "../rules/moves/train.ts";
import { fieldName, type Move } from "./shared/move.ts";

function lessonOf(actor: Adventurer, item: MoveOptions["item"]): Lesson | undefined {
  if (!item) return undefined;
  if (!(item instanceof SystemItem) || (item.type !== "skill" && item.type !== "talent")) {
    throw new Refusal("DARK.Why.notTrainable", { name: quoted(item instanceof SystemItem ? item.name : item) });
  }
  return { source: copyOf(item), talent: item.type === "talent", known: actor.knows(item) };
}

export default {
  id: "darkFantasy.train",
  game: "darkFantasy",
  name: "DARK.Move.train.name",
  rule: "DARK.Move.train.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/sands-of-time.svg",
  img: "systems/dark-fantasy-sorcery/icons/sands-of-time.svg",
  button: 90,
  downtime: true,
  options: ["item"],
  alwaysAsks: true,
  async form(form, actor) {
    const lessons = (await form.load("lessons", () => catalog(["skill", "talent"]))).filter(
      (lesson) => !actor.knows(lesson),
    );
    const choices = lessons.map(({ uuid, name, type }) => ({
      value: uuid,
      label: name,
      group: text(`TYPES.Item.${type}`),
    }));
    const picked = form.choose("select", "subject", fieldName("lesson"), choices);
    return { item: lessons.find(({ uuid }) => uuid === picked) };
  },
  prepare: (actor, { item }) => train(actor.profile, { lesson: lessonOf(actor, item) }),
} satisfies Move;
