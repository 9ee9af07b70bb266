import { translate } from "../language.ts";
import { clipped, UNSEEN } from "../rules/names.ts";
import type { Stance } from "../rules/stance.ts";
import { Refusal } from "../rules/text.ts";
import { tokenPicture } from "../rules/token-pictures.ts";
import { type CreateDialogArguments, offering } from "./offered-types.ts";
import { perform } from "./perform.ts";
import { handFollower, setStance, stanceOf, takeBackFollower } from "./stance.ts";
import { followPortrait } from "./token-pictures.ts";
import { isPlaced, numberedName, tokensOf } from "./tokens.ts";
import { optionsOfWrite } from "./write-options.ts";

/** Not a field, because Foundry prepares an actor before its class fields exist. */
const caches = new WeakMap<object, Map<string, unknown>>();

const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
const ANY_TOKEN = { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER, lockRotation: true };

export const PLAYERS_TOKEN = { ...ANY_TOKEN, actorLink: true, disposition: FRIENDLY, "sight.enabled": true };
export const OPPONENTS_TOKEN = { ...ANY_TOKEN, actorLink: false, disposition: HOSTILE, appendNumber: true };

export type ActorClass = Pick<typeof SystemActor, "icon" | "tokenDefaults" | "portraits"> & {
  prototype: object;
} & (new (...args: never) => object);

