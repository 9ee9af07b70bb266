import { requireGM } from "../../core/documents/users.ts";
import { text } from "../../core/rules/text.ts";
import { everyone } from "../documents/participants.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import { endsWithScene } from "../rules/lasting.ts";
import { endEffect, endEffects } from "./shared/effects.ts";

/** Ends every effect that lasts a scene or a round. */
const endScene: SorceryAction<object, SorceryActor | undefined> = {
  id: "sorcery.endScene",
  game: "sorcery",
  name: "ACTION.Title.endScene",
  icon: "fa-clapperboard",
  byGM: true,
  options: [],

  prepare() {
    requireGM();
    const drafts = everyone().flatMap((actor) => {
      const effects = Object.entries(actor.lasting).filter(([, effect]) => endsWithScene(effect));
      const onItems = Object.entries(actor.enchantments).filter(([, effect]) => endsWithScene(effect));
      return [
        ...(effects.length > 0 ? [endEffects(actor, effects)] : []),
        ...onItems.map((one) => endEffect(actor, ...one)),
      ];
    });
    const remarks = drafts.length === 0 ? [text("ACTION.Note.nothingEnds")] : [];
    return { plan: { remarks, discreet: true }, drafts, bookkeeping: drafts.length };
  },
};

export default endScene;
