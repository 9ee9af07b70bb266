import { ArrayField, type Schema, SchemaField } from "../../common/container-fields.ts";
import { BooleanField, DocumentIdField, NumberField } from "../../common/scalar-fields.ts";
import { session } from "../game.ts";
import { Document } from "./document.ts";
import { baseFields, image, integer, number, text } from "./fields.ts";
import type { JournalEntry, JournalEntryPage } from "./plain-documents.ts";
import { type Light, lightField } from "./token-fields.ts";

export const SENSE = { none: 0, limited: 10, normal: 20 };
export const DOOR = { none: 0, door: 1, secret: 2 };
export const DOOR_STATE = { closed: 0, open: 1, locked: 2 };

const oneOf = (choices: Record<string, number>, initial = 0) =>
  new NumberField({ required: true, initial, choices: Object.values(choices) });

export class WallDocument extends Document {
  static override documentName = "Wall";

  declare c: [number, number, number, number];
  declare light: number;
  declare move: number;
  declare sight: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      c: new ArrayField(integer(), { validate: (ends: unknown) => (ends as number[]).length === 4 }),
      light: oneOf(SENSE, SENSE.normal),
      move: oneOf({ none: SENSE.none, normal: SENSE.normal }, SENSE.normal),
      sight: oneOf(SENSE, SENSE.normal),
      sound: oneOf(SENSE, SENSE.normal),
      dir: oneOf({ both: 0 }),
      door: oneOf(DOOR),
      ds: oneOf(DOOR_STATE),
    };
  }

  get isOpen(): boolean {
    return this.door !== DOOR.none && this.ds === DOOR_STATE.open;
  }
}

export class AmbientLightDocument extends Document {
  static override documentName = "AmbientLight";

  declare x: number;
  declare y: number;
  declare config: Light;
  declare hidden: boolean;

  static override defineSchema(): Schema {
    return { ...baseFields(), x: integer(), y: integer(), config: lightField(), hidden: new BooleanField() };
  }
}

export class NoteDocument extends Document {
  static override documentName = "Note";

  declare entryId: string | null;
  declare pageId: string | null;
  declare x: number;
  declare y: number;
  declare texture: { src: string | null };
  declare iconSize: number;
  declare text: string;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      entryId: new DocumentIdField(),
      pageId: new DocumentIdField(),
      x: integer(),
      y: integer(),
      texture: new SchemaField({ src: image() }),
      iconSize: number(40, { integer: true, min: 32 }),
      text: text(),
    };
  }

  get entry(): JournalEntry | undefined {
    return session.collections.get("JournalEntry")?.get(this.entryId) as JournalEntry | undefined;
  }

  get page(): JournalEntryPage | undefined {
    return this.entry?.pages.get(this.pageId);
  }

  get label(): string {
    return this.text || (this.page ?? this.entry)?.name || "";
  }
}
