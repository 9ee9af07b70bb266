import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { BuildError } from "./build-error.ts";
import { parseFile, ROOT } from "./files.ts";
import type { Manifest } from "./manifest.ts";

/** Source in the repository → place in the system folder. */
const COPIES = {
  templates: "templates",
  lang: "lang",
  LICENSE: "LICENSE",
  "CREDITS.md": "CREDITS.md",
  "node_modules/@fontsource/source-sans-3/LICENSE": "fonts/source-sans-3-license.txt",
  "node_modules/@fontsource/alegreya-sans/LICENSE": "fonts/alegreya-sans-license.txt",
  "node_modules/@fontsource/grenze-gotisch/LICENSE": "fonts/grenze-gotisch-license.txt",
  "node_modules/@fontsource/oxanium/LICENSE": "fonts/oxanium-license.txt",
};

export function copyStaticFiles(outDir: string): void {
  for (const [from, to] of Object.entries(COPIES)) {
    cpSync(path.join(ROOT, from), path.join(outDir, to), { recursive: true });
  }
}

export function checkManifestFiles(manifest: Manifest, outDir: string): void {
  const languages = manifest.languages.map((language) => language.path);
  const media = manifest.media
    .flatMap(({ url, thumbnail }) => [url, thumbnail])
    .map((url) => url.replace(`systems/${manifest.id}/`, ""));
  const missing = [...manifest.esmodules, ...manifest.styles.map((style) => style.src), ...languages, ...media].filter(
    (file) => !existsSync(path.join(outDir, file)),
  );
  if (missing.length) throw new BuildError(...missing.map((file) => `system.json: the build has no ${file}.`));
  for (const file of languages) parseFile(file, JSON.parse);
}

/** Vite only warns about a URL that it cannot resolve, and a font that fails to load is easy to miss. */
export function checkStyleUrls(manifest: Manifest, outDir: string): void {
  const problems = manifest.styles.flatMap(({ src }) =>
    [...readFileSync(path.join(outDir, src), "utf8").matchAll(/url\(["']?(?!["']?(?:data:|#))([^"')?#]+)/g)]
      .filter(([, url = ""]) => !existsSync(path.join(outDir, path.dirname(src), url)))
      .map(([, url]) => `${src}: the build has no ${url}.`),
  );
  if (problems.length) throw new BuildError(...problems);
}
