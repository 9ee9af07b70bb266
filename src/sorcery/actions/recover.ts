import { text } from "../../core/rules/text.ts";
import { isSorceryActor } from "../documents/participants.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { AFFLICTION_ICONS, afflictionName } from "../rules/afflictions.ts";
import type { Circumstances } from "../rules/pool.ts";
import { pairName } from "../rules/terms.ts";

interface Options extends Circumstances {
  /** The affliction's key, name or status. It may be left out if there is only one. */
  affliction?: string | undefined;
}

/** House: the roll that ends an affliction. It costs an action. */
const recover: SorceryAction<Options> = {
  id: "sorcery.recover",
  game: "sorcery",
  name: "SORCERY.Recover.action",
  rule: "SORCERY.Recover.rule",
  icon: "fa-heart-pulse",
  rolls: true,
  options: ["affliction"],
  downtime: (actor) => isSorceryActor(actor) && actor.afflictions.length > 0,

  form(form, { afflictions }, preset) {
    if (preset.affliction) return {};
    const choices = afflictions.map((one) => ({ value: one.key, label: afflictionName(one) }));
    return { affliction: form.choose("select", "affliction", text("SORCERY.Recover.which"), choices) };
  },

  prepare(actor, options) {
    const affliction = actor.requireAffliction(options.affliction);
    const { status, name, cells, tn } = affliction;
    return {
      plan: {
        title: text("SORCERY.Recover.title", { name: afflictionName(affliction) }),
        subtitle: pairName(cells),
        icon: AFFLICTION_ICONS[status],
        tn,
        outcomes: { above: [{ kind: "cure", data: { status, name } }] },
      },
      pools: [actor.pool(cells, options)],
      costsAction: true,
    };
  },
};

export default recover;
