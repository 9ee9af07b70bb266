import { Refusal } from "../../core/rules/text.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import type { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import type { Foe } from "../../dark-fantasy/documents/foe.ts";
import type { Creature } from "../../sorcery/documents/creature.ts";
import type { Sorcerer } from "../../sorcery/documents/sorcerer.ts";
import { present, Skip, within } from "./assertions.ts";
import { checkFlags } from "./leftovers.ts";

interface Actors {
  adventurer: Adventurer;
  foe: Foe;
  sorcerer: Sorcerer;
  creature: Creature;
}

interface Window {
  element: HTMLElement;
  render(options: { force: boolean }): Promise<unknown>;
  close(options: { animate: boolean }): Promise<unknown>;
}

/** Resolves to nothing, or to the answer if the step asks what Foundry does. It fails by throwing. */
export type CheckStep = (check: CheckContext) => Promise<boolean | void>;

type Listen = (hook: string, listener: (...args: never[]) => void) => number;

/** What one step works with. Everything that it makes is flagged, and its actors' cards reach this user alone. */
export class CheckContext {
  readonly name = game.i18n.localize("CHECK.title");

  private readonly actorIds = new Set<string | null>();

  private readonly hooks: [hook: string, id: number][] = [];

  private readonly windows: Pick<Window, "close">[] = [];

  constructor() {
    this.listen("preCreateChatMessage", (message: ChatMessage.Implementation) => {
      if (!this.actorIds.has(message.speaker.actor)) return;
      message.updateSource({ whisper: [game.user.id], blind: false, sound: null, flags: checkFlags() });
    });
    // A user who types in their dice is not asked for these.
    this.listen(`${SYSTEM_ID}.preRoll`, ({ id }: Actor.Implementation, rolls: Roll[]) => {
      for (const roll of this.actorIds.has(id) ? rolls : []) {
        Object.assign(roll, { evaluate: roll.evaluate.bind(roll, { allowInteractive: false }) });
      }
    });
  }

  /** Listens until the step ends. */
  listen(hook: string, listener: (...args: never[]) => void): void {
    this.hooks.push([hook, (Hooks.on.bind(Hooks) as Listen)(hook, listener)]);
  }

  async actor<Type extends keyof Actors>(type: Type, system: object = {}): Promise<Actors[Type]> {
    const data = { name: this.name, type, system, flags: checkFlags() };
    const actor: Actor.Implementation = present(
      await Actor.implementation.create(data as Actor.CreateData),
      "Actor.create",
    );
    this.actorIds.add(actor.id);
    return actor as Actors[Type];
  }

  /** Foundry's own update, for changes that the type definitions do not know. */
  async update(actor: Actor.Implementation, changes: object): Promise<void> {
    await actor.update(changes);
  }

  async item(actor: Actor.Implementation, data: object): Promise<Item.Implementation> {
    const source = { name: this.name, ...data } as Item.CreateData;
    const created = await actor.createEmbeddedDocuments("Item", [source], { keepId: true });
    return present(created?.[0], "Item.create");
  }

  /** Unlinked tokens, three squares apart, on a scene that nobody is shown. */
  async tokens(actor: Actor.Implementation, count = 1): Promise<TokenDocument.Implementation[]> {
    // Foundry activates a new scene if no other is active (foundryvtt/foundryvtt#12630).
    if (!game.scenes.active) throw new Skip("CHECK.Why.noScene");
    const data = { name: this.name, active: false, navigation: false, flags: checkFlags() };
    const scene = present(await Scene.implementation.create(data), "Scene.create");
    const sources = Array.from({ length: count }, (_, index) => {
      return { name: this.name, actorId: actor.id, actorLink: false, x: 3 * index * scene.grid.size, y: 0 };
    });
    return present(await scene.createEmbeddedDocuments("Token", sources), "Token.create");
  }

  async whisper(data: object, options: object = {}): Promise<ChatMessage.Implementation> {
    const source = { content: this.name, sound: null, whisper: [game.user.id], ...data, flags: checkFlags() };
    return present(await ChatMessage.implementation.create(source, options), "ChatMessage.create");
  }

  /** Opens a window, and refuses one that is empty or shows a language key. */
  async show(window: Window): Promise<HTMLElement> {
    await this.adopt(window).render({ force: true });
    requireWords(within(present(window.element, "render"), ".window-content:has(*)"));
    return window.element;
  }

  /** Has a window closed when the step ends. */
  adopt<Adopted extends Pick<Window, "close">>(window: Adopted): Adopted {
    this.windows.push(window);
    return window;
  }

  async closeWindows(): Promise<void> {
    await Promise.allSettled(this.windows.splice(0).map((window) => window.close({ animate: false })));
  }

  stopListening(): void {
    for (const [hook, id] of this.hooks.splice(0)) Hooks.off(hook as "init", id);
  }
}

/** Foundry shows the key of a translation that it lacks. */
export function requireWords(element: Element): void {
  const [key] = /\b[A-Z]{3,}\.[A-Za-z]\w*\.[\w.]+/.exec(element.textContent) ?? [];
  if (key) throw new Refusal("CHECK.Why.missing", { what: key });
}
