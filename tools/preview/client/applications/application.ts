import { type Data, deepClone, isPlain } from "../../common/objects.ts";
import { lacks } from "../../common/strict.ts";
import { closest } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../i18n.ts";
import { detachedWindows, windowIdOf } from "./browser-windows.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, type Frame, placeWindow, type Position, type WindowOptions } from "./frame.ts";

type Action = (event: Event, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface Configuration extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { windowId?: string; title?: string };
}

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

/** Hooks are named after classes, and modules that listen for these expect an older application and jQuery. */
const V1_NAMES = ["Application", "FormApplication", "DocumentSheet", "ActorSheet", "ItemSheet", "Dialog"];

export const instances = new Map<string, ApplicationV2>();

let lastId = 0;
let topLayer = 100;

export const nextLayer = (): number => ++topLayer;

/** Objects merge and arrays concatenate. */
function mergeOptions(target: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) current.push(...(value as unknown[]));
    else if (isPlain(current) && isPlain(value)) mergeOptions(current, value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static readonly RENDER_STATES = STATES;

  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Configuration;
  position: Position;
  #element: HTMLElement | null = null;
  #frame: Frame | undefined;
  #state: number = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Reflect.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return label(this.options.window.title);
  }

  /** Null until the application is rendered. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#frame?.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get window(): Partial<Frame> & { windowId?: string | undefined } {
    return { ...this.#frame, windowId: windowIdOf(this.#element) };
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  /** Renders and closes run one at a time, so awaiting one from inside another never ends. */
  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#announce("close");
    });
  }

  async submit(options?: Data): Promise<unknown> {
    const { form } = this;
    if (!form || !this.options.form.handler) throw new Error(`${this.constructor.name} has no form handler.`);
    return this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) this.position = placeWindow(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (!this.#element) throw new Error(`${this.constructor.name} is not rendered, so it cannot come to the front.`);
    if (this.hasFrame) this.#element.style.zIndex = String(nextLayer());
  }

  protected _initializeApplicationOptions(options: Data): Configuration {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const old = chain.find(({ name }) => V1_NAMES.includes(name));
    if (old) throw new Error(`A class named ${old.name} would call the hooks of Foundry's older applications.`);
    const defaults = chain.filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS")).map((cls) => cls.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce(mergeOptions, {}) as Configuration;
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  protected _canRender(_options: RenderOptions): boolean | void {}

  /** The title is set on the first render, and afterwards only when a render asks for it. */
  protected _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  protected async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  protected async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML, or use HandlebarsApplicationMixin.`);
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML, or use HandlebarsApplicationMixin.`);
  }

  protected async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = Object.assign(document.createElement(this.options.tag), { id: this.id });
    element.classList.add(...this.options.classes);
    if (this.hasFrame) this.#frame = buildFrame(element, this.options.window, (to) => this.setPosition(to));
    return element;
  }

  protected _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  protected _attachFrameListeners(): void {
    this.element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("auxclick", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  protected _tearDown(_options: Data): void {
    this.#element?.remove();
    this.#element = null;
    this.#frame = undefined;
    instances.delete(this.id);
  }

  protected async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _preClose(_options: Data): Promise<void> {}
  protected _onClose(_options: Data): void {}
  protected _onClickAction(_event: Event, _target: HTMLElement): void {}

  protected _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    await config.handler?.call(this, event, form, new FormDataExtended(form));
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  #enqueue(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);

    const element = (this.#element ??= await this._renderFrame(options));
    if (options.isFirstRender) this._attachFrameListeners();
    this._replaceHTML(result, this.#frame?.content ?? element, options);
    if (this.#frame && options.window?.title !== undefined) this.#frame.title.textContent = options.window.title;
    if (options.isFirstRender) this._insertElement(element);
    detachedWindows.get(options.window?.windowId ?? "")?.document.body.append(element);
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    if (options.isFirstRender) element.querySelector<HTMLElement>("[autofocus]")?.focus();
    this.#announce("render", element, context, options);
  }

  #announce(event: string, ...details: unknown[]): void {
    this.dispatchEvent(new Event(event));
    const chain = (this.constructor as typeof ApplicationV2).inheritanceChain();
    for (const { name } of chain) Hooks.callAll(event + name, this, ...details);
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    if (name === "close") return void this.close();
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }
}

lacks(ApplicationV2, ["classList", "minimized", "tabGroups"]);

export function closeTopWindow(): void {
  const layer = ({ element }: ApplicationV2) => Number(element.style.zIndex);
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  void windows.sort((a, b) => layer(b) - layer(a))[0]?.close({ closeKey: true });
}
