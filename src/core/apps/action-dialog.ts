import { type Action, actionAt, gameOf, type Heading, type Opening, type PreparedAction } from "../documents/action.ts";
import { perform, prepareAction } from "../documents/perform.ts";
import { enqueue } from "../documents/queue.ts";
import { translate } from "../language.ts";
import { reporting } from "../reporting.ts";
import type { Field } from "../rules/field.ts";
import { FormBuilder, type FormValues } from "../rules/form-builder.ts";
import { attempted, Refusal, text } from "../rules/text.ts";
import { fieldContext } from "./fields.ts";
import { focusOn, markFocus } from "./focus.ts";
import { besideOrigin } from "./origin.ts";
import { SystemApplication } from "./system-application.ts";
import { iconContext } from "./templates.ts";

/**
 * An action's dialog: its form, beside a forecast that follows every change. A game's subclass has the parts `form` and
 * `forecast`. An actor has one such dialog open at a time.
 */
export abstract class ActionDialog<
  Subject extends Actor.Implementation | undefined,
  Options extends object,
  Prepared extends PreparedAction,
> extends SystemApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    form: {
      handler(this: AnyDialog): Promise<void> {
        return reporting(() => this.confirm());
      },
    },
    actions: {
      preset(this: AnyDialog, _event: Event, { dataset: { name = "", value = "" } }: HTMLElement): void {
        this.setValue(name, value);
        void this.render();
      },
    },
  };

  /** What the user has typed and picked, by the name of its field. */
  protected readonly values: FormValues = {};

  private readonly loaded = new Map<string, Promise<unknown>>();
  private confirmed = false;
  private targetHook = 0;
  private closed: Opening["closed"];

  /** Takes the keyboard back to the sheet, card or link that opened the dialog. */
  private readonly returnFocus = markFocus(
    document.activeElement?.closest<HTMLElement>(".application, .message-content") ?? document.body,
  );

  constructor(
    protected readonly action: Action,
    protected readonly actor: Subject,
    /** The options that the click which opened the dialog has settled already. */
    protected readonly preset: Partial<Options>,
  ) {
    super();
  }

  /** Adds the fields that all of the game's actions share, and returns every option. `own` are the action's. */
  protected abstract askShared(form: FormBuilder, own: Partial<Options>): Options | Promise<Options>;

  /** The context of the forecast, and whatever else the game's templates show. */
  protected abstract forecast(prepared: Prepared | Refusal, options: Options): object | Promise<object>;

  protected get heading(): Heading {
    const { action, actor, preset } = this;
    const { name, rule, icon } = action;
    return { title: text(name), rule: rule ? text(rule) : "", icon, ...action.heading?.(actor, preset) };
  }

  override get title(): string {
    const { actor, heading } = this;
    return translate(actor ? text("DFS.Card.addressed", { who: actor.tableName, what: heading.title }) : heading.title);
  }

  async open({ skip, closed }: Opening): Promise<void> {
    if (skip && !this.action.alwaysAsks) return this.confirm();
    this.closed = closed;
    const place = besideOrigin();
    await enqueue("dialogs", async () => {
      for (const app of Object.values(this.actor?.apps ?? {})) if (app instanceof ActionDialog) await app.close();
      await this.render({ force: true, ...place });
    });
  }

  /** What the action would do with some options, or why it cannot be taken. */
  protected prepare(options: Partial<Options>): Promise<Prepared | Refusal> {
    return attempted(prepareAction(this.action, this.actor, options) as Promise<Prepared>);
  }

  /** The action's own fields, and the options that some values of them stand for. */
  protected async askOwn(values: FormValues): Promise<{ form: FormBuilder; own: Partial<Options> }> {
    const form = new FormBuilder(values, this.loaded);
    return { form, own: (await this.action.form?.(form, this.actor, this.preset)) ?? {} };
  }

  protected setValue(name: string, value: string | boolean): void {
    this.values[name] = value;
  }

  protected override async _prepareContext(): Promise<object> {
    const { title, rule, icon } = this.heading;
    const { fields, options } = await this.readForm();
    const prepared = await this.prepare(options);
    return {
      heading: translate(title),
      rule: translate(rule),
      icon: iconContext(icon),
      fields: fields.map((field) => fieldContext(field, this.id)),
      refusal: prepared instanceof Refusal && prepared.message,
      ...(await this.forecast(prepared, options)),
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.actor) this.actor.apps[this.id] = this;
    this.targetHook = Hooks.on("targetToken", () => void this.render());
    this.element.addEventListener("input", (event) => {
      const { name, type, value, checked } = event.target as HTMLInputElement;
      this.setValue(name, type === "checkbox" ? checked : value);
      // Redrawing the box that is being typed in would move its caret.
      void this.render(type === "text" || type === "number" ? { parts: ["forecast"] } : {});
    });
  }

  protected override async _onRender(context: never, options: { isFirstRender?: boolean }): Promise<void> {
    await super._onRender(context, options);
    if (options.isFirstRender) focusOn(this.element, "roll");
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    delete this.actor?.apps[this.id];
    Hooks.off("targetToken", this.targetHook);
    if (document.activeElement === document.body) this.returnFocus();
    this.closed?.(this.confirmed);
  }

  private async readForm(): Promise<{ fields: Field[]; options: Options }> {
    const { form, own } = await this.askOwn(this.values);
    return { options: await this.askShared(form, own), fields: form.fields };
  }

  /** A refusal leaves the dialog open. */
  private async confirm(): Promise<void> {
    const { options } = await this.readForm();
    await prepareAction(this.action, this.actor, options);
    if (this.confirmed) return;
    this.confirmed = true;
    await Promise.all([this.rendered && this.close(), perform(this.action.id, this.actor, options)]);
  }
}

type AnyDialog = ActionDialog<undefined, object, PreparedAction>;

/** Opens an action's dialog, with some options filled in. */
export function openAction(
  id: string,
  actor: Actor.Implementation | undefined,
  preset: object = {},
  opening: Opening = {},
): Promise<void> {
  const action = actionAt(id);
  return gameOf(action).openDialog(action, actor, preset, opening);
}
