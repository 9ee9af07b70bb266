import { BuildError } from "../build-error.ts";
import { type Data, isData } from "../data.ts";
import { derivedId, type Entry, type PackDocument } from "./entry.ts";
import { list, mapping, withImage } from "./source.ts";

/** Expands a table's list of results, each one face of its die, into TableResults. */
export function completeTable({ document, origin }: Entry, byUuid: Map<string, Entry>): PackDocument {
  const results = list(document.results, `${origin}: results`).map((written, index) => {
    const result = readResult(written, document.img, byUuid, `${origin}: result ${index + 1}`);
    // Derived from what the result is rather than where it is, so reordering a table changes no id.
    const _id = derivedId(document._id, result.documentUuid ?? result.name);
    return { _id, description: "", ...result, range: [index + 1, index + 1], weight: 1, drawn: false, flags: {} };
  });
  if (!results.length) throw new BuildError(`${origin}: it needs results.`);
  if (new Set(results.map((result) => result._id)).size < results.length) {
    throw new BuildError(`${origin}: it lists the same result twice.`);
  }
  return { ...document, formula: `1d${results.length}`, replacement: true, displayRoll: true, results };
}

function readResult(written: unknown, tableImg: unknown, byUuid: Map<string, Entry>, origin: string): Data {
  if (typeof written === "string" && written.startsWith("Compendium.")) {
    const linked = byUuid.get(written)?.document;
    if (!linked) throw new BuildError(`${origin}: dead link ${written}.`);
    return { type: "document", name: linked.name, img: linked.img, documentUuid: written };
  }
  if (isData(written) && "link" in written) {
    const { link, description = "" } = mapping(written, ["link", "description"], origin);
    if (!byUuid.has(String(link))) throw new BuildError(`${origin}: dead link ${String(link)}.`);
    return { ...readResult(link, tableImg, byUuid, origin), description };
  }
  const text = mapping(isData(written) ? written : { name: written }, ["name", "icon", "img", "description"], origin);
  if (typeof text.name !== "string" || !text.name.trim()) throw new BuildError(`${origin}: it needs a name.`);
  return { type: "text", ...withImage({ img: tableImg, ...text }, origin) };
}
