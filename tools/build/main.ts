import { chmodSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeArchive } from "./archive.ts";
import { BuildError } from "./build-error.ts";
import { bundleInstaller, bundleSystem } from "./bundle.ts";
import { emitCover } from "./cover.ts";
import { ROOT } from "./files.ts";
import { emitIcons } from "./icons.ts";
import { ARCHIVE_NAME, buildManifest } from "./manifest.ts";
import { emitPictures } from "./maps/pictures.ts";
import { loadModels } from "./models.ts";
import { checkEntries } from "./packs/check.ts";
import { compilePacks } from "./packs/compile.ts";
import { readPacks } from "./packs/read.ts";
import { completeScenes } from "./packs/scenes.ts";
import { checkManifestFiles, checkStyleUrls, copyStaticFiles } from "./static-files.ts";

async function build(stage: string): Promise<void> {
  const dist = path.join(stage, "dist");
  const release = path.join(stage, "release");
  const manifest = buildManifest(process.env.RELEASE_URL);
  const entries = await completeScenes(readPacks(manifest), manifest);

  await Promise.all([bundleSystem(dist), bundleInstaller(release)]);
  chmodSync(path.join(release, "install.js"), 0o755);
  copyStaticFiles(dist);
  emitCover(dist);
  checkManifestFiles(manifest, dist);
  for (const folder of [dist, release]) {
    writeFileSync(path.join(folder, "system.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  }

  const texts = entries.map(({ origin, document }) => ({ origin, text: JSON.stringify(document) }));
  const iconCount = emitIcons(dist, texts);
  await emitPictures(dist, texts);
  checkStyleUrls(manifest, dist);
  checkEntries(entries, await loadModels(), dist);
  await compilePacks(manifest, entries, dist, path.join(stage, "packs"));
  writeArchive(dist, path.join(release, ARCHIVE_NAME));

  for (const folder of ["dist", "release"]) {
    rmSync(path.join(ROOT, folder), { recursive: true, force: true });
    renameSync(path.join(stage, folder), path.join(ROOT, folder));
  }
  console.log(
    `Built dist/ and release/${ARCHIVE_NAME}: version ${manifest.version}, ` +
      `${entries.length} documents in ${manifest.packs.length} packs, ${iconCount} icons and tokens.`,
  );
}

// The build is assembled aside, so a failure leaves the last good one in place.
mkdirSync(path.join(ROOT, ".cache"), { recursive: true });
const stage = mkdtempSync(path.join(ROOT, ".cache/build-"));
try {
  await build(stage);
} catch (error) {
  console.error(error instanceof BuildError ? `The build failed.\n${error.message}` : error);
  process.exitCode = 1;
} finally {
  rmSync(stage, { recursive: true, force: true });
}
