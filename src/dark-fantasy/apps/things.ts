import { actorAt, type Gift } from "../../core/documents/ledger-actor.ts";
import { translate } from "../../core/language.ts";
import { valueAt } from "../../core/rules/edit.ts";
import { type Phrase, type Text, text } from "../../core/rules/text.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import type { Entry } from "../rules/psyche.ts";
import { type Harm, harmName, isMindHarm } from "../rules/terms.ts";

/** Anything on an adventurer's sheet that can be selected: an Item, a harm, a Psyche entry or a gift. */
export interface Thing {
  /** Unique on the sheet. */
  ref: string;
  kind: string;
  name: string;
  /** Without a picture, it shows the glyph of its kind. */
  img?: string | null | undefined;
  /** A few words under the name. */
  note?: string;
  /** What the toolbar says about it. */
  tags: Text[];
  item?: Item.Implementation | undefined;
  /** The key of its record: a harm, an entry or a gift. */
  key?: string;
  entry?: Entry;
}

export function itemThing(item: Item.Implementation, note: Phrase = ""): Thing {
  const { id, type, name, img, tags } = item;
  const shown = note || (valueAt(item.system, "light.lit") ? text("DFS.Light.isLit") : "");
  return { ref: `item-${id}`, kind: type, name, img, tags, item, note: translate(shown) };
}

export function harmThing(key: string, kind: Harm): Thing {
  return { ref: `harm-${key}`, kind, name: translate(harmName(kind)), tags: [text(`DARK.Harm.${kind}.cure`)], key };
}

export function entryThing(actor: Adventurer, entry: Entry): Thing {
  const { key, kind, name, source } = entry;
  if (isMindHarm(kind)) return harmThing(key, kind);
  const item = actor.items.get(source);
  const fallen = kind === "quarry" && source !== "" && actorAt(source)?.dueStatuses.includes("dead");
  const note = translate(text(`DARK.Entry.${fallen ? "fallen" : kind}`));
  const tags = [text(kind === "spell" ? "DARK.Entry.castable" : "DARK.Entry.secondDie")];
  return { ref: `entry-${key}`, kind, name, img: item?.img, note, tags, item, key, entry };
}

export function giftThing({ key, name, receiver }: Gift): Thing {
  const note = translate(text("DARK.Sheet.offeredTo", { name: receiver }));
  return { ref: `gift-${key}`, kind: "give", name, note, tags: [text("DARK.Sheet.notTaken")], key };
}
