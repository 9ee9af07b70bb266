import { unavailable } from "../common/generation.ts";

type Listener = (...args: never[]) => unknown;

const DOCUMENTS =
  "Actor|Item|ActiveEffect|ChatMessage|User|Folder|RollTable|TableResult|JournalEntry(Page)?|Scene|Token|Wall|AmbientLight|Note|Combat(ant)?|Setting|Macro";

/** A listener for any other hook would wait forever, so registering one throws. A system's own hooks have a dot. */
const KNOWN = new RegExp(
  `^(init|i18nInit|setup|ready|targetToken|userConnected|updateWorldTime|dropActorSheetData|modifyTokenAttribute|.+\\..+` +
    `|canvasReady|canvasTearDown|controlToken|dropCanvasData|collapseSidebar|changeSidebarTab|getChatMessageContextOptions` +
    `|hotbarDrop|preImportAdventure|importAdventure` +
    `|(render|close)(?!ChatMessage$)[A-Z]\\w+|(pre(Create|Update|Delete)|create|update|delete)(${DOCUMENTS}))$`,
);

const listeners = new Map<number, { hook: string; listener: Listener; once: boolean }>();
let lastId = 0;

function run(hook: string, args: unknown[], cancelable: boolean): boolean {
  for (const [id, entry] of Array.from(listeners)) {
    if (entry.hook !== hook) continue;
    if (entry.once) listeners.delete(id);
    try {
      if (entry.listener(...(args as never[])) === false && cancelable) return false;
    } catch (error) {
      reportError(error);
    }
  }
  return true;
}

export const Hooks = {
  on(hook: string, listener: Listener, { once = false } = {}): number {
    if (!KNOWN.test(hook)) throw unavailable(`The hook "${hook}"`);
    listeners.set(++lastId, { hook, listener, once });
    return lastId;
  },
  once: (hook: string, listener: Listener): number => Hooks.on(hook, listener, { once: true }),
  off(hook: string, which: number | Listener): void {
    for (const [id, entry] of listeners) {
      if (entry.hook === hook && (id === which || entry.listener === which)) listeners.delete(id);
    }
  },
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
};
