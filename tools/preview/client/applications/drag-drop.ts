interface Configuration {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragover" | "drop", (event: DragEvent) => unknown>>;
}

export class DragDrop {
  constructor(readonly config: Configuration = {}) {}

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  /** Binding again replaces the handlers. Without a drop selector, the whole element takes drops. */
  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.config;
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? html.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    const whole = !dropSelector || html.matches(dropSelector);
    for (const element of whole ? [html] : html.querySelectorAll<HTMLElement>(dropSelector)) {
      element.ondragover = (event) => {
        if (!canDrop) return;
        event.preventDefault();
        callbacks.dragover?.(event);
      };
      element.ondrop = (event) => {
        event.preventDefault();
        if (canDrop) callbacks.drop?.(event);
      };
    }
    return this;
  }
}

/** What a sheet that drags and drops by itself has. */
export interface DropSheet {
  element: HTMLElement;
  _canDragStart(selector?: string | null): boolean;
  _canDragDrop(selector?: string | null): boolean;
  _onDragStart(event: DragEvent): unknown;
  _onDragOver(event: DragEvent): unknown;
  _onDrop(event: DragEvent): unknown;
}

export function bindSheet(sheet: DropSheet): void {
  new DragDrop({
    dragSelector: ".draggable",
    permissions: { dragstart: sheet._canDragStart.bind(sheet), drop: sheet._canDragDrop.bind(sheet) },
    callbacks: {
      dragstart: sheet._onDragStart.bind(sheet),
      dragover: sheet._onDragOver.bind(sheet),
      drop: sheet._onDrop.bind(sheet),
    },
  }).bind(sheet.element);
}
