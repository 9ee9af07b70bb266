import { Refusal } from "./rules/text.ts";

/** Runs what a click asked for, and tells the user why if it does not happen. */
export async function reporting(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    // Notifications escape only what is passed as `format`, and a message may hold a user's text.
    const options = { format: { message: error instanceof Error ? error.message : String(error) } };
    if (error instanceof Refusal) return void ui.notifications.warn("DFS.Error.refused", options);
    console.error(error);
    ui.notifications.error("DFS.Error.failed", options);
  }
}

type Handler<App> = (app: App, data: DOMStringMap, event: PointerEvent) => unknown;
type ClickAction = (event: PointerEvent, target: HTMLElement) => Promise<void>;

/**
 * An application's `actions`, from handlers that take the application and the clicked element's data. A double click
 * counts once, except on an element with `data-repeat`, such as a + button.
 */
export function clickActions<App>(handlers: Record<string, Handler<App>>): Record<string, ClickAction> {
  const wrap = (handler: Handler<App>): ClickAction =>
    async function (this: App, event, target) {
      if (event.detail < 2 || "repeat" in target.dataset) await reporting(() => handler(this, target.dataset, event));
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, wrap(handler)]));
}
