import { Refusal, text } from "../../core/rules/text.ts";
import { gameTimeOf } from "../documents/game-time.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { dueTo } from "../documents/ticks.ts";
import { AFFLICTION_ICONS } from "../rules/afflictions.ts";
import { roundTick } from "../rules/consequences/afflictions.ts";
import { draft } from "../rules/consequences/index.ts";

/** One round of an actor's afflictions. In a combat it is taken by itself, and outside one by a button. */
const tick: SorceryAction = {
  id: "sorcery.tick",
  game: "sorcery",
  name: "SORCERY.Tick.name",
  icon: "fa-hourglass-half",
  options: [],

  prepare(actor) {
    const due = dueTo(actor);
    if (!due[0]) throw new Refusal("SORCERY.Tick.nothing", { name: actor.tableName });
    return {
      plan: { title: text("SORCERY.Tick.title"), icon: AFFLICTION_ICONS[due[0].status] },
      drafts: [draft(actor.participant, "tick", roundTick(due, gameTimeOf(actor)))],
      secret: actor.isUnseen && !actor.hasPlayerOwner,
    };
  },
};

export default tick;
