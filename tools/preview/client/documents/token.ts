import { DOCUMENT_OWNERSHIP_LEVELS, TOKEN_DISPOSITIONS } from "../../common/constants.ts";
import { ObjectField, type Schema } from "../../common/container-fields.ts";
import { DataModel } from "../../common/data-model.ts";
import { type Data, getProperty, isObject } from "../../common/objects.ts";
import type { Source } from "../../common/protocol.ts";
import { BooleanField, DocumentIdField, NumberField } from "../../common/scalar-fields.ts";
import { applyDelta } from "../../common/store.ts";
import { lacks, strict } from "../../common/strict.ts";
import { configOf } from "../config.ts";
import { announce, game, session } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { baseFields, integer } from "./fields.ts";
import type { Point } from "./grid.ts";
import { barriers, reach } from "./rays.ts";
import type { Scene } from "./scene.ts";
import { type Light, tokenFields } from "./token-fields.ts";
import type { User } from "./user.ts";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const objects = new WeakMap<TokenDocument, Token>();
const syntheticActors = new WeakMap<TokenDocument, Actor>();

/** Stands in for a token on the canvas. */
export class Token {
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  /** Whether a wall lies across a straight move. An open door, and a wall that does not block movement, are passed. */
  checkCollision(to: Point, { origin = this.center } = {}): boolean {
    return reach(origin, to, barriers(this.document.parent?.walls.contents ?? [], "move")) < 1;
  }

  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get controlled(): boolean {
    return session.controlled.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    for (const other of releaseOthers ? session.controlled : []) if (other !== this) other.release();
    if (this.document.isOwner && !this.controlled) {
      session.controlled.add(this);
      Hooks.callAll("controlToken", this, true);
      announce("Scene");
    }
    return this.controlled;
  }

  release(): void {
    if (!session.controlled.delete(this)) return;
    Hooks.callAll("controlToken", this, false);
    announce("Scene");
  }

  /** Internal: the token leaves the canvas. */
  _letGo(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    for (const other of releaseOthers ? game.user.targets : []) {
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    game.user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
    announce("Scene");
  }
}

export class TokenDocument extends Document {
  static override documentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare disposition: number;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare sight: { enabled: boolean; range: number | null };
  declare light: Light;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...tokenFields(),
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
      hidden: new BooleanField(),
      x: integer(),
      y: integer(),
      elevation: new NumberField({ required: true, nullable: false, initial: 0 }),
    };
  }

  /** Only the viewed scene's tokens are on the canvas. */
  get object(): Token | null {
    if (!this.parent?.isView) return null;
    const object = objects.get(this) ?? strict("Token", new Token(this));
    objects.set(this, object);
    return object;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get isSecret(): boolean {
    return this.disposition === TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    const { documentClass } = configOf("Actor");
    if (!syntheticActors.has(this)) session.counts.tokenActors++;
    const actor = syntheticActors.get(this) ?? new documentClass(actorSource(this), { parent: this, shared: true });
    syntheticActors.set(this, actor as Actor);
    return actor as Actor;
  }

  override getEmbeddedDocument(name: string, id: string): Document | undefined {
    if (name !== "Actor" || this.actorLink) throw new Error(`Token "${this.id}" has no ${name} of its own.`);
    return this.actor?.id === id ? this.actor : undefined;
  }

  override getUserLevel(user?: User): number {
    return this.baseActor?.getUserLevel(user) ?? DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  getSnappedPosition({ x = this.x, y = this.y, elevation = this.elevation }: Partial<Point> = {}): Point {
    const size = this.parent?.grid.size ?? 100;
    return { x: Math.round(x / size) * size, y: Math.round(y / size) * size, elevation };
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation }: Partial<Point> = {}): Point {
    const { width, height } = this;
    const size = this.parent?.grid.size ?? 100;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  /** A bar is editable only if its value is a stored number, not a derived one. */
  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? (getProperty(this, `${barName}.attribute`) as string | null);
    const system = this.actor?.system;
    if (!attribute || !system) return null;
    const data = getProperty(system, attribute);
    const isStored = (path: string) =>
      !(system instanceof DataModel) || system.schema.getField(path) instanceof NumberField;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: isStored(attribute) };
    if (!isObject(data) || !("value" in data && "max" in data)) return null;
    const editable = isStored(`${attribute}.value`);
    return { type: "bar", attribute, value: Number(data.value), max: Number(data.max), editable };
  }

  override prepareEmbeddedDocuments(): void {
    if (this.baseActor) syntheticActors.get(this)?._rebind(actorSource(this));
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    objects.get(this)?._letGo();
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
  }
}

lacks(TokenDocument, ["combatant", "inCombat"]);

/** An unlinked token's actor, if something has already asked for it. */
export function builtActor(token: TokenDocument): Actor | undefined {
  return token.actorLink ? undefined : syntheticActors.get(token);
}

function actorSource({ baseActor, _source }: TokenDocument): Data {
  return configOf("Actor").documentClass.cleanData(applyDelta(baseActor?._source as Source, _source.delta as Data));
}
