/** v14's detached browser windows, by their ids. */
export const detachedWindows = new Map<string, Window>();

export function windowIdOf(element: HTMLElement | null): string | undefined {
  return [...detachedWindows].find(([, { document }]) => document === element?.ownerDocument)?.[0];
}
