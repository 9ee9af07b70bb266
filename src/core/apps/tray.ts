/* The tray lists the cards that wait on this user. With the chat closed, a card is only a toast for five seconds. */

import { diceLanded } from "../documents/dice.ts";
import { enqueue } from "../documents/queue.ts";
import { translate } from "../language.ts";
import { clickActions } from "../reporting.ts";
import { hashOf } from "../rules/consequence.ts";
import { clipped } from "../rules/names.ts";
import { text } from "../rules/text.ts";
import { SYSTEM_ID, templatePath } from "../system.ts";
import { themeOf } from "./card-drawing.ts";
import type { CallToAnswer } from "./card-view.ts";
import { clickCard, keepingPicks } from "./cards.ts";
import { waitingList } from "./consequence-list.ts";
import { quickOffers } from "./quick-offers.ts";
import { SystemApplication } from "./system-application.ts";

type Message = ChatMessage.Implementation;

/** It looks as far back as Foundry's chat log does when it loads. */
const RECENT = 100;
/** Long enough that what applies at once never shows. */
const SETTLE_MS = 400;
const DISMISSED = `flags.${SYSTEM_ID}.dismissed`;

interface Entry {
  id: string;
  /** Names what is waited for, so that a dismissed card comes back when it needs something else. */
  mark: number;
  theme: string;
  title: string;
  calls: CallToAnswer[];
  offers: object[];
  consequences: object;
}

function dismissed(): number[] {
  return (foundry.utils.getProperty(game.user, DISMISSED) as number[] | undefined) ?? [];
}

function titleOf(message: Message): string {
  return clipped(translate(message.isContentVisible ? message.heading : text("DFS.Tray.private")));
}

function entryFor(message: Message): Entry[] {
  if (!message.visible || !message.card?.isValid) return [];
  const view = CONFIG.DFS.cardViews[message.type];
  const calls = view?.calls?.(message) ?? [];
  const consequences = waitingList(message);
  if (calls.length + consequences.rows.length === 0) return [];
  const id = message.id ?? "";
  const mark = hashOf(`${id} ${calls.length > 0} ${consequences.canRevise}`);
  return dismissed().includes(mark)
    ? []
    : [
        {
          id,
          mark,
          theme: themeOf(message, view?.game?.(message)),
          title: titleOf(message),
          calls,
          offers: quickOffers(message),
          consequences,
        },
      ];
}

/** Anyone can write a message by hand, and one that cannot be read must not empty the tray. */
function waiting(): Entry[] {
  return game.messages.contents.slice(-RECENT).flatMap((message) => {
    try {
      return entryFor(message);
    } catch {
      return [];
    }
  });
}

function overlaps(one: Element, other: Element | null): boolean {
  const [a, b] = [one.getBoundingClientRect(), other?.getBoundingClientRect()];
  return b !== undefined && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** It has no frame, so it never takes the focus and outlasts Escape. */
class Tray extends SystemApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "dfs-tray",
    tag: "aside",
    classes: ["dfs-tray"],
    window: { frame: false, positioned: false },
    actions: clickActions<Tray>({
      dismiss: ({ entries }, { mark }) => {
        const marks = entries.map((entry) => entry.mark).filter((one) => !mark || one === Number(mark));
        const changes: object = { [DISMISSED]: [...dismissed(), ...marks].slice(-2 * RECENT) };
        return game.user.update(changes);
      },
    }),
  };

  static PARTS = { tray: { template: templatePath("core/tray"), scrollable: [".dfs-tray-list"] } };

  private entries: Entry[] = [];

  async refresh(): Promise<void> {
    await diceLanded(game.messages.contents.slice(-RECENT));
    const entries = waiting().toReversed();
    if (JSON.stringify(entries) === JSON.stringify(this.entries)) return;
    this.entries = entries;
    await (entries.length > 0 ? this.render({ force: true }) : this.close({ animate: false }));
  }

  /**
   * While the chat cannot be seen, nothing else shows what waits, so the tray lies above the windows. Otherwise only its
   * heading does, unless that would cover the buttons of a title bar.
   */
  place(): void {
    this.element.classList.toggle("is-raised", !(ui.sidebar.expanded && ui.chat.active));
    const heading = this.element.querySelector("h2");
    const isInTheWay = [...document.querySelectorAll(".window-header button")].some((one) => overlaps(one, heading));
    this.element.classList.toggle("is-in-the-way", isInTheWay);
    const dialog = document.querySelector("body > :is(dialog[open], .dfs-move-dialog, .dfs-action-dialog)");
    this.element.classList.toggle("is-behind-dialog", dialog !== null);
  }

  protected override async _prepareContext(): Promise<object> {
    return { entries: this.entries };
  }

  protected override _replaceHTML(result: never, content: HTMLElement, options: never): void {
    keepingPicks(content, () => super._replaceHTML(result, content, options));
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.place();
    this.element.ariaLabel = game.i18n.localize("DFS.Tray.title");
    this.element.addEventListener("click", clickCard);
  }
}

let tray: Tray | undefined;

/** Takes the keyboard to the tray's first button. Returns whether there was one. */
export function focusTray(): boolean {
  const button = tray?.rendered ? tray.element.querySelector<HTMLElement>("[data-card-action]") : null;
  button?.focus();
  return Boolean(button);
}

export function keepTrayCurrent(): void {
  let timer = 0;
  const refresh = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => void enqueue("tray", () => (tray ??= new Tray()).refresh()), SETTLE_MS);
  };
  // A window gets its position after it is drawn.
  const place = (): void => void requestAnimationFrame(() => tray?.rendered && tray.place());
  const changes = (["ChatMessage", "Actor", "Item"] as const).flatMap(
    (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
  );
  Hooks.once("ready", () => {
    refresh();
    for (const hook of [...changes, "updateUser", "userConnected", "deleteToken", "deleteScene"] as const)
      Hooks.on(hook, refresh);
    for (const hook of ["collapseSidebar", "changeSidebarTab", "renderApplicationV2", "closeApplicationV2"] as const)
      Hooks.on(hook, place);
    // A window may have been dragged.
    document.addEventListener("pointerup", place);
  });
}
