import { openAction } from "../../../core/apps/action-dialog.ts";
import type { CardView } from "../../../core/apps/card-view.ts";
import { requireGM } from "../../../core/documents/users.ts";
import { Refusal } from "../../../core/rules/text.ts";
import { updateFor } from "../../../core/versions.ts";
import { ownedActor, questionOf } from "../../documents/answers.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import type { ActionCard } from "../../models/action-card-model.ts";
import type { Keep } from "../../rules/plan.ts";
import { editDamage } from "../dialog/prompts.ts";
import { cardContext, privateContext } from "./context.ts";
import { clickMapButton } from "./map-buttons.ts";
import { taskOf } from "./tools.ts";

type Handler = (card: ActionCard, actor: SorceryActor, data: DOMStringMap, event: MouseEvent) => unknown;

const keeping =
  (keep: Keep): Handler =>
  (card) =>
    card.update(updateFor([{ set: { "plan.reply.keep": keep } }]));

/** What a stopped action had already done is reversed. The one action that was stopped stays spent. */
async function setStopped(card: ActionCard, stopped: boolean): Promise<void> {
  requireGM();
  await card.update(updateFor([{ set: { "plan.stopped": stopped } }]));
  await (stopped ? card.applyConsequences() : card.revise());
}

function rollOption(card: ActionCard, roll = "0"): object {
  return questionOf(card).system.plan.series ? { attack: Number(roll) + 1 } : { second: roll === "1" };
}

/** Each acts for the actor that its button names, or else the one whose card it is. */
const HANDLERS: Record<string, Handler> = {
  defend: (card, actor, _data, { shiftKey: skip }) => openAction("sorcery.defend", actor, { card }, { skip }),
  join: (card, actor, _data, { shiftKey: skip }) => openAction("sorcery.join", actor, { card }, { skip }),
  interrupt: (card, actor) => openAction("sorcery.interrupt", actor, { card }),
  recover: (_card, actor, { roll: affliction }, { shiftKey: skip }) =>
    openAction("sorcery.recover", actor, { affliction }, { skip }),
  avoid: (card, actor) => actor.avoid(card),
  edit: (card, actor, { index }) => editDamage(card, actor, Number(index)),
  complete: (card, actor) => actor.endTask(taskOf(card, actor) ?? ""),
  reroll: (card, actor, { roll }) => actor.perform("sorcery.reroll", { card, ...rollOption(card, roll) }),
  forceReroll: (card, actor, { roll }) =>
    actor.perform("sorcery.reroll", { card, forced: true, ...rollOption(card, roll) }),
  stop: (card) => setStopped(card, true),
  goOn: (card) => setStopped(card, false),
  keepLower: keeping("lower"),
  keepHigher: keeping("higher"),

  async takeBack(card) {
    await card.undoConsequences();
    await card.delete();
  },
};

function acting(handler: Handler): Required<CardView>["actions"][string] {
  return async (message, { dataset }, event) => {
    const card = message as ActionCard;
    const addressed = dataset.index === undefined ? dataset.actor : card.rows[Number(dataset.index)]?.consequence.actor;
    const actor = await ownedActor(addressed ?? card.system.actor);
    if (!actor) throw new Refusal("DFS.Error.notYourCard");
    return handler(card, actor, dataset, event);
  };
}

const HITCH_IDEAS = {
  uuid: "Compendium.dark-fantasy-sorcery.sorcery-play-tables.RollTable.tableHitchIdeas0",
  label: "DFS.Idea.hitch",
};

/** An attack at 0 is a miss, and an answer's result is on the card that it answers. */
function hasHitch(card: ActionCard): boolean {
  const { plan, resolution } = card.system;
  const contests = [...resolution.contests, resolution.paired];
  return !plan.blow && questionOf(card) === card && contests.some((contest) => contest?.result === 0);
}

export const actionCard: CardView = {
  template: "sorcery/play/card",
  context: (message, { inside }) => cardContext(message as ActionCard, inside),
  standsAlone: (message) => ["interrupt", "exchange"].includes((message as ActionCard).system.plan.reply?.role ?? ""),
  privateView: { template: "sorcery/play/private", context: (message) => privateContext(message as ActionCard) },
  ideas: (message) => (hasHitch(message as ActionCard) ? HITCH_IDEAS : undefined),
  actions: {
    ...Object.fromEntries(Object.entries(HANDLERS).map(([name, handler]) => [name, acting(handler)])),

    onMap: (message, { dataset }) => clickMapButton(message as ActionCard, dataset),

    /** A group goes on without a member who does not answer. */
    excuse(message, { dataset: { actor } }) {
      const calls = (message as ActionCard).system.plan.calls?.filter((call) => call.actor !== actor);
      return message.update(updateFor([{ set: { "plan.calls": calls } }]));
    },
  },
};
