import type { Data } from "../../common/objects.ts";
import { strict } from "../../common/strict.ts";
import { escapeHTML } from "../../common/utils.ts";
import { select } from "../applications/ask.ts";
import { MODES } from "../config.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { h } from "../dom.ts";
import { game, session } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { t } from "../i18n.ts";
import { notifications } from "../notifications.ts";
import { ui } from "../ui.ts";
import { makeChatClosable } from "./chat-toasts.ts";
import { bindContextMenu } from "./context-menu.ts";

/** How near the end of the log, in pixels, still counts as reading the newest message. */
const FOLLOW_DISTANCE = 60;

/** Foundry draws this many of the newest messages when it loads. It adds older ones on scrolling, and the preview does not. */
const BATCH_SIZE = 100;

async function submit(text: string): Promise<boolean> {
  const speaker = ChatMessage.getSpeaker();
  const formula = /^\/r(?:oll)?\s+(.+)/.exec(text)?.[1];
  const actor = ChatMessage.getSpeakerActor(speaker);
  try {
    if (formula) await Roll.create(formula, { ...(actor?.getRollData() as object) }).toMessage({ speaker });
    else if (text.startsWith("/")) throw new Error(t("UnknownCommand"));
    else await ChatMessage.create({ content: escapeHTML(text) });
    return true;
  } catch (error) {
    notifications.error(escapeHTML(error instanceof Error ? error.message : error));
    return false;
  }
}

function drawForm(): HTMLElement {
  const current = () => String(game.settings.get("core", MODES.key));
  const modes = Object.entries(MODES.values).map(([name, value]): [string, string] => [value, t(`Mode.${name}`)]);
  const change = () => game.settings.set("core", MODES.key, picker.value);
  const picker = select(modes, current(), { "aria-label": t("RollMode"), change }) as HTMLSelectElement;
  session.watchers.add((documentName) => documentName === "Setting" && (picker.value = current()));
  const keydown = async (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text && !(await submit(text))) input.value ||= text;
  };
  const input = h("textarea", {
    id: "chat-message",
    rows: 2,
    "aria-label": t("ChatMessage"),
    placeholder: t("ChatHint"),
    keydown,
  });
  return h("div", { class: "chat-form" }, picker, input);
}

export async function startChatLog(container: HTMLElement): Promise<void> {
  const log = h("ol", { class: "chat-log themed theme-light" });
  const scroller = h("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": t("ChatLog") }, log);
  container.prepend(scroller, drawForm());

  let following = true;
  let lastTop = 0;
  scroller.addEventListener("scroll", () => {
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    following = scrollHeight - scrollTop - clientHeight < FOLLOW_DISTANCE || (following && scrollTop >= lastTop);
    lastTop = scrollTop;
  });
  // As in Foundry, only a new message scrolls the log. A card that grows does not.
  const follow = () => following && scroller.scrollTo({ top: scroller.scrollHeight });

  const chat = strict("ui.chat", {
    // The chat has a column of its own here, so no other tab ever replaces it.
    active: true,
    get isAtBottom() {
      return following;
    },
    scrollBottom: async () => scroller.scrollTo({ top: scroller.scrollHeight }),
  });
  Object.assign(ui, { chat, sidebar: makeChatClosable(container, follow) });
  const entries: Data[] = [];
  Hooks.callAll("getChatMessageContextOptions", chat, entries);
  bindContextMenu(container, ".message[data-message-id]", entries);

  // One message is drawn at a time, so the log keeps the server's order.
  let queue = Promise.resolve();
  const show = (message: ChatMessage): Promise<void> => {
    const draw = async () => {
      const html = game.messages.has(message.id) && message.visible ? await message.renderHTML() : null;
      const existing = log.querySelector(`:scope > [data-message-id="${message.id}"]`);
      if (!html) existing?.remove();
      else if (existing) existing.replaceWith(html);
      else {
        log.append(html);
        if (game.ready) follow();
      }
    };
    return (queue = queue.then(draw).catch(reportError));
  };
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}ChatMessage`, show);
  Hooks.on("createChatMessage", ({ isAuthor }: ChatMessage) => void (following ||= isAuthor));
  await Promise.all(game.messages.contents.slice(-BATCH_SIZE).map(show));
  Hooks.once("ready", () => document.fonts.ready.then(follow));
}
