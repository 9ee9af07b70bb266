import type { SorceryAction } from "../documents/prepared-action.ts";
import { endEffect } from "./shared/effects.ts";

/** Ends a lasting effect. */
const dismiss: SorceryAction<{ key: string }> = {
  id: "sorcery.dismiss",
  game: "sorcery",
  name: "ACTION.Title.dismiss",
  icon: "fa-xmark",
  options: ["key"],

  prepare(actor, { key }) {
    const effect = actor.requireEffect(key);
    return {
      plan: { subtitle: effect.name, icon: effect.img },
      drafts: [endEffect(actor, key, effect)],
      bookkeeping: 1,
    };
  },
};

export default dismiss;
