import type { Schema } from "../../common/container-fields.ts";
import type { Data } from "../../common/objects.ts";
import { lacks } from "../../common/strict.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { directoryFields, EmbeddedCollectionField, image, typedFields } from "./fields.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...typedFields("Item"),
      img: image((source: Data) => (this.implementation as typeof Item).getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter(({ transfer }) => transfer);
  }

  getRollData(): unknown {
    return this.system;
  }
}

lacks(Item, ["thumbnail"]);
