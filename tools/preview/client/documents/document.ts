import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../common/constants.ts";
import { DataModel, type ModelContext } from "../../common/data-model.ts";
import { type Data, getProperty, isPlain } from "../../common/objects.ts";
import { applyPatch, deletion } from "../../common/operators.ts";
import { EMBEDDED } from "../../common/store.ts";
import { lacks } from "../../common/strict.ts";
import { TypeDataModel, type Verdict } from "../../common/type-data-model.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { createDialog } from "../applications/create-dialog.ts";
import { sheetClassFor } from "../applications/sheet-config.ts";
import { configOf } from "../config.ts";
import { game, session } from "../game.ts";
import type { DocumentCollection } from "./collection.ts";
import { type EmbedContent, wrapEmbed } from "./embed.ts";
import { modelFor, subTypes } from "./fields.ts";
import { exportToJSON, importFromJSON } from "./json-transfer.ts";
import { requestCreate, requestDelete, requestUpdate, type WriteOptions } from "./requests.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

/** Documents whose fields are being initialized. Each prepares its embedded documents afterwards. */
const initializing = new WeakSet<object>();

export class Document extends DataModel {
  static documentName = "Document";

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, ApplicationV2>;
  declare _id: string;
  declare name: string;
  declare type?: string;
  declare img?: string;
  declare system?: unknown;
  declare flags: Data;
  declare ownership?: Record<string, number>;
  declare private _sheet: ApplicationV2 | null;

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static get TYPES(): string[] {
    return subTypes(this.documentName);
  }

  static override migrate(source: Data): Data {
    super.migrate(source);
    if (isPlain(source.system) && source.type) modelFor(this.documentName, source.type)?.migrate(source.system);
    for (const [name, field] of Object.entries(EMBEDDED[this.documentName] ?? {})) {
      for (const child of [source[field]].flat().filter(isPlain)) configOf(name).documentClass.migrate(child);
    }
    return source;
  }

