import { ObjectField, type Schema, SetField } from "../../common/container-fields.ts";
import { type Data, deepClone, getProperty, mapValues } from "../../common/objects.ts";
import type { Source } from "../../common/protocol.ts";
import { HTMLField } from "../../common/scalar-fields.ts";
import { address } from "../address.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { t } from "../i18n.ts";
import { Document } from "./document.ts";
import { ForeignDocumentField, image, namedFields } from "./fields.ts";
import { requestReplace } from "./requests.ts";
import { firstLevel } from "./scene.ts";

/** The fields that hold whole documents, and those documents' names. */
const CONTENTS = {
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  tables: "RollTable",
  macros: "Macro",
  folders: "Folder",
};

type ByName<T> = Record<string, T[]>;

export class Adventure extends Document {
  static override documentName = "Adventure";

  declare description: string;

  static override defineSchema(): Schema {
    return {
      ...namedFields(),
      ...mapValues(CONTENTS, () => new SetField(new ObjectField())),
      img: image(),
      caption: new HTMLField(),
      description: new HTMLField(),
      folder: new ForeignDocumentField("Folder"),
    };
  }

  /** Foundry's server moves the picture of a scene that is stamped as v13's. */
  static override migrateData(source: Data): Data {
    for (const scene of address.core === 14 ? ((source.scenes ?? []) as Data[]) : []) {
      if (parseInt(String(getProperty(scene, "_stats.coreVersion"))) < 14) scene.levels ??= [firstLevel(scene)];
    }
    return source;
  }

  /** Documents keep their ids, and replace those of the world that have the same. */
  async import(options: Data = {}): Promise<{ created: ByName<Document>; updated: ByName<Document> }> {
    const toCreate: ByName<Source> = {};
    const toUpdate: ByName<Source> = {};
    for (const [field, name] of Object.entries(CONTENTS)) {
      for (const source of deepClone(this._source[field] as Source[])) {
        ((worldCollection(name).has(source._id) ? toUpdate : toCreate)[name] ??= []).push(source);
      }
    }
    const created: ByName<Document> = {};
    const updated: ByName<Document> = {};
    const warn = options.dialog !== false && Object.keys(toUpdate).length > 0;
    const question = { window: { title: t("Import", { name: this.name }) }, content: `<p>${t("Overwrite")}</p>` };
    const allowed = Hooks.call("preImportAdventure", this, options, toCreate, toUpdate);
    if (!allowed || (warn && !(await DialogV2.confirm(question)))) return { created, updated };

    for (const [name, sources] of Object.entries(toCreate)) {
      created[name] = await worldCollection(name).documentClass.createDocuments(sources, { keepId: true });
    }
    for (const [name, sources] of Object.entries(toUpdate)) {
      updated[name] = await requestReplace(worldCollection(name).documentClass, sources);
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
