import { answersInside } from "../../core/apps/card-drawing.ts";
import type { CallToAnswer, CardView } from "../../core/apps/card-view.ts";
import { iconContext } from "../../core/apps/templates.ts";
import { shortId } from "../../core/documents/action.ts";
import { actorAt } from "../../core/documents/ledger-actor.ts";
import { enqueue } from "../../core/documents/queue.ts";
import { isQuickHere, quickCards } from "../../core/documents/quick-combat.ts";
import { isLeftToUser } from "../../core/documents/users.ts";
import { translate } from "../../core/language.ts";
import { reporting } from "../../core/reporting.ts";
import { attempt, type Phrase, Refusal, text } from "../../core/rules/text.ts";
import { ChallengeRoll } from "../../dark-fantasy/dice/challenge-roll.ts";
import { MoveCardModel } from "../../dark-fantasy/models/card-models.ts";
import { DARK_FANTASY, STATS } from "../../dark-fantasy/rules/terms.ts";
import { ActionRoll } from "../../sorcery/dice/action-roll.ts";
import { isActionCard } from "../../sorcery/models/action-card-model.ts";
import type { Damage } from "../../sorcery/rules/consequences/health.ts";
import { type ActionCommand, canPerform, commandName, readCommand, requirePerformer } from "../documents/commands.ts";
import { gameInfo } from "../games.ts";
import type { RequestCard } from "../models/request-model.ts";
import { chooseDowntime, choosePerformer, openCommand } from "./open-command.ts";
import { linkIcon } from "./roll-link.ts";

type Message = ChatMessage.Implementation;

const DOWNTIME_ICON = "fa-mug-hot";

/** What an answer was made with, under the names of the options that a command can settle. */
function optionsIn(answer: Message): Record<string, unknown> {
  const [roll] = answer.rolls;
  if (roll instanceof ChallengeRoll) return { stat: roll.challenge.stat };
  if (!isActionCard(answer)) return {};
  const { plan, consequences } = answer.system;
  if (roll instanceof ActionRoll) return { cells: roll.pool.cells, tn: plan.calls?.length ? undefined : plan.tn };
  const taken = consequences.find(({ kind }) => kind === "damage")?.data as Damage | undefined;
  return taken ? { amount: taken.amount, type: taken.type?.id, track: taken.track } : {};
}

/** A Stat Challenge's card stores its Stat in place of a move. */
function isOtherMove({ action }: ActionCommand, { system }: Message): boolean {
  if (!(system instanceof MoveCardModel)) return false;
  const made = STATS.some((stat) => stat === system.move) ? "challenge" : system.move;
  return made !== shortId(action) && `${DARK_FANTASY}.${made}` in CONFIG.DFS.actions;
}

/** The table has the last word, so an answer may differ from what was asked. This is what was made in its place. */
function departureOf(command: ActionCommand, answer: Message): Phrase {
  const { action, options } = command;
  if (!answer.isContentVisible) return "";
  if (answer.system instanceof MoveCardModel && isOtherMove(command, answer)) return answer.system.title;
  const used = optionsIn(answer);
  const differs = Object.entries(options).some(([name, value]) => name in used && String(used[name]) !== String(value));
  return differs ? commandName({ action, options: used }) : "";
}

/** The UUIDs of the asked actors that have not answered, and that the user may answer for. */
function owed({ system }: RequestCard): string[] {
  const { replies } = system;
  return system.asked.map(({ actor }) => actor).filter((uuid) => !replies.has(uuid) && actorAt(uuid)?.isOwner);
}

const isLiving = (uuid: string): boolean => !actorAt(uuid)?.statuses.has("dead");

/** A Challenge has the glyph of its Stat. */
function iconOf({ action, options }: ActionCommand): string {
  return action.id === "darkFantasy.challenge" && "stat" in options ? String(options.stat) : action.icon;
}

/** What a request asks for. Downtime has no command, since each answer has its own. */
interface Demand {
  command?: ActionCommand;
  game: string;
  icon: string;
  name: Phrase;
  /** Names the words of its buttons. */
  verb: "roll" | "take" | "choose";
}

function demandOf({ system }: RequestCard): Demand {
  if (system.downtime)
    return { game: system.downtime, icon: DOWNTIME_ICON, name: text("TABLE.Downtime.name"), verb: "choose" };
  const command = readCommand(system.command);
  const { game, isTaken } = command.action;
  return { command, game, icon: iconOf(command), name: commandName(command), verb: isTaken ? "take" : "roll" };
}

/** A threat goes by its own name, with the foe and the roll beneath it. */
function headingOf({ system }: RequestCard, { command, name: roll }: Demand): { title: Phrase; subtitle: Phrase } {
  const { attacker, label, asked } = system;
  const usual = command ? `TABLE.Request.${asked.length > 0 ? "asked" : "open"}` : "TABLE.Downtime.asked";
  if (!attacker.actor) return { title: roll, subtitle: label || text(usual) };
  return {
    title: label || roll,
    subtitle: text(`TABLE.Request.${label ? "threat" : "plainThreat"}`, { name: attacker.name, roll }),
  };
}

