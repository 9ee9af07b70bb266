import { shortName } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { combatantOf } from "../documents/game-time.ts";
import { callOn, distinctActors, opponent, recipient } from "../documents/participants.ts";
import type { SorceryAction, Timing } from "../documents/prepared-action.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { actionLink } from "../rules/links.ts";
import { extendedOption, type Plan } from "../rules/plan.ts";
import { type Circumstances, pairOf, type Purpose, tnOption } from "../rules/pool.ts";
import { fieldName, pairName, type Trait } from "../rules/terms.ts";
import { option } from "../settings.ts";
import { askActors, askCells, askCircumstances, askTarget, askTiming, askTn } from "./shared/fields.ts";

interface Options extends Circumstances, Timing {
  cells: string[];
  tn?: number | undefined;
  /** The defender. Their total is the TN. */
  target?: Actor.Implementation | undefined;
  /** The other members of a group action. */
  group?: Actor.Implementation[] | undefined;
  /** Makes it an extended action. A string says how long it takes. */
  extended?: boolean | string | undefined;
  /** What the roll is for. */
  label?: string | undefined;
}

/** By the trait that is rolled. */
const PICTURES: Record<Trait, string> = {
  physical: "systems/dark-fantasy-sorcery/icons/biceps.svg",
  mental: "systems/dark-fantasy-sorcery/icons/brain.svg",
  spiritual: "systems/dark-fantasy-sorcery/icons/candle-light.svg",
  social: "systems/dark-fantasy-sorcery/icons/drama-masks.svg",
  providential: "systems/dark-fantasy-sorcery/icons/clover.svg",
};
const DICE_PICTURE = "systems/dark-fantasy-sorcery/icons/perspective-dice-six-faces-random.svg";

/** A group acts at its lowest initiative. */
function groupOf(members: SorceryActor[]): Pick<Plan, "group"> {
  const turns = members.flatMap((member) => combatantOf(member)?.initiative ?? []);
  return { group: { adds: option("groupRolls"), ...(turns.length > 0 && { initiative: Math.min(...turns) }) } };
}

const roll: SorceryAction<Options> = {
  id: "sorcery.roll",
  game: "sorcery",
  name: "ACTION.Do.roll.name",
  rule: "ACTION.Do.roll.rule",
  icon: "fa-dice",
  img: ({ cells }) => (cells ? PICTURES[pairOf(cells)[0]] : DICE_PICTURE),
  button: 10,
  downtime: true,
  rolls: true,
  options: ["interrupt", "target", "tn", "cells", "group", "extended", "label"],
  link: actionLink,

  describe({ cells, tn }) {
    if (!cells) return undefined;
    const pair = pairName(pairOf(cells));
    return tn === undefined ? pair : text("TABLE.Command.against", { pair, tn });
  },

  form(form, actor, preset) {
    const cells = askCells(form, pairOf(preset.cells ?? ["physical", "athletics"]));
    // A token that is still targeted must not turn what a GM or a link asks for into an opposed roll.
    const suggests = (): boolean => preset.tn === undefined && !("request" in preset);
    const target = askTarget(form, {
      nobody: fieldName("openRoll"),
      except: actor,
      preferred: preset.target,
      suggests,
    });
    return {
      cells,
      target,
      tn: target ? undefined : askTn(form, preset.tn),
      ...askCircumstances(form, actor),
      label: form.write("label", fieldName("label"), preset.label),
      ...askTiming(form, actor, preset),
      group: form.check("isGroup", fieldName("isGroup"), false) ? askActors(form, "group", [actor, target]) : [],
      extended: form.check("isExtended", fieldName("isExtended"), false) && form.write("time", fieldName("time")),
    };
  },

  prepare(actor, options) {
    const { target, group = [], extended = false, label } = options;
    const cells = pairOf(options.cells);
    const defender = target ? opponent(actor, target) : undefined;
    const members = distinctActors(group, recipient).filter((member) => member !== actor);
    if (defender && members.includes(defender)) throw new Refusal("ACTION.Why.bothSides", { name: defender.cardName });
    const purpose: Purpose = { kind: defender ? "opposed" : "open" };
    const named = pairName(cells);
    return {
      plan: {
        ...(label?.trim() ? { title: shortName(label, fieldName("label")), subtitle: named } : { title: named }),
        calls: [
          ...members.map((member) => callOn(member, "join", cells, purpose, true)),
          ...(defender ? [callOn(defender, "defend", cells, purpose, true)] : []),
        ],
        ...tnOption(options.tn),
        ...extendedOption(extended),
        ...(members.length > 0 && { icon: "fa-people-group", ...groupOf([actor, ...members]) }),
      },
      pools: [actor.pool(cells, options, purpose)],
      called: [...members, ...(defender ? [defender] : [])],
    };
  },
};

export default roll;
