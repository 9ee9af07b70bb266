import { strict } from "../../common/strict.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { h, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { t } from "../i18n.ts";

const LIFETIME = 5000;

/** Lets the chat be closed. A new message then shows for five seconds, drawn a second time. Returns `ui.sidebar`. */
export function makeChatClosable(chat: HTMLElement, onOpen: () => unknown): object {
  const toasts = h("ol", { class: "chat-log themed theme-light" });
  let expanded = true;
  const toggleExpanded = (open = !expanded): void => {
    if (open === expanded) return;
    expanded = open;
    chat.classList.toggle("closed", !open);
    document.body.classList.toggle("chat-closed", !open);
    button.ariaExpanded = String(open);
    toasts.replaceChildren();
    // Tests count the cards in one `.chat-log`, so the second is on the page only while it is needed.
    if (open) tray.remove();
    else chat.prepend(tray);
    if (open) onOpen();
    Hooks.callAll("collapseSidebar", sidebar, !open);
  };
  const tray = h("div", { id: "chat-notifications", role: "status" }, toasts);
  const button = iconButton("comments", t("ToggleChat"), () => toggleExpanded(), { "aria-expanded": "true" });
  chat.querySelector(".chat-form")?.prepend(button);

  const toastOf = ({ id }: ChatMessage) => toasts.querySelector(`:scope > [data-message-id="${id}"]`);
  Hooks.on("createChatMessage", async (message: ChatMessage) => {
    if (expanded || !message.visible) return;
    toasts.append(await message.renderHTML());
    setTimeout(() => toastOf(message)?.remove(), LIFETIME);
  });
  Hooks.on("updateChatMessage", async (message: ChatMessage) => {
    const html = toastOf(message) && message.visible ? [await message.renderHTML()] : [];
    toastOf(message)?.replaceWith(...html);
  });
  Hooks.on("deleteChatMessage", (message: ChatMessage) => toastOf(message)?.remove());

  const sidebar = strict("ui.sidebar", {
    get expanded() {
      return expanded;
    },
    toggleExpanded,
    expand: () => toggleExpanded(true),
    collapse: () => toggleExpanded(false),
  });
  return sidebar;
}
