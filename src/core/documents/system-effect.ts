import { applyEarly, isOverdue } from "../effect-versions.ts";
import { affectedModelOf } from "../models/affected-model.ts";
import { isLedgerActor, type LedgerActor } from "./ledger-actor.ts";
import { recognizeStatus } from "./statuses.ts";
import { mayReadNumbers } from "./users.ts";
import { optionsOfWrite } from "./write-options.ts";

type Effect = ActiveEffect.Implementation;

/** The actor that an effect is on, directly or through an Item. */
function actorOf(effect: Pick<Effect, "parent"> | undefined): Actor.Implementation | null | undefined {
  return effect?.parent instanceof Item ? effect.parent.actor : effect?.parent;
}

/** The actor of some effects, if this user has written them by hand. */
function affected([first]: Effect[], operation: object, user: User.Implementation): LedgerActor | undefined {
  const actor: unknown = actorOf(first);
  return user.isSelf && !optionsOfWrite(operation).syncing && isLedgerActor(actor) && !actor.pack ? actor : undefined;
}

/** Keeps an actor's data and its effects in step, whichever of them a user or a module writes to. */
export class SystemEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  /** An Item's effects count only while it is in use. */
  override get isSuppressed(): boolean {
    const item: unknown = this.parent;
    const actor: unknown = item instanceof Item && item.actor;
    return super.isSuppressed || isOverdue(this) || (isLedgerActor(actor) && !actor.uses(item as Item.Implementation));
  }

  /** Capacity, maximums and dice are derived from the system's numbers, so no change to those can come later. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const keys = affectedModelOf(actorOf(this))?.effectKeys ?? {};
    applyEarly(this, (key) => key.replace("system.", "") in keys);
  }

  /** Foundry would float the name of an opponent's effect over its token for everyone. A status is there to be seen. */
  protected override _displayScrollingStatus(enabled: boolean): void {
    const actor = actorOf(this);
    if (this.statuses.size > 0 || !actor || mayReadNumbers(actor)) super._displayScrollingStatus(enabled);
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
