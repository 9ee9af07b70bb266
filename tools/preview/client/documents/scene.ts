import { ArrayField, type Schema, SchemaField } from "../../common/container-fields.ts";
import { only } from "../../common/generation.ts";
import type { Data } from "../../common/objects.ts";
import type { Source } from "../../common/protocol.ts";
import { BooleanField, DocumentIdField, StringField } from "../../common/scalar-fields.ts";
import { lacks, strict } from "../../common/strict.ts";
import type { Verdict } from "../../common/type-data-model.ts";
import { viewScene } from "../canvas.ts";
import { game, session } from "../game.ts";
import { Collection, type DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { directoryFields, EmbeddedCollectionField, image, integer, number, text } from "./fields.ts";
import { type Grid, type GridData, squareGrid } from "./grid.ts";
import type { AmbientLightDocument, NoteDocument, WallDocument } from "./placeables.ts";
import type { TokenDocument } from "./token.ts";

/** Embedded documents that are kept as plain data, and cannot be written one by one. */
class PlainCollectionField extends ArrayField {
  override initialize(sources: Source[]): Collection<Source> {
    return sources.reduce((collection, source) => collection.set(source._id, source), new Collection<Source>());
  }
}

const background = () => new SchemaField({ src: image() });

export const firstLevel = ({ name, background }: Data): Data => ({ _id: "defaultLevel0000", name, background });

export class Scene extends Document {
  static override documentName = "Scene";

  declare active: boolean;
  declare navigation: boolean;
  declare navName: string;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare tokenVision: boolean;
  declare environment: { darknessLevel: number; globalLight: { enabled: boolean } };
  declare tokens: DocumentCollection<TokenDocument>;
  declare lights: DocumentCollection<AmbientLightDocument>;
  declare notes: DocumentCollection<NoteDocument>;
  declare walls: DocumentCollection<WallDocument>;

  static override defineSchema(): Schema {
    const { distance = 1, units = "" } = game.system.grid ?? {};
    const level = new SchemaField({ _id: new DocumentIdField(), name: text(), background: background() });
    return {
      ...directoryFields(),
      active: new BooleanField(),
      navigation: new BooleanField({ initial: true }),
      navName: text(),
      ...only(13, { background: background() }),
      // A scene that is created from v13's data loses its picture.
      ...only(14, { levels: new PlainCollectionField(level, { initial: ({ name }: Data) => [firstLevel({ name })] }) }),
      thumb: image(),
      width: integer(4000),
      height: integer(3000),
      padding: number(0.25, { min: 0, max: 0.5 }),
      grid: new SchemaField({
        type: integer(1),
        size: number(100, { integer: true, min: 20 }),
        distance: number(distance, { positive: true }),
        units: new StringField({ required: true, initial: units }),
      }),
      tokenVision: new BooleanField({ initial: true }),
      environment: new SchemaField({
        darknessLevel: number(0, { min: 0, max: 1 }),
        globalLight: new SchemaField({ enabled: new BooleanField() }),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      lights: new EmbeddedCollectionField("AmbientLight"),
      notes: new EmbeddedCollectionField("Note"),
      walls: new EmbeddedCollectionField("Wall"),
    };
  }

  /** A world without an active scene activates the next one that it gets. */
  static override async _preCreateOperation(scenes: Document[]): Verdict {
    if (!game.scenes.active && !scenes.some(({ _source }) => _source.active)) scenes[0]?.updateSource({ active: true });
  }

  get isView(): boolean {
    return session.viewed === this;
  }

  /** The padding is a whole number of squares on each side. Tokens are placed from its outer corner. */
  get dimensions() {
    const { width: sceneWidth, height: sceneHeight, padding } = this;
    const { size, distance, units } = this.grid;
    const pad = (side: number) => Math.ceil((side * padding) / size) * size;
    const [sceneX, sceneY] = [pad(sceneWidth), pad(sceneHeight)];
    const whole = { width: sceneWidth + 2 * sceneX, height: sceneHeight + 2 * sceneY };
    const scale = { size, distance, units, distancePixels: size / distance };
    return strict("Scene#dimensions", { ...whole, ...scale, sceneX, sceneY, sceneWidth, sceneHeight });
  }

  async view(): Promise<this> {
    viewScene(this);
    return this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  override prepareBaseData(): void {
    this.grid = squareGrid(this._source.grid as GridData);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this.#takeOver();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) this.#takeOver();
    else if (changes.active === false && this.isView) viewScene(null);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) viewScene(null);
  }

  /** The store has already switched off the other scenes' sources. */
  #takeOver(): void {
    for (const scene of game.scenes) scene.active = scene === this;
    viewScene(this);
  }
}

lacks(Scene, ["background", "levels", "firstLevel", "initialLevel", "regions", "templates", "drawings", "tiles"]);