/** The base of every actor. An actor of a type from a module is just this. */
export class SystemActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** The portrait of a new actor of this type. */
  static icon = "";

  /** The default portrait for each stance. Only a type that has these has a stance. */
  static portraits?: Record<Stance, string>;

  /** What a new actor's token starts with, where its own data does not say. */
  static tokenDefaults: Record<string, unknown> = {};

  static override createDialog(...[data, operation, options, ...more]: CreateDialogArguments): Promise<never> {
    return super.createDialog(data, operation, offering(this, options), ...(more as [])) as Promise<never>;
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const { icon: img, tokenDefaults } = CONFIG.DFS.actorClasses[data?.type ?? ""] ?? {};
    if (!img) return super.getDefaultArtwork(data);
    return { img, texture: { src: tokenPicture(img, Number(tokenDefaults?.disposition)) } };
  }

  /** The tokens on the viewed scene that stand for this very actor. */
  get tokens(): TokenDocument.Implementation[] {
    return this.token ? [this.token] : this.getActiveTokens(true, true).filter(isPlaced);
  }

  /** The same, on every scene. */
  get allTokens(): TokenDocument.Implementation[] {
    return this.token ? [this.token] : this.getDependentTokens().filter((token) => token.actorLink && isPlaced(token));
  }

  /** The unlinked tokens, on any scene, that inherit from this actor. */
  get unlinkedTokens(): TokenDocument.Implementation[] {
    return this.isToken ? [] : this.getDependentTokens().filter((token) => !token.actorLink && isPlaced(token));
  }

  /** It has tokens, all of them hidden, and no player owns it. */
  get isUnseen(): boolean {
    const tokens = tokensOf(this as Actor.Implementation);
    return tokens.length > 0 && tokens.every(({ hidden }) => hidden) && !this.hasPlayerOwner;
  }

  /** The name that players may read, and so the only one that a card may store. It is that of a token they can see. */
  get cardName(): string {
    if (this.isUnseen) return UNSEEN;
    const shown = tokensOf(this as Actor.Implementation).find(({ hidden }) => !hidden);
    return shown && !this.isToken && !this.hasPlayerOwner ? clipped(shown.name) : this.tableName;
  }

  /** Its own token's name is the one the table knows. An actor without one goes by its name in the sidebar. */
  get tableName(): string {
    if (this.token) return numberedName(this.token);
    return clipped((tokensOf(this as Actor.Implementation).find(({ actorLink }) => actorLink) ?? this).name);
  }

  /** The name that this user may read, for a dialog or a list. */
  get knownName(): string {
    return this.isOwner ? this.tableName : translate(this.cardName);
  }

  /** What a foe or a creature is to the party. */
  get stance(): Stance | undefined {
    return stanceOf(this as Actor.Implementation);
  }

  setStance(stance: string): Promise<void> {
    return setStance(this as Actor.Implementation, stance);
  }

  handTo(user: User.Implementation): Promise<Actor.Implementation> {
    return handFollower(this as Actor.Implementation, user);
  }

  takeBackFrom(user: User.Implementation): Promise<void> {
    return takeBackFollower(this as Actor.Implementation, user);
  }

  override prepareData(): void {
    caches.delete(this);
    super.prepareData();
    caches.set(this, new Map());
  }

  /** Keeps what was read from the actor's data and Items until those change. Every card on screen asks for it. */
  cached<T>(name: string, read: () => T): T {
    const kept = caches.get(this);
    if (!kept) return read();
    if (!kept.has(name)) kept.set(name, read());
    return kept.get(name) as T;
  }

  /** Whether this user may change it only through cards, even if they own it. */
  get isLocked(): boolean {
    return false;
  }

  requireOwner(): void {
    if (!this.isOwner) throw new Refusal("DFS.Error.notOwner", { name: this.cardName });
  }

  /** Takes one of the actions in `CONFIG.DFS.actions`, with no dialog, and resolves to its card. */
  perform(id: string, options: object = {}): Promise<ChatMessage.Implementation> {
    return perform(id, this as Actor.Implementation, options);
  }

  /** Runs on the requesting client before Items are created here. It may edit their source, or refuse them. */
  itemsArriving(_items: Item.Implementation[]): boolean {
    return true;
  }

  /** Runs on the requesting client once Items have been created here. */
  async itemsArrived(_items: Item.Implementation[], _options: object): Promise<void> {}

  /** Runs on the requesting client once Items here have been updated. */
  async itemsChanged(_items: Item.Implementation[]): Promise<void> {}

  /** Runs on the requesting client once Items have been deleted from here. */
  async itemsDeleted(_items: Item.Implementation[]): Promise<void> {}

  /** Makes its stored numbers, Items, statuses and effects show the actor's data. */
  async sync(): Promise<void> {}

  /** Its unlinked tokens inherit from it, so they can fall out of step too. */
  async syncAll(): Promise<void> {
    await this.sync();
    for (const { actor } of this.unlinkedTokens) await actor?.sync();
  }

  protected static override async _onUpdateOperation(
    actors: Actor.Stored[],
    operation: Actor.Database.Update,
    user: User.Implementation,
  ): Promise<void> {
    await super._onUpdateOperation(actors, operation, user);
    if (user.isSelf && !optionsOfWrite(operation).syncing) for (const actor of actors) await actor.syncAll();
  }

  protected static override async _onCreateOperation(
    actors: Actor.Stored[],
    operation: Actor.Database.Create,
    user: User.Implementation,
  ): Promise<void> {
    await super._onCreateOperation(actors, operation, user);
    for (const actor of actors) if (user.isSelf && actor.isOwner && !actor.pack) await actor.sync();
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const defaults = Object.entries(CONFIG.DFS.actorClasses[this.type]?.tokenDefaults ?? {})
      .map(([path, value]) => [`prototypeToken.${path}`, value] as const)
      .filter(([path]) => !foundry.utils.hasProperty(data, path));
    this.updateSource(foundry.utils.expandObject(Object.fromEntries(defaults)));
    if (
      this.type in CONFIG.DFS.actorClasses &&
      this.img &&
      !foundry.utils.hasProperty(data, "prototypeToken.texture.src")
    )
      this.updateSource({
        prototypeToken: { texture: { src: tokenPicture(this.img, this.prototypeToken.disposition) } },
      });
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!this.isToken) followPortrait(this as Actor.Implementation, changes);
    return super._preUpdate(changes, options, user);
  }
}

/**
 * A module may put its own subclass of `ActorByType` in its place. That class then goes between a type's class and
 * their common base, so that an actor has the methods of both, and every `super` call still arrives.
 */
function insertBelow(own: object, subclass: object): void {
  const parent = Reflect.getPrototypeOf(own);
  if (!parent || parent === subclass) return;
  if (Object.prototype.isPrototypeOf.call(parent, subclass)) Reflect.setPrototypeOf(own, subclass);
  else insertBelow(parent, subclass);
}

/** What Foundry constructs: the class that is registered for the actor's type. */
export const ActorByType = new Proxy(SystemActor, {
  construct(base, args: [data?: { type?: string }], wanted: typeof SystemActor): object {
    const own = CONFIG.DFS.actorClasses[args[0]?.type ?? ""];
    if (own && wanted === CONFIG.Actor.documentClass) insertBelow(own.prototype, wanted.prototype);
    return Reflect.construct(own ?? base, args, own ?? wanted) as object;
  },
});
