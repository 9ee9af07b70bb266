import type { SorceryAction } from "../documents/prepared-action.ts";
import { askCalledCells, type CallOptions, prepareAnswer } from "./shared/answers.ts";

/** Defending costs no action. */
const defend: SorceryAction<CallOptions> = {
  id: "sorcery.defend",
  game: "sorcery",
  name: "ACTION.Do.defend.name",
  rule: "ACTION.Do.defend.rule",
  icon: "fa-shield-halved",
  rolls: true,
  options: ["card", "cells"],
  form: askCalledCells,
  prepare: (actor, options) => prepareAnswer(actor, "defend", options),
};

export default defend;
