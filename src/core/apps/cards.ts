import { diceLanded } from "../documents/dice.ts";
import { announce } from "../documents/hooks.ts";
import { enqueue } from "../documents/queue.ts";
import { reporting } from "../reporting.ts";
import { consequenceList } from "./consequence-list.ts";
import { keepingFocus } from "./focus.ts";
import { renderTemplate } from "./templates.ts";

type Message = ChatMessage.Implementation;

/** A line of the tray, with a button that runs one of the card's actions for an actor. */
export interface CallToAnswer {
  words: string;
  label: string;
  action: string;
  actor: string;
}

export interface MenuEntry {
  /** A language key. */
  label: string;
  /** The name of a Font Awesome icon. */
  icon: string;
  isOffered(message: Message): boolean;
  run(message: Message): unknown;
}

/** How one type of message is drawn. The context must be plain JSON. */
export interface CardView {
  template: string;
  context(message: Message): object | Promise<object>;
  /** What a viewer who may not see the card is still asked or told. It goes below Foundry's placeholder. */
  privateView?: Pick<CardView, "template" | "context">;
  /** The answers that it is waiting for from this user, for the tray. */
  calls?(message: Message): CallToAnswer[];
  /** Entries for its context menu, beyond Apply and Undo. */
  menu?: MenuEntry[];
  /** False for a card that has a way of its own to be taken back. */
  offersUndo?(message: Message): boolean;
  /** Handlers for buttons with `data-card-action`, beyond those of the consequence list. */
  actions?: Record<string, (message: Message, button: HTMLElement, event: MouseEvent) => unknown>;
}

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

export function keepingPicks(content: HTMLElement, redraw: () => void): void {
  const keyOf = (list: HTMLElement): string =>
    `${list.closest<HTMLElement>("[data-card]")?.dataset.card} ${list.dataset.focus}`;
  const picked = new Map(picksIn(content).map((list) => [keyOf(list), list.value]));
  redraw();
  for (const list of content.querySelectorAll("select")) {
    for (const option of list.options) if (option.value === picked.get(keyOf(list))) option.selected = true;
  }
}

const CONSEQUENCE_ACTIONS: Required<CardView>["actions"] = {
  apply(message, button) {
    const chosen = picksIn(button.closest(".dfs-card")).map(
      ({ dataset: { index = "" }, value }) => [index, value] as const,
    );
    return message.applyConsequences(Object.fromEntries(chosen));
  },
  revise: (message) => message.revise(),
  undo: (message) => message.undoConsequences(),
  refund: (message) => message.undoConsequences({ refund: true }),
  choose(message, { dataset: { index, option = "" }, parentElement }) {
    return message.applyOption(Number(index), parentElement?.querySelector("select")?.value ?? option);
  },
};

type View = Pick<CardView, "template" | "context">;

/** The class that gives something the look of a card's game. */
export function themeOf({ card }: Message): string {
  return card?.gameId ? `dfs-${card.gameId.replace(/[A-Z]/, "-$&").toLowerCase()}` : "";
}

/** What a private card does to the viewer's own actors. */
const ownConsequences: View = {
  template: "core/private-card",
  context: (message) => ({
    theme: themeOf(message),
    consequences: consequenceList(message),
  }),
};

function viewsOf(message: Message): View[] {
  const view = CONFIG.DFS.cardViews[message.type];
  if (!view || message.isContentVisible) return view ? [view] : [];
  return [...(view.privateView ? [view.privateView] : []), ...(message.card ? [ownConsequences] : [])];
}

/** Anyone can write a message by hand, so one that cannot be drawn says so and leaves the rest of the log alone. */
async function contextOf(view: View, message: Message): Promise<{ template: string; context: object }> {
  try {
    if (message.card?.isValid !== false) return { template: view.template, context: await view.context(message) };
  } catch (error) {
    console.warn(error);
  }
  return { template: "core/unreadable-card", context: {} };
}

function draw(drawn: Drawn): Promise<void> {
  return enqueue(`draw ${drawn.message.id}`, async () => {
    await diceLanded(drawn.message.answers);
    const content = drawn.content.deref();
    if (!content) return void onScreen.delete(drawn);
    const parts = await Promise.all(viewsOf(drawn.message).map((view) => contextOf(view, drawn.message)));
    const shown = JSON.stringify(parts);
    if (shown === drawn.shown) return;
    drawn.shown = shown;
    const html = (await Promise.all(parts.map(({ template, context }) => renderTemplate(template, context))))
      .join("")
      .trim();
    keepingFocus(content, () => keepingPicks(content, () => (content.innerHTML = html)));
    announce("renderCard", drawn.message, content);
  });
}

/** Runs the card's action whose button was clicked. */
export function clickCard(message: Message, event: MouseEvent): void {
  const button = (event.target as HTMLElement).closest<HTMLElement>("[data-card-action]");
  // The second click of a double click would land on whatever button has taken the first one's place.
  if (!button || event.detail > 1) return;
  const actions = { ...CONSEQUENCE_ACTIONS, ...CONFIG.DFS.cardViews[message.type]?.actions };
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
  content.addEventListener("click", (event) => clickCard(message, event));
  const drawn = { message, content: new WeakRef(content), shown: "" };
  if (message.card) onScreen.add(drawn);
  await draw(drawn);
}

/** Refills the cards on screen that involve some actors, or all of them. `ui.chat.updateMessage` can reveal hidden ones. */
export function refillCards(actorUuids?: string[]): void {
  for (const drawn of onScreen) {
    const { id, card } = drawn.message;
    if (!game.messages.has(id ?? "") || !drawn.content.deref()) onScreen.delete(drawn);
    else if (!actorUuids || card?.involved.some((uuid) => actorUuids.includes(uuid))) void draw(drawn);
  }
}

export function keepCardsCurrent(): void {
  Hooks.on("updateActor", (actor) => refillCards([actor.uuid]));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ actor }: Item.Implementation) => actor && refillCards([actor.uuid]));
  }
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(
      hook,
      ({ card, question }: Message) => card && refillCards([...card.involved, ...(question?.card?.involved ?? [])]),
    );
  }
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => refillCards());
}
