import { translate } from "../language.ts";
import type { ItemCardModel } from "../models/item-card-model.ts";
import type { CardView } from "./card-view.ts";
import { enrich } from "./templates.ts";

export const itemCard: CardView = {
  template: "core/item-card",

  async context(message) {
    const { name, img, tags, description } = message.system as ItemCardModel;
    return { name, img, tags: tags.map(translate), description: await enrich(description) };
  },
};
