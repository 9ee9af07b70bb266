import { describeConsequence, ownedActors, type Row } from "../documents/card-rows.ts";
import { isDeleted } from "../documents/ledger-actor.ts";
import { undoable } from "../documents/undo.ts";
import { isLeftToUser, mayReadNumbers } from "../documents/users.ts";
import { translate } from "../language.ts";
import { blocked, type Choices } from "../rules/consequence.ts";
import { type Text, text } from "../rules/text.ts";

function optionButtons({ options, choice }: Choices): object[] {
  const groups = [...Map.groupBy(options, ({ action }) => translate(action))];
  return groups.map(([label, members], position) => ({
    label,
    suggested: position === 0 && choice !== "open",
    grave: Boolean(members[0]?.resultingStatus),
    id: members[0]?.id,
    options: members.flatMap(({ id, detail }) => (detail ? [{ id, detail: translate(detail) }] : [])),
  }));
}

/** Whether a player who owns an actor can see enough of a card to apply it. */
function reachesOwner({ whisper, blind, author }: ChatMessage.Implementation, actor: Row["actor"]): boolean {
  const isTold = ({ id }: User.Stored): boolean => whisper.length === 0 || whisper.includes(id) || !author?.isGM;
  return (
    !blind && game.users.some((user) => !user.isGM && isTold(user) && Boolean(actor?.testUserPermission(user, "OWNER")))
  );
}

function statusOf(
  message: ChatMessage.Implementation,
  { state, actor, receipt, awaits, consequence, leadsNowhere }: Row,
  choices: Choices | undefined,
): Text | undefined {
  if (receipt && actor) {
    const { granted, publicNote } = receipt;
    const note = publicNote && !mayReadNumbers(actor) ? publicNote : receipt.note;
    if (state === "outdated") return text("DFS.Card.outdated", { note });
    return granted[0] && !actor.items.has(granted[0]) ? text("DFS.Card.itemGone", { note }) : note;
  }
  if (state !== "waiting") return text(`DFS.Card.${state}`);
  if (leadsNowhere) return text("DFS.Card.leadsNowhere");
  if (awaits) return text("DFS.Card.awaitsPrevious");
  const isOwners = reachesOwner(message, actor) && !message.card?.isOnHold;
  return choices
    ? choices.hint
    : text(`DFS.Card.${isOwners ? "awaitsOwner" : "awaitsGMApply"}`, { name: consequence.name });
}

function rowContext(
  message: ChatMessage.Implementation,
  row: Row,
  stale: Row["actor"][],
  isOwnAffair: boolean,
): Pick<Row, "index" | "state"> & { suggests: boolean; buttons: object[] } & Record<string, unknown> {
  const { index, key, consequence, actor, state, awaits } = row;
  const mine = message.mayActOn(row) && state === "waiting" && !stale.includes(actor);
  const offered = state === "waiting" && !awaits ? actor?.actorState.choices(consequence, key) : undefined;
  const choices = offered?.forGM && !game.user.isGM ? blocked(text("DFS.Card.awaitsGM")) : mine ? offered : undefined;
  return {
    index,
    state,
    stateName: translate(text(`DFS.Card.State.${state}`)),
    who: isOwnAffair ? "" : actor?.isOwner ? actor.tableName : translate(consequence.name),
    summary: translate(describeConsequence(message.card?.gameId ?? "", consequence)),
    reason: message.isContentVisible ? translate(consequence.reason ?? "") : "",
    status: translate(statusOf(message, row, choices) ?? ""),
    buttons: choices ? optionButtons(choices) : [],
    custom: message.isContentVisible && Boolean(choices?.custom),
    suggests: Boolean(mine) && choices?.choice !== "open" && choices?.options.length !== 0,
  };
}

/** A card's consequences as this viewer sees them, for `core/consequences.hbs`. */
export function consequenceList(message: ChatMessage.Implementation) {
  const { rows, ownRows: own, isContentVisible } = message;
  const stale = ownedActors(own.filter(({ state }) => state === "outdated"));
  // Beside a row that names another actor, one without a name would read as that actor's too.
  const isOwnAffair = rows.every(({ actor }) => actor && actor === message.roller);
  const isUndone = rows.every(({ receipt }) => !receipt) && rows.some(({ actor, key }) => actor?.ownReceipts[key]);
  const isDue = (row: Row): boolean => row.state === "waiting" && message.mayActOn(row);
  // On a card that was undone whole, Apply all stands for the bookkeeping too.
  const due = own.filter(isDue).map(({ type }) => Boolean(type?.isBookkeeping));
  const tucksAway = isUndone && due.includes(true) && due.includes(false);
  const lines = (isContentVisible ? rows : own).filter((row) => !row.type?.isBookkeeping || (isDue(row) && !tucksAway));
  const shown = lines.map((row) => rowContext(message, row, stale, isOwnAffair));
  const canUndo = undoable(own).length > 0;
  return {
    rows: shown,
    isUndone: isUndone && isContentVisible,
    isSuperseded: isContentVisible && message.isSuperseded,
    lacksActor:
      isContentVisible &&
      message.card?.involved.some(
        (uuid) => uuid !== "" && isDeleted(uuid) && !lines.some((row) => row.consequence.actor === uuid),
      ),
    canApplyAll: shown.filter(({ suggests }) => suggests).length > 1 || tucksAway,
    canRevise: stale.length > 0,
    canUndo,
    canRefund: !canUndo && undoable(own, true).length > 0,
  };
}

/** The same for only the rows that wait on this user. A card that was undone is not pressed on them again. */
export function waitingList(message: ChatMessage.Implementation): { rows: { index: number }[]; canRevise: boolean } {
  const own = message.card?.isOnHold ? [] : message.ownRows;
  const undone = ownedActors(own.filter(({ actor, key }) => actor?.ownReceipts[key]?.undone));
  const isPressing = ({ state, actor }: Row): boolean =>
    state === "outdated" || (state === "waiting" && !undone.some((other) => other === actor));
  const isTheirs = ({ actor, consequence, key }: Row): boolean =>
    isLeftToUser(actor) || !reachesOwner(message, actor) || Boolean(actor?.actorState.choices(consequence, key).forGM);
  const stale = ownedActors(own.filter((row) => row.state === "outdated" && isTheirs(row)));
  const rows = own
    .filter((row) => isPressing(row) && isTheirs(row))
    .map((row) => rowContext(message, row, stale, false))
    .filter(({ state, buttons }) => state === "outdated" || buttons.length > 0);
  return { rows, canRevise: stale.length > 0 };
}
