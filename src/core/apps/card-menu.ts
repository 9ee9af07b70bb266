import { undoable } from "../documents/undo.ts";
import { reporting } from "../reporting.ts";
import { suggestion } from "../rules/settle.ts";
import { contextMenuEntry } from "../versions.ts";
import type { MenuEntry } from "./card-view.ts";

type Message = ChatMessage.Implementation;

const SHARED: MenuEntry[] = [
  {
    label: "DFS.Card.apply",
    icon: "fa-check",
    isOffered: (message) =>
      message.ownRows.some(({ state, awaits, actor, consequence, key }) => {
        const choices = state === "waiting" && !awaits && actor?.actorState.choices(consequence, key);
        return choices && suggestion(choices, key) && (game.user.isGM || !choices.forGM);
      }),
    run: (message) => message.applyConsequences(),
  },
  {
    label: "DFS.Card.undo",
    icon: "fa-rotate-left",
    isOffered: (message) =>
      CONFIG.DFS.cardViews[message.type]?.offersUndo?.(message) !== false && undoable(message.ownRows).length > 0,
    run: (message) => message.undoConsequences(),
  },
];

function entryFor(entry: MenuEntry, type?: string): object {
  const cardAt = ({ dataset }: HTMLElement): Message | undefined => {
    const message = game.messages.get(dataset.messageId ?? "");
    return message?.card?.isValid && (type ?? message.type) === message.type && entry.isOffered(message)
      ? message
      : undefined;
  };
  return contextMenuEntry({
    label: entry.label,
    icon: `<i class="fa-solid ${entry.icon}"></i>`,
    isShown: (element) => cardAt(element) !== undefined,
    run(element) {
      const message = cardAt(element);
      if (message) void reporting(() => entry.run(message));
    },
  });
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      getChatMessageContextOptions: (log: object, entries: object[]) => void;
    }
  }
}

function addEntries(entries: object[]): void {
  const own = Object.entries(CONFIG.DFS.cardViews).flatMap(([type, { menu = [] }]) =>
    menu.map((entry) => entryFor(entry, type)),
  );
  entries.push(...SHARED.map((entry) => entryFor(entry)), ...own);
}

export function registerCardMenu(): void {
  Hooks.on("getChatMessageContextOptions", (_log, entries) => addEntries(entries));
}
