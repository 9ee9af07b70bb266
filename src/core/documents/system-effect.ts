import { isLedgerActor, type LedgerActor } from "./ledger-actor.ts";
import { recognizeStatus } from "./statuses.ts";
import { optionsOfWrite } from "./write-options.ts";

type Effect = ActiveEffect.Implementation;

/** The actor that effects are on, directly or through an Item, if this user has written them by hand. */
function affected([first]: Effect[], operation: object, user: User.Implementation): LedgerActor | undefined {
  const actor: unknown = first?.parent instanceof Item ? first.parent.actor : first?.parent;
  return user.isSelf && !optionsOfWrite(operation).syncing && isLedgerActor(actor) && !actor.pack ? actor : undefined;
}

/** Keeps an actor's data and its effects in step, whichever of them a user or a module writes to. */
export class SystemEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  /** An Item's effects count only while it is in use. */
  override get isSuppressed(): boolean {
    const item: unknown = this.parent;
    const actor: unknown = item instanceof Item && item.actor;
    return super.isSuppressed || (isLedgerActor(actor) && !actor.uses(item as Item.Implementation));
  }

  protected override async _preCreate(
    data: ActiveEffect.CreateData,
    options: ActiveEffect.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    recognizeStatus(this);
  }

  protected static override async _onCreateOperation(
    effects: ActiveEffect.Stored[],
    operation: ActiveEffect.Database.Create,
    user: User.Implementation,
  ): Promise<void> {
    await super._onCreateOperation(effects, operation, user);
    await affected(effects, operation, user)?.followEffects({ created: effects });
  }

  protected static override async _onUpdateOperation(
    effects: ActiveEffect.Stored[],
    operation: ActiveEffect.Database.Update,
    user: User.Implementation,
  ): Promise<void> {
    await super._onUpdateOperation(effects, operation, user);
    await affected(effects, operation, user)?.followEffects({});
  }

  protected static override async _onDeleteOperation(
    effects: ActiveEffect.Stored[],
    operation: ActiveEffect.Database.Delete,
    user: User.Implementation,
  ): Promise<void> {
    await super._onDeleteOperation(effects, operation, user);
    await affected(effects, operation, user)?.followEffects({ deleted: effects });
  }
}
