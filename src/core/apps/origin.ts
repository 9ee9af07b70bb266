/* A dialog opens in the browser window that the user is working in, which on v14 can be a detached sheet's. */

import { inWindowOf } from "../versions.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

let origin: WeakRef<Application> | undefined;

/** With an application, notes each use of it. Without one, any use of the main window forgets the last. */
export function watchOrigin(app?: Application): void {
  for (const type of ["pointerdown", "keydown"]) {
    (app?.element ?? document).addEventListener(type, () => (origin = app && new WeakRef(app)), { capture: true });
  }
}

/** The render options for a dialog that the last click or key has asked for. */
export function besideOrigin(): object {
  const app = origin?.deref();
  return app?.rendered && app.element.ownerDocument !== document ? inWindowOf(app) : {};
}
