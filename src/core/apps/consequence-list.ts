import { describeConsequence, ownedActors, type Row } from "../documents/card-rows.ts";
import { isDeleted } from "../documents/ledger-actor.ts";
import { translate } from "../language.ts";
import { blocked, type Choices } from "../rules/consequence.ts";
import { text, type Text } from "../rules/text.ts";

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

function statusOf({ state, actor, receipt, awaits, consequence }: Row, choices: Choices | undefined): Text | undefined {
  if (receipt) {
    const { note, granted } = receipt;
    if (state === "outdated") return text("DFS.Card.outdated", { note });
    return granted[0] && !actor?.items.has(granted[0]) ? text("DFS.Card.itemGone", { note }) : note;
  }
  if (state !== "waiting") return text(`DFS.Card.${state}`);
  if (awaits) return text("DFS.Card.awaitsPrevious");
  return choices
    ? choices.hint
    : text(`DFS.Card.${actor?.hasPlayerOwner ? "awaitsOwner" : "awaitsGMApply"}`, { name: consequence.name });
}

function rowContext(
  message: ChatMessage.Implementation,
  row: Row,
  stale: Row["actor"][],
): { suggests: boolean } & Record<string, unknown> {
  const { index, key, consequence, actor, state, awaits } = row;
  const mine = message.isAnswerable && state === "waiting" && actor?.isOwner && !stale.includes(actor);
  const offered = state === "waiting" && !awaits ? actor?.actorState.choices(consequence, key) : undefined;
  const choices = offered?.forGM && !game.user.isGM ? blocked(text("DFS.Card.awaitsGM")) : mine ? offered : undefined;
  return {
    index,
    state,
    stateName: translate(text(`DFS.Card.State.${state}`)),
    who: actor && actor === message.roller ? "" : actor?.isOwner ? actor.tableName : consequence.name,
    summary: translate(describeConsequence(message.card?.gameId ?? "", consequence)),
    reason: translate(consequence.reason ?? ""),
    status: translate(statusOf(row, choices) ?? ""),
    buttons: choices ? optionButtons(choices) : [],
    custom: Boolean(choices?.custom),
    suggests: Boolean(mine) && choices?.choice !== "open" && choices?.options.length !== 0,
  };
}

/** A card's consequences as this viewer sees them, for `core/consequences.hbs`. */
export function consequenceList(message: ChatMessage.Implementation): object {
  const { rows } = message;
  const stale = ownedActors(rows.filter(({ state }) => state === "outdated"));
  const shown = rows.map((row) => rowContext(message, row, stale));
  return {
    rows: shown,
    lacksActor: message.card?.involved.some(
      (uuid) => uuid !== "" && isDeleted(uuid) && !rows.some((row) => row.consequence.actor === uuid),
    ),
    canApplyAll: shown.filter(({ suggests }) => suggests).length > 1,
    canRevise: message.isAnswerable && stale.length > 0,
    canUndo: message.isAnswerable && rows.some(({ receipt, actor }) => receipt && actor?.isOwner),
  };
}