  static async create(data: Data | Data[], options: WriteOptions = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return requestCreate(this.implementation, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return requestUpdate(this.implementation, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return requestDelete(this.implementation, ids, options);
  }

  static createDialog(data: Data = {}, options: Data = {}, { types }: { types?: string[] } = {}): Promise<unknown> {
    return createDialog(this.implementation, data, options, types);
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`The drop data names no ${this.documentName}.`);
    return document;
  }

  static async _preCreateOperation(_documents: Document[], _operation: Data, _user: User): Verdict {}
  static async _preUpdateOperation(_documents: Document[], _operation: Data, _user: User): Verdict {}
  static async _preDeleteOperation(_documents: Document[], _operation: Data, _user: User): Verdict {}
  static async _onCreateOperation(_documents: Document[], _operation: Data, _user: User): Promise<void> {}
  static async _onUpdateOperation(_documents: Document[], _operation: Data, _user: User): Promise<void> {}
  static async _onDeleteOperation(_documents: Document[], _operation: Data, _user: User): Promise<void> {}

  get id(): string {
    return this._id;
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): ApplicationV2 | null {
    const sheetClass = this._sheet ? undefined : sheetClassFor(this);
    if (sheetClass) this._sheet = new sheetClass({ document: this });
    return this._sheet;
  }

  get #model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? LEVELS.NONE;
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? LEVELS.NONE;
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<Document | undefined> {
    const cls = this.constructor as typeof Document;
    return (await cls.updateDocuments([{ ...changes, _id: this.id }], this.#at(options)))[0];
  }

  async delete(options: WriteOptions = {}): Promise<Document | undefined> {
    return (await (this.constructor as typeof Document).deleteDocuments([this.id], this.#at(options)))[0];
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const field = EMBEDDED[this.documentName]?.[name];
    if (!field) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return Reflect.get(this, field) as DocumentCollection;
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  createEmbeddedDocuments(name: string, data: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return configOf(name).documentClass.createDocuments(data, this.#at(options, this));
  }

  updateEmbeddedDocuments(name: string, updates: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return configOf(name).documentClass.updateDocuments(updates, this.#at(options, this));
  }

  deleteEmbeddedDocuments(name: string, ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return configOf(name).documentClass.deleteDocuments(ids, this.#at(options, this));
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[checkScope(scope)], key);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ flags: { [checkScope(scope)]: { [key]: value } } });
  }

  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = ["flags", checkScope(scope), ...key.split(".")];
    return this.update({ [path.slice(0, -1).join(".")]: deletion(path.at(-1) ?? "") });
  }

  override clone(changes: Data = {}, { keepId = false, save = false, ...context }: ModelContext = {}): unknown {
    const copy = super.clone(
      { ...(!keepId && { _id: null }), ...changes },
      { pack: this.pack, ...context },
    ) as Document;
    return save ? (this.constructor as typeof Document).create(copy.toObject(), this.#at({ keepId })) : copy;
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  async toEmbed(config: Data, options: Data = {}): Promise<HTMLElement | null> {
    const content = await this._buildEmbedHTML(config, options);
    return content && wrapEmbed(this, content, config);
  }

  onEmbed(_element: HTMLElement): void {}

  async _buildEmbedHTML(config: Data, options: Data = {}): Promise<EmbedContent> {
    return ((await this.#model?.toEmbed(config, options)) ?? null) as EmbedContent;
  }

  exportToJSON(): void {
    exportToJSON(this);
  }

  async importFromJSON(json: string): Promise<this> {
    await importFromJSON(this, json);
    return this;
  }

  async _onClickDocumentLink(): Promise<unknown> {
    return this.sheet?.render({ force: true });
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  /** Runs inside the constructor, as in Foundry, so a subclass's own fields and private members do not exist yet. */
  prepareData(): void {
    const model = this.system instanceof TypeDataModel ? this.system : undefined;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const name of Object.keys(EMBEDDED[this.documentName] ?? {})) {
      for (const document of this.getEmbeddedCollection(name)) document.prepareData();
    }
  }

  prepareDerivedData(): void {}

  async _preCreate(data: Data, options: Data, user: User): Verdict {
    if (this.ownership && !this.parent) this.updateSource({ ownership: { [user.id]: LEVELS.OWNER } });
    return this.#model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Verdict {
    return this.#model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Verdict {
    return this.#model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    this.#model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    this.#model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this.#model?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(..._details: unknown[]): void {}
  _onUpdateDescendantDocuments(..._details: unknown[]): void {}
  _onDeleteDescendantDocuments(..._details: unknown[]): void {}

  /** Internal: starts again from another source object. */
  _rebind(source: Data): void {
    this._source = source;
    this._initialize();
  }

  /** Embedded documents in the changes are merged by id or added; the others stay. */
  protected override _migrateChanges(changes: Data): Data {
    super._migrateChanges(changes);
    if (isPlain(changes.system) && !changes.type) modelFor(this.documentName, this.type)?.migrate(changes.system);
    for (const field of Object.values(EMBEDDED[this.documentName] ?? {}).filter((name) => name in changes)) {
      const merged = this.toObject()[field] as Data[];
      for (const change of changes[field] as Data[]) {
        const existing = merged.find(({ _id }) => _id === change._id);
        if (existing) applyPatch(existing, change);
        else merged.push(change);
      }
      changes[field] = merged;
    }
    return changes;
  }

  protected override _configure({ pack }: ModelContext): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      _sheet: { value: null, writable: true },
    });
  }

  protected override _embeddedFields(): string[] {
    return Object.values(EMBEDDED[this.documentName] ?? {});
  }

  protected override _initialize(): void {
    initializing.add(this);
    super._initialize();
    initializing.delete(this);
    if (!session.documentsReady || (this.parent && initializing.has(this.parent))) return;
    try {
      this.prepareData();
    } catch (error) {
      reportError(error);
    }
  }

  #at(options: WriteOptions, parent = this.parent): WriteOptions {
    return Object.assign(options, { parent, pack: this.pack });
  }
}

lacks(Document, [
  "collection",
  "collectionName",
  "collections",
  "compendium",
  "parentCollection",
  "validationFailures",
]);

function checkScope(scope: string): string {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`"${scope}" is not a valid flag scope.`);
  return scope;
}
