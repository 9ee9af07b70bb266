import { existsSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv, { type Options } from "sirv";
import { mapValues } from "../common/objects.ts";
import type { Boot } from "../common/protocol.ts";
import type { BuiltSystem } from "./built-system.ts";
import { isLocal } from "./loopback.ts";

export const MANIFEST_PATH = "/install/system.json";

const FONT_AWESOME = dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"));

/** Foundry's own default images, and the Font Awesome icons that stand in for them. */
const CORE_ICONS = {
  "mystery-man": "user",
  "item-bag": "suitcase",
  skull: "skull",
  unconscious: "bed",
  terror: "ghost",
  fire: "fire",
  biohazard: "biohazard",
  poison: "flask",
  "dice-target": "dice",
  aura: "sun",
  "d20-grey": "dice-d20",
};

type Reply = (origin: string) => [type: string, body: string | Buffer] | undefined;

const json = (value: unknown): [string, string] => ["application/json", JSON.stringify(value)];

function generatedFiles({ manifest, packs }: BuiltSystem, client: string, archive: string): Map<string, Reply> {
  const indexes = mapValues(packs, ({ documents, folders }) => ({
    folders,
    documents: documents.map(({ _id, name, img, type, folder, sort }) => ({ _id, name, img, type, folder, sort })),
  }));
  const download = `/install/${manifest.id}.zip`;
  const files = new Map<string, Reply>([
    ["/preview/client.js", () => ["text/javascript", client]],
    ["/preview/boot.json", () => json({ manifest, indexes } satisfies Boot)],
    [MANIFEST_PATH, (origin) => json({ ...manifest, manifest: origin + MANIFEST_PATH, download: origin + download })],
    [download, () => (existsSync(archive) ? ["application/zip", readFileSync(archive)] : undefined)],
  ]);
  for (const [name, pack] of Object.entries(packs)) files.set(`/preview/packs/${name}.json`, () => json(pack));
  for (const [name, icon] of Object.entries(CORE_ICONS)) {
    const svg = readFileSync(join(FONT_AWESOME, "svgs/solid", `${icon}.svg`), "utf8").replaceAll(
      "currentColor",
      "#888",
    );
    files.set(`/icons/svg/${name}.svg`, () => ["image/svg+xml", svg]);
  }
  return files;
}

export function createRoutes(system: BuiltSystem, client: string, archive: string, cached: boolean): RequestListener {
  const caching = cached ? "max-age=86400, immutable" : "no-cache";
  const options: Options = {
    dev: true,
    etag: true,
    setHeaders: (response) => response.setHeader("cache-control", caching),
  };
  const files = generatedFiles(system, client, archive);
  const mounts = Object.entries({
    [`/systems/${system.manifest.id}/`]: sirv(system.folder, { ...options, extensions: [] }),
    "/fontawesome/": sirv(FONT_AWESOME, options),
    "/": sirv(fileURLToPath(new URL("../public", import.meta.url)), options),
  });
  return (request, response) => {
    if (!isLocal(request)) return void response.writeHead(403).end("The preview answers only its own pages.");
    const path = request.url?.split("?")[0] ?? "/";
    const file = files.get(path)?.(`http://${request.headers.host}`);
    if (file) return void response.writeHead(200, { "content-type": file[0], "cache-control": caching }).end(file[1]);
    const mount = mounts.find(([prefix]) => path.startsWith(prefix));
    if (!mount) return void response.writeHead(404).end();
    request.url = path.slice(mount[0].length - 1);
    mount[1](request, response);
  };
}
