import { choicesOf } from "../../core/rules/field.ts";
import { flag, oneOf, shortName, wholeNumber } from "../../core/rules/input.ts";
import { text, type Text } from "../../core/rules/text.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import {
  type Affliction,
  AFFLICTION_ICONS,
  AFFLICTION_STATUSES,
  afflictionName,
  HOUSE_AFFLICTIONS,
  PENALTY_LIMITS,
  PERIODS,
} from "../rules/afflictions.ts";
import { draft } from "../rules/consequences/index.ts";
import { pairOf, TN_LIMITS, TN_PRESETS } from "../rules/pool.ts";
import { cellName, CELLS, GEAR_LIMITS, statusName, TRAITS } from "../rules/terms.ts";

/** Whatever is left out is as in the status's House affliction. */
interface Options extends Partial<Omit<Affliction, "status" | "every" | "cells">> {
  status: string;
  every?: string;
  cells?: string[];
}

const label = (field: string): Text => text(`SORCERY.ItemField.FIELDS.affliction.${field}.label`);
const STATUS = text("SORCERY.Affliction.status");
const PERIOD_CHOICES = choicesOf(PERIODS, (id) => text(`SORCERY.Affliction.Period.${id}`));

const houseFor = (status: unknown): Affliction => HOUSE_AFFLICTIONS[oneOf(AFFLICTION_STATUSES, status, STATUS)];

function afflictionOf(options: Options): Affliction {
  const house = houseFor(options.status);
  const { name = "", every = house.every, damage = house.damage, modifier = house.modifier } = options;
  const { worsens = house.worsens, cells = house.cells, tn = house.tn } = options;
  return {
    status: house.status,
    name: typeof name === "string" && !name.trim() ? "" : shortName(name, label("name")),
    every: oneOf(PERIODS, every, label("every")),
    damage: wholeNumber(damage, GEAR_LIMITS, label("damage")),
    modifier: wholeNumber(modifier, PENALTY_LIMITS, label("modifier")),
    worsens: flag(worsens, "worsens"),
    cells: pairOf(cells),
    tn: wholeNumber(tn, TN_LIMITS, label("tn")),
  };
}

/** Gives an actor Burning, a poison or a disease. Its button is among the effects. */
const afflict: SorceryAction<Options> = {
  id: "sorcery.afflict",
  game: "sorcery",
  name: "SORCERY.Affliction.add",
  rule: "SORCERY.Affliction.rule",
  icon: "fa-biohazard",
  options: ["status", "name", "every", "damage", "modifier", "worsens", "cells", "tn"],

  form(form) {
    const status = form.choose("select", "status", STATUS, choicesOf(AFFLICTION_STATUSES, statusName));
    const house = houseFor(status);
    return {
      status,
      name: form.write("name", label("name")),
      every: form.choose("select", "every", label("every"), PERIOD_CHOICES, house.every),
      damage: form.count("damage", label("damage"), house.damage, GEAR_LIMITS),
      modifier: form.count("modifier", label("modifier"), house.modifier, PENALTY_LIMITS),
      worsens: form.check("worsens", label("worsens"), false, text("SORCERY.ItemField.FIELDS.affliction.worsens.hint")),
      cells: [
        form.choose("select", "first", label("first"), choicesOf(TRAITS, cellName), house.cells[0]),
        form.choose("select", "second", label("second"), choicesOf(CELLS, cellName), house.cells[1]),
      ],
      tn: form.count("tn", label("tn"), house.tn, { ...TN_LIMITS, presets: TN_PRESETS }),
    };
  },

  prepare({ participant }, options) {
    const affliction = afflictionOf(options);
    return {
      plan: { title: afflictionName(affliction), icon: AFFLICTION_ICONS[affliction.status] },
      drafts: [draft(participant, "mark", { status: affliction })],
    };
  },
};

export default afflict;
