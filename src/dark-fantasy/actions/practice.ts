import type { Choice } from "../../core/rules/field.ts";
import type { FormBuilder } from "../../core/rules/form-builder.ts";
import { text } from "../../core/rules/text.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import { itemsWith } from "../documents/character-data.ts";
import { type MoveOptions, subjectOf } from "../documents/move-options.ts";
import { WeaponModel } from "../models/carried-models.ts";
import { effectsOn } from "../rules/effects.ts";
import { copiesAllowed, isSpare, practicable, practice } from "../rules/moves/practice.ts";
import { describeWithStat, fieldName, type Move } from "./shared/move.ts";

function askSubject(form: FormBuilder, actor: Adventurer, preset: MoveOptions): MoveOptions {
  const { profile } = actor;
  const memorizingOnly = preset.follows?.system.attempt.scope === "memorize";
  const known = [...(memorizingOnly ? [] : profile.skills), ...profile.spells];
  const talents = (["practiceTopic", "prayer"] as const).flatMap((type) =>
    memorizingOnly ? [] : effectsOn(profile.effects, "practice", type).slice(0, 1),
  );
  const choices: Choice[] = [
    ...known.map(({ kind, name, source }) => ({ value: source, label: name, group: text(`DARK.Line.${kind}s`) })),
    ...talents.map(({ type, talent }) => ({ value: type, label: fieldName(type), group: talent })),
  ];
  const ready = practicable(profile).find((thought) => known.includes(thought));
  const wanted = typeof preset.item === "object" ? preset.item.id : null;
  const subject = form.choose(
    "select",
    "subject",
    fieldName("subject"),
    choices,
    wanted ?? ready?.source ?? talents[0]?.type,
  );

  if (subject === "practiceTopic") {
    const families = itemsWith(actor.possessions, WeaponModel).map(({ system }) => system.family);
    const carried = [...new Set(families)].filter(Boolean);
    return { topic: form.write("topic", fieldName("topic"), carried[0], carried) };
  }
  if (subject === "prayer") {
    const fresh = (name: string): boolean => !isSpare(profile, { kind: "prayer", name, source: "" });
    return { concepts: profile.concepts.filter((name, index) => form.check(`concept${index}`, name, fresh(name))) };
  }
  const thought = known.find(({ source }) => source === subject);
  const max = thought ? copiesAllowed(profile, thought) : 1;
  return { item: subject, copies: max > 1 ? form.count("copies", fieldName("copies"), 1, { min: 1, max }) : 1 };
}

export default {
  id: "darkFantasy.practice",
  game: "darkFantasy",
  name: "DARK.Move.practice.name",
  rule: "DARK.Move.practice.rule",
  icon: "systems/dark-fantasy-sorcery/glyphs/archery-target.svg",
  img: "systems/dark-fantasy-sorcery/icons/archery-target.svg",
  button: 80,
  downtime: true,
  options: ["stat", "item", "topic", "concepts", "copies"],
  describe: describeWithStat,
  form: askSubject,
  prepare: (actor, options) =>
    practice(actor.profile, { ...options, target: undefined, subject: subjectOf(actor, options.item) }),
} satisfies Move;
