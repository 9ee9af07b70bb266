import { isLedgerActor } from "../documents/ledger-actor.ts";
import { translate } from "../language.ts";
import { affectedModelOf, type EffectKeys } from "../models/affected-model.ts";
import { isNewer } from "../models/formats.ts";
import { clickActions } from "../reporting.ts";
import type { GiftRecord } from "../rules/gifts.ts";
import { text } from "../rules/text.ts";
import { openButton } from "./action-buttons.ts";
import { ActionDialog } from "./action-dialog.ts";
import { EFFECT_ACTIONS, effectsContext } from "./effect-list.ts";
import { STANCE_ACTIONS, stanceContext } from "./stance.ts";
import { SUCCESSION_ACTIONS, successionContext } from "./succession.ts";
import { SystemApplication } from "./system-application.ts";
import { type EditorContext, enrich, type Identity } from "./templates.ts";
import { moneyContext, TRADE_ACTIONS } from "./trading.ts";

const LIMITED_SIZE = { width: 340, height: "auto" };

type BaseContext = foundry.applications.sheets.ActorSheetV2.RenderContext;

interface ActorSheetContext extends BaseContext, Identity {
  isGM?: boolean;
  stance?: object | undefined;
  money?: ReturnType<typeof moneyContext> | false;
  succession?: object | undefined;
  notes?: EditorContext;
  activeEffects?: ReturnType<typeof effectsContext>;
}

/** The base of every actor sheet. A limited viewer's context holds the name and portrait, and nothing else. */
export abstract class SystemActorSheet<Subject extends Actor.Implementation> extends SystemApplication(
  foundry.applications.sheets.ActorSheetV2,
) {
  static override DEFAULT_OPTIONS: object = {
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...EFFECT_ACTIONS,
      ...STANCE_ACTIONS,
      ...TRADE_ACTIONS,
      ...SUCCESSION_ACTIONS,
      ...clickActions<{ actor: Actor.Implementation }>({
        perform: ({ actor }, button, event) => openButton(actor, button, event),
      }),
    },
  };

  /** A window keeps its size when it closes, so it is resized whenever the viewer's permission has changed. */
  private sizedAsLimited = false;

  override get actor(): Subject {
    return this.document as Subject;
  }

  override get isEditable(): boolean {
    return super.isEditable && !isNewer(this.actor);
  }

  /** Foundry names only the type, which calls an innkeeper a foe, and the actor, which all its unlinked tokens share. */
  override get title(): string {
    const { isToken, knownName: who, name, stance = "opponent" } = this.actor;
    const title =
      stance === "opponent"
        ? super.title
        : text("DFS.Card.addressed", { who: text(`DFS.Stance.${stance}.name`), what: name });
    return translate(isToken && who !== name ? text("DFS.Name.ofToken", { title, name: who }) : title);
  }

  get effectKeys(): EffectKeys {
    return affectedModelOf(this.actor)?.effectKeys ?? {};
  }

  /** The rest of the context, for those who may see it. */
  protected abstract details(): object | Promise<object>;

  protected override _configureRenderOptions(options: { position?: object; window?: object }): void {
    const { limited, stance } = this.actor;
    if (stance) options.window = { ...options.window, title: this.title };
    const { width, height } = limited ? LIMITED_SIZE : this.options.position;
    if (limited !== this.sizedAsLimited) options.position = { width, height, ...options.position };
    this.sizedAsLimited = limited;
    super._configureRenderOptions(options);
  }

  /** A card may have changed a number since it was drawn, so only the one that the user has just edited is sent. */
  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): object {
    for (const box of form.querySelectorAll<HTMLInputElement>("input[type=number]"))
      if (box !== event?.target) delete formData.object[box.name];
    return super._processFormData(event, form, formData);
  }

  /** A gift can be dropped on a sheet that the giver cannot edit. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.actor.pack;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    // The second press of a double click raises the sheet over the dialog that the first has opened.
    this.element.addEventListener("dblclick", ({ target }) => {
      if (!(target as HTMLElement).closest("[data-action=perform]")) return;
      for (const app of Object.values(this.actor.apps)) if (app instanceof ActionDialog) app.bringToFront();
    });
  }

  protected override async _prepareContext(options: never): Promise<ActorSheetContext> {
    const { actor, isEditable: editable, id } = this;
    const identity = {
      ...(await super._prepareContext(options)),
      id,
      name: actor._source.name,
      img: actor._source.img,
      editable,
    };
    if (actor.limited) return { ...identity, limited: true };
    const { notes = "" } = actor._source.system as { notes?: string };
    const editor = { name: "system.notes", value: notes, html: await enrich(notes, actor), uuid: actor.uuid, editable };
    return {
      ...identity,
      isGM: game.user.isGM,
      stance: stanceContext(this),
      money: isLedgerActor(actor) && moneyContext(actor),
      succession: successionContext(this),
      notes: editor,
      activeEffects: effectsContext(this),
      ...(await this.details()),
    };
  }
}

/** A sheet lists its actor's gifts until they are taken, which changes only their receiver. */
export function keepGiftsCurrent(): void {
  Hooks.on("updateActor", ({ uuid }) => {
    for (const app of foundry.applications.instances.values()) {
      const giver: unknown = app instanceof SystemActorSheet && app.document;
      const gifts = isLedgerActor(giver) && giver.visible ? giver.ledgerModel.activeRecords<GiftRecord>("gifts") : {};
      if (Object.values(gifts).some(({ to }) => to === uuid)) void app.render();
    }
  });
}
