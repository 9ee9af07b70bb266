/*
 * A new browser window costs more than twice what loading the preview again in a used one does, so each worker keeps
 * its windows from test to test. A window that might carry anything over is closed instead.
 */
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { inject } from "vitest";

const ACTION_TIMEOUT = 15_000;
const VIEWPORT = { width: 1440, height: 900 };

/** What outlasts a navigation. A test that calls one of these has the last use of its window. */
const LASTING = {
  page: `addInitScript addLocatorHandler emulateMedia exposeBinding exposeFunction route routeFromHAR routeWebSocket
    setDefaultNavigationTimeout setDefaultTimeout setExtraHTTPHeaders setViewportSize`,
  context: `addCookies addInitScript exposeBinding exposeFunction grantPermissions newCDPSession route routeFromHAR
    routeWebSocket setDefaultNavigationTimeout setDefaultTimeout setExtraHTTPHeaders setGeolocation setOffline`,
  clock: "install pauseAt setFixedTime setSystemTime",
  keyboard: "down",
  mouse: "down",
};

export type Screen = Pick<BrowserContextOptions, "viewport" | "hasTouch">;

let browser: Promise<Browser> | undefined;
const idle: Page[] = [];
const spent = new WeakSet<Page>();

function watchForLastingChanges(page: Page): void {
  const owners = { page, context: page.context(), clock: page.clock, keyboard: page.keyboard, mouse: page.mouse };
  for (const [name, owner] of Object.entries(owners)) {
    for (const method of LASTING[name].split(/\s+/)) {
      const original = owner[method];
      owner[method] = (...args: unknown[]) => {
        spent.add(page);
        return original.apply(owner, args);
      };
    }
  }
}

/** A blank window with empty storage. Chrome draws a background tab once a second, so no two share a context. */
export async function takeWindow(screen?: Screen): Promise<Page> {
  const used = !screen && idle.pop();
  if (used) return used;
  browser ??= chromium.connect(inject("browserEndpoint"));
  const context = await (await browser).newContext({ viewport: VIEWPORT, ...screen });
  context.setDefaultTimeout(ACTION_TIMEOUT);
  const page = await context.newPage();
  watchForLastingChanges(page);
  if (screen) spent.add(page);
  return page;
}

async function wipe(page: Page): Promise<void> {
  for (const event of ["console", "pageerror", "dialog"]) page.removeAllListeners(event);
  await page.mouse.move(-1, -1);
  await page.evaluate(`addEventListener("pagehide", () => { localStorage.clear(); sessionStorage.clear(); })`);
  await page.goto("about:blank");
}

/** After a failure, the test may still be acting on its window, so that one is not used again. */
export async function returnWindow(page: Page, hasFailed: boolean): Promise<void> {
  const context = page.context();
  if (hasFailed || spent.has(page) || page.isClosed() || context.pages().length > 1) return context.close();
  await wipe(page);
  idle.push(page);
}
