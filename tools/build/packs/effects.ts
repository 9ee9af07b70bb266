import { BuildError } from "../build-error.ts";
import { isData } from "../data.ts";
import { derivedId, type PackDocument } from "./entry.ts";

const ADD_MODE = 2;

/** Turns an Item's `adds` into one Active Effect on its holder. It is in v13's shape, which v14 migrates. */
export function withEffect({ adds, ...item }: PackDocument, origin: string): PackDocument {
  if (adds === undefined) return { ...item, effects: [] };
  if (!isData(adds) || !Object.values(adds).every(Number.isInteger)) {
    throw new BuildError(`${origin}: adds must map each key to a whole number.`);
  }
  const changes = Object.entries(adds).map(([key, amount]) => ({ key, mode: ADD_MODE, value: String(amount) }));
  const { _id, name, img } = item;
  return { ...item, effects: [{ _id: derivedId(_id, "adds"), name, img, type: "base", transfer: true, changes }] };
}