function requestContext(message: Message): object {
  const card = message as RequestCard;
  const { asked, replies, blindAnswers } = card.system;
  // A type of damage can be deleted after it was asked for.
  const demand = attempt(() => demandOf(card));
  if (demand instanceof Refusal) return { refusal: demand.message };
  const { command, verb } = demand;
  const isOpen = asked.length === 0;
  const mine = owed(card);
  const listed = isOpen ? [...replies].map(([actor, { alias }]) => ({ actor, name: alias })) : asked;
  const { title, subtitle } = headingOf(card, demand);
  // An answer that is drawn inside the card says for itself who gave it and how it went.
  const inside = answersInside(message);
  return {
    title: translate(title),
    subtitle: translate(subtitle),
    slug: gameInfo(demand.game).slug,
    isDarkFantasy: demand.game === "darkFantasy",
    icon: iconContext(demand.icon),
    buttonIcon: command && linkIcon(command.action),
    action: translate(text(`TABLE.Request.${verb}.name`)),
    isOpen,
    blindAnswers,
    canAnswerAll: command && mine.length > 1 && mine.some(isLiving),
    departures: listed.flatMap(({ actor, name }) => {
      const answer = replies.get(actor);
      const what = command && answer && departureOf(command, answer);
      return what ? translate(text("TABLE.Request.instead", { name, what })) : [];
    }),
    rows: listed
      .filter(({ actor }) => !inside.some((answer) => answer === replies.get(actor)))
      .map(({ actor, name }) => ({
        actor,
        name: translate(name),
        isDone: replies.has(actor),
        answerFor: mine.includes(actor) && translate(text(`TABLE.Request.${verb}.for`, { name })),
        isMissing: !actorAt(actor),
      })),
  };
}

async function answerFor(card: RequestCard, given: unknown, skip: boolean): Promise<void> {
  const command = demandOf(card).command ?? (await chooseDowntime(given));
  if (!command) return;
  await enqueue(`${card.id} answers`, () => {
    const { system } = card;
    const actor = requirePerformer(command, given);
    actor.requireOwner();
    if (!system.asks(actor.uuid)) throw new Refusal("TABLE.Why.notAsked", { name: actor.tableName });
    if (system.replies.has(actor.uuid)) throw new Refusal("DFS.Error.answered", { name: actor.tableName });
    return openCommand(command, actor, { label: system.label, request: card, skip });
  });
}

/** Without a UUID, it is for whomever the user plays. */
async function answerRequest(message: Message, uuid: string | undefined, skip: boolean): Promise<void> {
  const card = message as RequestCard;
  const { command, replies } = card.system;
  const actor = uuid
    ? actorAt(uuid)
    : await choosePerformer(readCommand(command), { except: [...replies.keys()], offersOthers: !skip });
  if (uuid || actor) await answerFor(card, actor, skip);
}

/** The dead are left out, and one actor who cannot make the move does not hold up the others. */
async function answerAll(message: Message): Promise<void> {
  const card = message as RequestCard;
  for (const uuid of owed(card).filter(isLiving)) await reporting(() => answerFor(card, actorAt(uuid), true));
}

/** A request that anyone may answer waits on each player until one of their characters has. */
function calls(message: Message): CallToAnswer[] {
  const card = message as RequestCard;
  const { asked, attacker, replies } = card.system;
  const { command, name, verb } = demandOf(card);
  // The tray has a threat's name in its title already.
  const purpose = attacker.actor ? card.system.label && translate(name) : card.system.label;
  const label = translate(text(`TABLE.Request.${verb}.name`));
  const call = (actor: string, who: string): CallToAnswer => {
    const words = purpose && who ? translate(text("DFS.Card.addressed", { who, what: purpose })) : who || purpose;
    return { words: words || translate(text("TABLE.Request.open")), label, action: "answer", actor };
  };
  const actors = owed(card)
    .filter(isLiving)
    .flatMap((uuid) => actorAt(uuid) ?? []);
  if (asked.length > 0) return actors.filter(isLeftToUser).map(({ uuid, tableName }) => call(uuid, tableName));
  const own =
    game.user.isGM || !command ? [] : game.actors.filter((actor) => actor.isOwner && canPerform(command, actor));
  return own.length > 0 && ![...replies.keys()].some((uuid) => actorAt(uuid)?.isOwner) ? [call("", "")] : [];
}

export const requestCard: CardView = {
  calls,
  game: (card) => demandOf(card as RequestCard).game,
  template: "gm-tools/request",
  context: requestContext,
  actions: { answer: (card, { dataset }, { shiftKey }) => answerRequest(card, dataset.actor, shiftKey), answerAll },
};

/** Only a GM's threat is answered without a click. A character who is dead or broken is no longer the player's to run. */
function threatened(message: Message): Actor.Implementation[] {
  const card = message as RequestCard;
  if (!card.system.attacker.actor || !card.author?.isGM) return [];
  return owed(card)
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .filter(({ statuses }) => !statuses.has("dead") && !statuses.has("broken"));
}

quickCards.request = {
  asks: threatened,
  async answer(card) {
    for (const actor of threatened(card).filter(isQuickHere))
      if (threatened(card).includes(actor)) await reporting(() => answerFor(card as RequestCard, actor, true));
  },
};
