import type { ApplicationV2 } from "./application.ts";
import { detachedWindows } from "./browser-windows.ts";
import { activateContentLinks } from "./text-editor.ts";

const homecomings = new WeakMap<ApplicationV2, () => void>();

/** v14's methods of ApplicationV2. Either one runs the render workflow over the parts as they are. */
export const detaching = {
  async detachWindow(this: ApplicationV2): Promise<ApplicationV2> {
    if (homecomings.has(this)) return this;
    const { offsetWidth, offsetHeight } = this.element;
    const popup = window.open("/detached.html", "", `width=${offsetWidth},height=${offsetHeight}`);
    if (!popup) throw new Error("The browser blocked the window.");
    await new Promise((resolve) => popup.addEventListener("load", resolve));
    const { head, body } = popup.document;
    popup.document.title = this.title;
    head.append(...[...document.querySelectorAll("head > style")].map((style) => style.cloneNode(true)));
    body.classList.add(...document.body.classList);
    body.append(this.element);
    detachedWindows.set(this.id, popup);
    activateContentLinks(popup.document);

    const listening = new AbortController();
    const leave = () => {
      listening.abort();
      homecomings.delete(this);
      detachedWindows.delete(this.id);
      popup.close();
    };
    homecomings.set(this, leave);
    this.addEventListener("close", leave, { signal: listening.signal });
    popup.addEventListener("pagehide", () => void this.close(), { signal: listening.signal });
    return this.render({ parts: [] });
  },

  attachWindow(this: ApplicationV2): Promise<ApplicationV2> {
    document.body.append(this.element);
    homecomings.get(this)?.();
    return this.render({ parts: [] });
  },
};
