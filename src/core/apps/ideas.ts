/* Ideas from a roll table, for a GM who has to make up what a result costs. They never leave that GM's browser. */

import { anyOf } from "../documents/name-list.ts";
import { requireGM } from "../documents/users.ts";
import { Refusal } from "../rules/text.ts";
import type { IdeaTable } from "./card-view.ts";
import { enrich } from "./templates.ts";

type Message = ChatMessage.Implementation;

/** For each card, the ideas that it has shown. The last is on it now. */
const shown = new WeakMap<Message, TableResult.Implementation[]>();

function ideasFor(message: Message): IdeaTable | undefined {
  const isOffered = game.user.isGM && message.isContentVisible && message.card?.isValid;
  return isOffered ? CONFIG.DFS.cardViews[message.type]?.ideas?.(message) : undefined;
}

/** The latest copy that the GM has imported takes the place of the pack's. */
async function tableAt(uuid: string): Promise<RollTable.Implementation> {
  const imported = game.tables.contents.findLast(
    ({ id, _stats }) => _stats.compendiumSource === uuid || uuid.endsWith(`.${id}`),
  );
  const table: unknown = imported ?? (await foundry.utils.fromUuid(uuid));
  if (!(table instanceof RollTable)) throw new Refusal("DFS.Idea.noTable", { uuid });
  return table;
}

/** No idea comes up twice on a card until all have, and then not twice running. */
export async function nextIdea(message: Message): Promise<void> {
  requireGM();
  const ideas = ideasFor(message);
  if (!ideas) return;
  const table = await tableAt(ideas.uuid);
  const results = table.results.filter(({ drawn }) => !drawn);
  const without = (seen: TableResult.Implementation[]) =>
    results.filter(({ id }) => !seen.some((one) => one.id === id));
  const before = shown.get(message) ?? [];
  const seen = without(before).length > 0 ? before : before.slice(-1);
  const idea = anyOf(without(seen)) ?? results[0];
  if (!idea) throw new Refusal("DFS.Idea.emptyTable", { name: table.name });
  shown.set(message, [...seen, idea]);
}

/** For `core/idea.hbs`, if the card offers this viewer ideas. */
export async function ideaContext(message: Message): Promise<object | undefined> {
  const ideas = ideasFor(message);
  const idea = shown.get(message)?.at(-1);
  if (!ideas || !idea) return ideas && { label: ideas.label };
  const link = idea.type === "document" && idea.documentUuid ? `@UUID[${idea.documentUuid}] ` : "";
  const html = await enrich(link + idea.description);
  return { label: "DFS.Idea.another", idea: { name: link ? "" : idea.name, html } };
}
