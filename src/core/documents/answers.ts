/* An answer is a message by its own author that points at a card, since nobody can write to another user's message. */
import { inOrder } from "./claims.ts";
import { actorAt } from "./ledger-actor.ts";

type Message = ChatMessage.Implementation;

/** Answers' ids by their card's, so that drawing a card does not search the whole log. */
let index: Map<string, Set<string>> | undefined;

export function indexAnswer({ id, card }: Message): void {
  if (id && card?.answers) index?.set(card.answers, new Set(index.get(card.answers)).add(id));
}

/** Only a GM answers for an actor in a pack. An answer stays valid when its actor or its author is deleted. */
function isGenuine({ author, card }: Message): boolean {
  if (!card?.isValid) return false;
  if (!author || author.isGM) return true;
  if (card.actor.startsWith("Compendium.")) return false;
  return actorAt(card.actor)?.testUserPermission(author, "OWNER") ?? true;
}

/** An answer must be later than its card, so that no edit can make two cards depend on each other. */
export function answersTo(question: Message): Message[] {
  if (!index) {
    index = new Map();
    for (const message of game.messages) indexAnswer(message);
  }
  return [...(index.get(question.id ?? "") ?? [])]
    .flatMap((id): Message | [] => game.messages.get(id) ?? [])
    .filter((answer) => answer.question === question && answer.stamp.time > question.stamp.time && isGenuine(answer))
    .toSorted(inOrder);
}
