import { ObjectField, type Schema, SchemaField } from "../../common/container-fields.ts";
import { HTMLField, StringField } from "../../common/scalar-fields.ts";
import { lacks } from "../../common/strict.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { baseFields, directoryFields, EmbeddedCollectionField, ForeignDocumentField } from "./fields.ts";
import { integer, namedFields, optionalText, text } from "./fields.ts";

export class Setting extends Document {
  static override documentName = "Setting";

  static override defineSchema(): Schema {
    return { ...baseFields(), key: text(), value: text() };
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const folder = new ForeignDocumentField("Folder");
    return { ...namedFields(), type: new StringField({ required: true, blank: false }), folder, color: optionalText() };
  }
}

lacks(Folder, ["ancestors", "children", "contents", "depth"]);

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare text: { content: string };
  declare src: string | null;
  declare image: { caption?: string };
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...namedFields(),
      type: new StringField({ initial: "text", choices: ["text", "image"] }),
      src: optionalText(),
      image: new SchemaField({ caption: new StringField({ required: false, initial: undefined }) }),
      title: new ObjectField(),
      text: new SchemaField({ content: new HTMLField(), format: integer(1) }),
    };
  }

  override async _onClickDocumentLink(): Promise<unknown> {
    return this.parent?.sheet?.render({ force: true, pageId: this.id });
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...directoryFields(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}
