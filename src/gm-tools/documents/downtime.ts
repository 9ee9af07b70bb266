/* Downtime is a request that leaves the action to each player. An action says for itself whether it is on offer. */
import { type Action, canTake } from "../../core/documents/action.ts";
import { isLedgerActor, type LedgerActor } from "../../core/documents/ledger-actor.ts";
import { listed, notMember } from "../../core/documents/members.ts";
import { requireGM } from "../../core/documents/users.ts";
import { knownOptions } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { askActors, labelOf, type RequestOptions } from "./requests.ts";

const LAST = Number.MAX_SAFE_INTEGER;

/** In the order of the sheet's buttons, and then those that have none. */
export function downtimeActions(actor: Actor.Implementation): Action[] {
  return Object.values(CONFIG.DFS.actions)
    .filter((action) => canTake(action, actor))
    .filter(({ downtime }) => (typeof downtime === "function" ? downtime(actor) : downtime))
    .toSorted((a, b) => (a.button ?? LAST) - (b.button ?? LAST));
}

function requireCharacter(actor: unknown): LedgerActor {
  if (isLedgerActor(actor) && !actor.pack && downtimeActions(actor).length > 0) return actor;
  throw notMember(actor, "rester");
}

/** The dead are left out. */
export async function callDowntime(
  actors: Actor.Implementation[],
  options: Pick<RequestOptions, "label"> = {},
): Promise<ChatMessage.Implementation> {
  requireGM();
  knownOptions(options, ["label"]);
  const members = listed(actors).map(requireCharacter);
  const living = members.filter(({ statuses }) => !statuses.has("dead"));
  if (!living[0]) throw new Refusal("TABLE.Time.dead", { names: members.map(({ tableName }) => tableName) });
  const system = { downtime: living[0].gameId, label: labelOf(options) };
  return askActors(living, { system, summary: text("TABLE.Downtime.name") });
}
