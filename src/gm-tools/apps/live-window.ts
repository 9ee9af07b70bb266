import { SystemApplication } from "../../core/apps/system-application.ts";

type DocumentName =
  "Actor" | "Item" | "ActiveEffect" | "Combat" | "Combatant" | "User" | "JournalEntry" | "Scene" | "Token" | "Setting";
export type RedrawHook =
  `${"create" | "update" | "delete"}${DocumentName}` | "userConnected" | "canvasReady" | "controlToken" | "targetToken";

export function changesTo(...documentNames: DocumentName[]): RedrawHook[] {
  return documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const);
}

/** A window that redraws itself after some hooks, once for each burst of them. */
export abstract class LiveWindow extends SystemApplication(foundry.applications.api.ApplicationV2) {
  protected abstract readonly hooks: RedrawHook[];

  private timer = 0;

  private readonly redraw = (): void => {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.render(), 30);
  };

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    for (const hook of this.hooks) Hooks.on(hook, this.redraw);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    for (const hook of this.hooks) Hooks.off(hook, this.redraw);
  }
}
