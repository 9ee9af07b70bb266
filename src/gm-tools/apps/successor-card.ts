import type { CardView } from "../../core/apps/card-view.ts";
import { confirm } from "../../core/apps/dialogs.ts";
import { type Proposal, successorOf } from "../../core/documents/succession.ts";
import { translate } from "../../core/language.ts";
import { clipped } from "../../core/rules/names.ts";
import { text } from "../../core/rules/text.ts";
import { Builder } from "../../dark-fantasy/apps/builder.ts";
import { SorcererBuilder } from "../../sorcery/apps/sorcerer-builder.ts";
import {
  acceptProposal,
  createSuccessor,
  declineProposal,
  postProposal,
  requireFallen,
  requireUnplayed,
  stateOf,
  undoSuccession,
} from "../documents/successors.ts";
import { gameInfo } from "../games.ts";
import type { SuccessorCard } from "../models/successor-model.ts";

const BUILDERS = { darkFantasy: Builder, sorcery: SorcererBuilder };

/** A GM needs nobody's approval. */
async function build(predecessor: Actor.Implementation): Promise<void> {
  predecessor.requireOwner();
  await BUILDERS[requireFallen(predecessor)].open(undefined, {
    predecessor,
    async propose(proposal: Proposal) {
      const card = await postProposal(predecessor, proposal);
      if (game.user.isGM) await (await acceptProposal(card)).sheet?.render(true);
      else ui.notifications.info("DFS.Successor.sent", { format: { name: proposal.name } });
    },
  });
}

async function undo(predecessor: Actor.Implementation): Promise<void> {
  requireUnplayed(predecessor);
  const successor = successorOf(predecessor)?.name;
  const question = text("DFS.Successor.confirmUndo", { name: predecessor.name, successor: successor ?? "" });
  if (!successor || (await confirm(text("DFS.Card.undo"), question))) await undoSuccession(predecessor);
}

function statusOf(card: SuccessorCard): string {
  const names = { name: card.alias, successor: clipped(card.system.name) };
  return translate(text(`DFS.Successor.State.${stateOf(card)}`, names));
}

const successorCard: CardView = {
  template: "gm-tools/successor",

  context(message) {
    const card = message as SuccessorCard;
    const { name, img, lines, gameId } = card.system;
    const state = stateOf(card);
    const { isGM } = game.user;
    return {
      name: clipped(name),
      img,
      slug: gameInfo(gameId).slug,
      lines: lines.map(({ label, value }) => ({ label: translate(label), value: translate(value) })),
      status: statusOf(card),
      canDecide: isGM && state === "waiting",
      canUndo: isGM && (state === "accepted" || state === "declined"),
    };
  },

  calls(message) {
    const card = message as SuccessorCard;
    if (!game.user.isGM || stateOf(card) !== "waiting") return [];
    return [{ words: statusOf(card), label: translate(text("DFS.Successor.accept")), action: "accept", actor: "" }];
  },

  actions: {
    accept: (card) => acceptProposal(card as SuccessorCard),
    decline: (card) => declineProposal(card as SuccessorCard),
    reconsider(message) {
      const card = message as SuccessorCard;
      return card.roller && stateOf(card) === "accepted" ? undo(card.roller) : declineProposal(card, false);
    },
  },
};

export function registerSuccessors(): void {
  CONFIG.DFS.cardViews.successor = successorCard;
  CONFIG.DFS.successors = { build, create: createSuccessor, undo };
}
