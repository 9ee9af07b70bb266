import type { Schema } from "../../common/container-fields.ts";
import { requireGeneration } from "../../common/generation.ts";
import { type Data, getProperty } from "../../common/objects.ts";
import { clamp } from "../../common/primitives.ts";
import { lacks } from "../../common/strict.ts";
import type { Verdict } from "../../common/type-data-model.ts";
import { mergeObject } from "../../common/utils.ts";
import { address } from "../address.ts";
import { CONFIG, configOf } from "../config.ts";
import { session, worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { ActiveEffect } from "./active-effect.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { directoryFields, EmbeddedCollectionField, image, subTypes, typedFields } from "./fields.ts";
import type { Item } from "./item.ts";
import type { Scene } from "./scene.ts";
import { prototypeTokenField } from "./token-fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const DEFAULT_ICON = "icons/svg/mystery-man.svg";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_ICON;

  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...typedFields("Actor"),
      img: image((source: Data) => (this.implementation as typeof Actor).getDefaultArtwork(source).img),
      prototypeToken: prototypeTokenField(),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: DEFAULT_ICON, texture: { src: DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(subTypes("Item").map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens({ scenes, linked = false }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    const searched = scenes ? [scenes].flat() : worldCollection<Scene>("Scene").contents;
    if (this.token) return !scenes || searched.some((scene) => scene === this.token?.parent) ? [this.token] : [];
    return searched.flatMap(({ tokens }) =>
      tokens.filter(({ actorId, actorLink }) => actorId === this.id && (actorLink || !linked)),
    );
  }

  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const tokens = this.getDependentTokens({ scenes: session.viewed ?? [], linked });
    return tokens.map((token) => (asDocuments ? token : token.object));
  }

  async getTokenDocument(changes: Data = {}, context: Data = {}): Promise<Document> {
    const data: Data = { ...(this.toObject().prototypeToken as Data), actorId: this.id };
    if (data.appendNumber && !data.actorLink) {
      const numbered = (number: number): string => {
        const name = `${String(data.name)} (${number})`;
        return session.viewed?.tokens.getName(name) ? numbered(number + 1) : name;
      };
      data.name = numbered(1);
    }
    return new (configOf("Token").documentClass)(mergeObject(data, changes), context);
  }

  override prepareData(): void {
    super.prepareData();
    if (address.core === 14) this.applyActiveEffects("final");
  }

  /** On v14 an override that skips this leaves the actor unprepared. */
  override prepareBaseData(): void {
    if (address.core === 14) clearEffects(this);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(address.core === 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    if (phase === undefined) requireGeneration(13, "Actor#applyActiveEffects without a phase");
    if (!this.statuses) throw new Error("An override of Actor#prepareBaseData must call super.");
    for (const effect of this.appliedEffects) for (const status of effect.statuses) this.statuses.add(status);
    ActiveEffect._applyAll(this, phase);
  }

  async toggleStatusEffect(id: string, { active }: { active?: boolean } = {}): Promise<Document | boolean | undefined> {
    const status = CONFIG.statusEffects.find((each) => each.id === id);
    if (!status) throw new Error(`"${id}" is not in CONFIG.statusEffects.`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (existing.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map((effect) => effect.id),
        );
      return active === true;
    }
    if (active === false) return undefined;
    const effect = await (ActiveEffect.implementation as typeof ActiveEffect).fromStatusEffect(id);
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], { keepId: true }))[0];
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const next = isDelta ? Number(getProperty(this, path)) + value : value;
    const updates = { [path]: isBar ? clamp(next, 0, Number(getProperty(this.system, `${attribute}.max`))) : next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken as { name: string; texture: { src: string | null } };
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src: texture.src ?? this.img } } });
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const { apps } of this.items) for (const app of Object.values(apps)) void app.close();
  }

  protected override _initialize(): void {
    if (address.core === 13) clearEffects(this);
    else Reflect.deleteProperty(this, "statuses");
    super._initialize();
  }
}

lacks(Actor, ["inCombat", "thumbnail"]);

function clearEffects(actor: Actor): void {
  actor.statuses = new Set();
  actor.overrides = {};
}
