/** Runs in the page: whatever in these elements overflows sideways, is cut off, or lies on something else. */
function measure(roots: Element[]): string[] {
  const SLACK = 1.5;
  // A slot's target and number are meant to lie on it, and a tier's label is only for screen readers.
  const EXEMPT = ".dfs-target, .dfs-slot-number, .dfs-spell-ladder label, option, textarea *";
  const faults: string[] = [];
  const scrolls = (box) => /auto|scroll/.test(getComputedStyle(box).overflowY);
  const isSticky = (box) => getComputedStyle(box).position === "sticky" || box.matches(".dfs-forecast > [type=submit]");
  const nameOf = (box) => `${box.localName}.${box.classList[0] ?? ""}`;

  for (const root of roots) {
    const shown = [root, ...root.querySelectorAll("*")].filter((box) => box.checkVisibility() && !box.closest(EXEMPT));
    const pieces = shown.flatMap((box) => {
      const words = [...box.childNodes].filter(
        (node) => node instanceof Text && node.data.trim() && !box.matches("textarea"),
      );
      const lines = words.flatMap((node) => {
        const range = new Range();
        range.selectNode(node);
        // A font's box is taller than its letters, and lines may be set closer than that.
        const ink = ({ x, y, width, height }) =>
          getComputedStyle(box).writingMode.startsWith("vertical")
            ? new DOMRect(x + width / 4, y, width / 2, height)
            : new DOMRect(x, y + height / 4, width, height / 2);
        return [...range.getClientRects()].map((rect) => ({
          box,
          inside: box,
          rect: ink(rect),
          name: `“${node.textContent.trim().slice(0, 30)}”`,
        }));
      });
      if (!box.matches("button, input, select, textarea, img")) return lines;
      const name = `${nameOf(box)}[${box.name || box.dataset.focus || box.dataset.action || ""}]`;
      const rect = box.getBoundingClientRect();
      if (box.matches("[type=number]") && box.scrollWidth > box.clientWidth + 1)
        faults.push(`${name} hides its number`);
      if (box.matches("select, [type=text]") && rect.width < 3 * parseFloat(getComputedStyle(box).fontSize))
        faults.push(`${name} is too narrow to read`);
      return [...lines, { box, inside: box.parentElement, rect, name }];
    });

    for (const box of shown.filter(scrolls)) {
      if (box.scrollWidth > box.clientWidth + 1) faults.push(`${nameOf(box)} overflows sideways`);
      if (box.scrollHeight > box.clientHeight + 1 && box.clientHeight < 40) faults.push(`${nameOf(box)} is squashed`);
    }

    const panes = new Map<Element, typeof pieces>();
    for (const piece of pieces) {
      const { rect, name } = piece;
      let pane = isSticky(piece.box) ? piece.box : undefined;
      for (let box = piece.inside; box && root.contains(box); box = box.parentElement) {
        const { display, overflowY } = getComputedStyle(box);
        if (display === "inline" || display === "contents") continue;
        // What sticks to an edge is meant to lie on whatever scrolls under it.
        if (scrolls(box) || isSticky(box)) pane ??= box;
        const bounds = box.getBoundingClientRect();
        const wide = rect.left < bounds.left - SLACK || rect.right > bounds.right + SLACK;
        const tall =
          !pane && overflowY !== "visible" && (rect.top < bounds.top - SLACK || rect.bottom > bounds.bottom + SLACK);
        if (!wide && !tall) continue;
        faults.push(`${name} sticks out of ${nameOf(box)}`);
        break;
      }
      const neighbors = panes.get(pane) ?? [];
      for (const other of neighbors) {
        const across = Math.min(rect.right, other.rect.right) - Math.max(rect.left, other.rect.left);
        const down = Math.min(rect.bottom, other.rect.bottom) - Math.max(rect.top, other.rect.top);
        const nested = piece.box.contains(other.box) || other.box.contains(piece.box);
        if (across > SLACK && down > SLACK && !nested) faults.push(`${name} overlaps ${other.name}`);
      }
      panes.set(pane, [...neighbors, piece]);
    }
  }
  return faults;
}

const contentOf = (page, selector) =>
  page.locator(`:is(${selector}) > .window-content, :is(${selector}):not(.application)`);

/** The faults of some windows or cards as they are, and again with every window at its smallest. */
export async function layoutFaults(page, selector: string): Promise<string[]> {
  await page.evaluate("document.fonts.ready");
  const usual = await contentOf(page, selector).evaluateAll(measure);
  const resize = (shrink) =>
    page.evaluate((small) => {
      for (const app of foundry.applications.instances.values()) {
        if (!app.options.window.resizable || !app.element.matches(".dfs")) continue;
        if (small) app.usual = { ...app.position };
        app.setPosition(small ? { width: 1, height: app.usual.height === "auto" ? "auto" : 1 } : app.usual);
      }
    }, shrink);
  await resize(true);
  const smallest = await contentOf(page, selector).evaluateAll(measure);
  await resize(false);
  return [...new Set([...usual, ...smallest])];
}

/** Windows and panels that reach beyond the screen. */
export const screenFaults = (page, selector: string): Promise<string[]> =>
  page.locator(`:is(${selector}):is(.application, aside)`).evaluateAll((all: Element[]) =>
    all.flatMap((box) => {
      const { left, top, right, bottom } = box.getBoundingClientRect();
      const fits = Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1;
      return fits ? [] : `${box.className} is partly off the screen`;
    }),
  );

/** Controls that are too small for a finger. A box counts with its label, and a link in a sentence is excused. */
export const targetFaults = (page, selector: string): Promise<string[]> =>
  contentOf(page, selector).evaluateAll((roots: Element[]) =>
    roots
      .filter((root) => root.closest(".dfs"))
      .flatMap((root) => [...root.querySelectorAll<HTMLInputElement>("button, input, select")])
      .filter((control) => control.checkVisibility() && !control.closest(".dfs-prose"))
      .flatMap((control) => {
        const isBox = control.matches("[type=checkbox], [type=radio]");
        const { width, height } = ((isBox && control.closest("label")) || control).getBoundingClientRect();
        const name = control.name || control.dataset.focus || control.className;
        return Math.min(width, height) < (isBox ? 24 : 40) - 0.5 ? `${name} is too small to tap` : [];
      }),
  );

/** Language keys that show in place of words. */
export const keyFaults = (page, selector: string): Promise<string[]> =>
  page.locator(selector).evaluateAll((roots: Element[]) =>
    roots
      .flatMap((root) => [root, ...root.querySelectorAll("*")])
      .flatMap((box) => [
        ...[...box.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
        ...["aria-label", "placeholder", "label", "data-tooltip-text"].map((name) => box.getAttribute(name) ?? ""),
      ])
      .flatMap((words) => words.match(/\b[A-Z]{3,}(\.[A-Za-z]\w+)+/g) ?? [])
      .map((key) => `raw key: ${key}`),
  );
