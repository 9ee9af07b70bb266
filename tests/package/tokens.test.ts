import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { listFiles, ROOT } from "../../tools/build/files.ts";
import { buildManifest } from "../../tools/build/manifest.ts";
import { readPacks } from "../../tools/build/packs/read.ts";

const built = (...parts: string[]) => path.join(ROOT, "dist", ...parts);

test("every packed actor's token is round and keeps still; a character sees, and an unlinked one is numbered", () => {
  const actors = readPacks(buildManifest()).filter(({ documentName }) => documentName === "Actor");
  expect(actors.length).toBeGreaterThan(30);
  for (const { name, type, img, prototypeToken: token } of actors.map(({ document }) => document)) {
    const side = { 1: "friendly", 0: "neutral", [-1]: "hostile" }[token.disposition];
    expect(token, name).toMatchObject({
      texture: { src: img.replace("/icons/", `/tokens/${side}/`) },
      lockRotation: true,
      ...(["adventurer", "sorcerer"].includes(type)
        ? { sight: { enabled: true } }
        : token.actorLink
          ? {}
          : { appendNumber: true }),
    });
  }
});

test("every icon has a token for each side, and the rims differ in shape", () => {
  const rims = ["friendly", "neutral", "hostile"].map((side) => {
    expect(listFiles(built("tokens", side))).toEqual(listFiles(built("icons")));
    return /<\w+ id="rim"[^>]+>/.exec(readFileSync(built("tokens", side, "cowled.svg"), "utf8"))[0];
  });
  expect(new Set(rims).size).toBe(3);
});

test("the setup screen gets a cover", () => {
  const url = "systems/dark-fantasy-sorcery/cover.svg";
  expect(buildManifest().media).toEqual([{ type: "setup", url, thumbnail: url }]);
  expect(readFileSync(built("cover.svg"), "utf8")).not.toContain("undefined");
});
