import { diceLanded } from "../documents/dice.ts";
import { enqueue } from "../documents/queue.ts";
import { reporting } from "../reporting.ts";
import { announceDrawn, drawingOf, isInside, renderDrawing, viewsOf, withAnswers } from "./card-drawing.ts";
import type { CardView } from "./card-view.ts";
import { keepingFocus } from "./focus.ts";
import { nextIdea } from "./ideas.ts";
import { QUICK_ACTIONS } from "./quick-offers.ts";

type Message = ChatMessage.Implementation;

interface Drawn {
  message: Message;
  content: WeakRef<HTMLElement>;
  shown: string;
}

/** A message can be on screen in several places, other browser windows among them. */
const onScreen = new Set<Drawn>();

/** The lists on a card in which the viewer has moved away from the suggestion. */
function picksIn(card: Element | null): HTMLSelectElement[] {
  return [...(card?.querySelectorAll("select") ?? [])].filter(({ selectedIndex }) => selectedIndex > 0);
}

/** Keeps what the viewer has picked in a list, and has unfolded. */
export function keepingPicks(content: HTMLElement, redraw: () => void): void {
  const keyOf = (list: HTMLElement): string =>
    `${list.closest<HTMLElement>("[data-card]")?.dataset.card} ${list.dataset.focus}`;
  const picked = new Map(picksIn(content).map((list) => [keyOf(list), list.value]));
  const unfolded = new Set([...content.querySelectorAll<HTMLElement>("[open] > summary[data-focus]")].map(keyOf));
  redraw();
  for (const summary of content.querySelectorAll("summary"))
    if (unfolded.has(keyOf(summary))) summary.parentElement?.toggleAttribute("open", true);
  for (const list of content.querySelectorAll("select")) {
    for (const option of list.options) if (option.value === picked.get(keyOf(list))) option.selected = true;
  }
}

const CONSEQUENCE_ACTIONS: Required<CardView>["actions"] = {
  apply(message, button) {
    const card = button.closest(".dfs-card");
    const chosen = picksIn(card)
      .filter((list) => list.closest(".dfs-card") === card)
      .map(({ dataset: { index = "" }, value }) => [index, value] as const);
    return message.applyConsequences(Object.fromEntries(chosen));
  },
  revise: (message) => message.revise(),
  undo: (message) => message.undoConsequences(),
  refund: (message) => message.undoConsequences({ refund: true }),
  async idea(message) {
    await nextIdea(message);
    refillCards();
  },
  async deleteAnswer(message) {
    if (message.ownRows.some(({ state }) => state === "applied")) await message.undoConsequences({ refund: true });
    await message.delete();
  },
  choose(message, { dataset: { index, option = "" }, parentElement }) {
    return message.applyOption(Number(index), parentElement?.querySelector("select")?.value ?? option);
  },
};

let scrollFrame = 0;

/**
 * Foundry follows new messages only, so a log that was at its end would lose sight of a card that grows. Scrolling lays
 * the log out, so it happens once for all the cards that one change redraws.
 */
function keepingToEnd(content: HTMLElement, redraw: () => void): void {
  // The types have only a stub of the chat log.
  const log = ui.chat as typeof ui.chat & { isAtBottom: boolean; scrollBottom(): Promise<void> };
  const follows = content.isConnected && log.isAtBottom;
  redraw();
  if (!follows) return;
  cancelAnimationFrame(scrollFrame);
  scrollFrame = requestAnimationFrame(() => void log.scrollBottom());
}

/** Whoever has just answered a card further up the log is shown the result. */
function showOwnAnswer(content: HTMLElement, known: string): void {
  const latest = game.messages.contents.at(-1);
  if (!latest?.isAuthor || known.includes(latest.id)) return;
  content.querySelector(`.dfs-answer[data-card="${latest.id}"]`)?.scrollIntoView({ block: "nearest" });
}

function draw(drawn: Drawn): Promise<void> {
  const { message } = drawn;
  return enqueue(`draw ${message.id}`, async () => {
    await diceLanded(withAnswers(message).flatMap(({ answers }) => answers));
    const content = drawn.content.deref();
    if (!content) return void onScreen.delete(drawn);
    content.closest(".chat-message")?.classList.toggle("dfs-inside", isInside(message));
    const drawing = await drawingOf(message);
    const [before, shown] = [drawn.shown, JSON.stringify(drawing)];
    if (shown === before) return;
    drawn.shown = shown;
    const html = await renderDrawing(drawing);
    keepingToEnd(content, () =>
      keepingFocus(content, () => keepingPicks(content, () => content.replaceChildren(html))),
    );
    announceDrawn(message, content);
    if (before) showOwnAnswer(content, before);
  });
}

/** Runs the action whose button was clicked, for the card or for the answer inside it that holds the button. */
export function clickCard(event: MouseEvent, outermost?: Message): void {
  const button = (event.target as HTMLElement).closest<HTMLElement>("[data-card-action]");
  // The second click of a double click would land on whatever button has taken the first one's place.
  if (!button || event.detail > 1) return;
  const id = button.closest<HTMLElement>("[data-card]")?.dataset.card;
  const message = id ? game.messages.get(id) : outermost;
  if (!message) return;
  const actions = { ...CONSEQUENCE_ACTIONS, ...QUICK_ACTIONS, ...CONFIG.DFS.cardViews[message.type]?.actions };
  void reporting(() => actions[button.dataset.cardAction ?? ""]?.(message, button, event));
}

/**
 * Gives a card an element of its own in place of the message's summary. This is the first listener of Foundry's hook,
 * so whatever a module adds in that hook stays beside the card through every redraw.
 */
export function makeRoomForCard(message: Message, html: HTMLElement): void {
  const body = html.querySelector(".message-content");
  if (!body || viewsOf(message).length === 0 || body.querySelector(":scope > .dfs-body")) return;
  if (message.isContentVisible) body.replaceChildren();
  body.append(Object.assign(document.createElement("div"), { className: "dfs-body" }));
}

export async function fillCard(message: Message, body: HTMLElement): Promise<void> {
  makeRoomForCard(message, body.parentElement ?? body);
  const content = body.querySelector<HTMLElement>(":scope > .dfs-body");
  if (!content || viewsOf(message).length === 0) return;
  content.addEventListener("click", (event) => clickCard(event, message));
  const drawn = { message, content: new WeakRef(content), shown: "" };
  if (message.card) onScreen.add(drawn);
  await draw(drawn);
}

/** Refills the cards on screen that involve some actors, or all of them. `ui.chat.updateMessage` can reveal hidden ones. */
export function refillCards(actorUuids?: string[]): void {
  const isInvolved = ({ card }: Message): boolean => Boolean(card?.involved.some((uuid) => actorUuids?.includes(uuid)));
  for (const drawn of onScreen) {
    if (!game.messages.has(drawn.message.id ?? "") || !drawn.content.deref()) onScreen.delete(drawn);
    else if (!actorUuids || withAnswers(drawn.message).some(isInvolved)) void draw(drawn);
  }
}

export function keepCardsCurrent(): void {
  Hooks.on("updateActor", (actor) => refillCards([actor.uuid]));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ actor }: Item.Implementation) => actor && refillCards([actor.uuid]));
  }
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(
      hook,
      ({ card, question }: Message) => card && refillCards([...card.involved, ...(question?.card?.involved ?? [])]),
    );
  }
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => refillCards());
  // The answers of a deleted card return to the log.
  Hooks.on("deleteChatMessage", ({ card }) => card && refillCards());
  Hooks.on("updateSetting", () => refillCards());
  Hooks.on("createSetting", () => refillCards());
}
