import type { SorceryAction } from "../documents/prepared-action.ts";
import { askCalledCells, type CallOptions, prepareAnswer } from "./shared/answers.ts";

/** A member's roll in a group action. */
const join: SorceryAction<CallOptions> = {
  id: "sorcery.join",
  game: "sorcery",
  name: "ACTION.Do.join.name",
  rule: "ACTION.Do.join.rule",
  icon: "fa-people-group",
  rolls: true,
  options: ["card", "cells"],
  form: askCalledCells,
  prepare: (actor, options) => ({ ...prepareAnswer(actor, "join", options), costsAction: true }),
};

export default join;
