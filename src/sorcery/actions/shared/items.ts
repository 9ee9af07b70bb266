import { quoted, sameName } from "../../../core/rules/input.ts";
import { Refusal } from "../../../core/rules/text.ts";

/** Finds an Item among some, given itself, its id, its identifier or its name. */
export function itemAmong<Held extends Item.Implementation>(items: Held[], wanted: unknown, refusal: string): Held {
  const isNamed = ({ id, identifier, name }: Item.Implementation): boolean =>
    typeof wanted === "string" && (id === wanted || [identifier, name].some((own) => sameName(own, wanted)));
  const found = items.find((item) => item === wanted) ?? items.find(isNamed);
  if (!found) throw new Refusal(refusal, { name: quoted(wanted instanceof Item ? wanted.name : wanted) });
  return found;
}
