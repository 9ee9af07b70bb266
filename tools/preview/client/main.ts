import type { Boot, LanguageFile, Manifest } from "../common/protocol.ts";
import { address, checkAddress } from "./address.ts";
import { viewScene } from "./canvas.ts";
import { CONFIG, configOf } from "./config.ts";
import { receiveOperation } from "./documents/responses.ts";
import { fetchJson, h } from "./dom.ts";
import { awaitFurniture } from "./furnish.ts";
import { game, session } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { loadLanguages, localizeDataModel } from "./i18n.ts";
import { openWorld } from "./open-world.ts";
import { JournalEntrySheet } from "./shell/journal-sheet.ts";
import { applyTheme } from "./shell/settings-panel.ts";
import { startShell } from "./shell/shell.ts";
import { connect, listen } from "./socket.ts";

/** Runs the system's scripts, then the modules', then `init` before any translation is loaded, as Foundry does. */
async function loadPackages(system: Manifest, modules: Manifest[]): Promise<void> {
  const imports: string[] = [];
  const scripts: string[] = [];
  const files: LanguageFile[] = [{ lang: "en", name: "English", path: "/lang/en.json" }];
  for (const manifest of [system, ...modules]) {
    const { id, styles = [], languages = [], esmodules = [] } = manifest;
    const [folder, ownLayer] = manifest === system ? ["systems", "system"] : ["modules", "modules"];
    const url = (path: string) => `/${folder}/${id}/${path}`;
    imports.push(...styles.map(({ src, layer = ownLayer }) => `@import "${url(src)}" layer(${layer});`));
    scripts.push(...esmodules.map(url));
    files.push(...languages.map((file) => ({ ...file, path: url(file.path) })));
  }
  const styled = new Promise((resolve) =>
    document.head.append(h("style", { load: resolve, error: resolve }, ...imports)),
  );
  for (const script of scripts) await import(/* @vite-ignore */ script);
  Hooks.callAll("init");
  await Promise.all([styled, loadLanguages(files)]);
}

async function activateModule(id: string): Promise<Manifest> {
  const manifest = await fetchJson<Manifest>(`/modules/${id}/module.json`);
  if (manifest.id !== id) throw new Error(`The module in the folder "${id}" has the id "${manifest.id}".`);
  game.modules.set(id, { ...manifest, active: true });
  return manifest;
}

/** The browser fetches a face only once some text uses it. */
function addFonts(): void {
  for (const [family, { fonts }] of Object.entries(CONFIG.fontDefinitions)) {
    for (const font of fonts) {
      document.fonts.add(new FontFace(family, font.urls.map((url) => `url("${url}")`).join(), font));
    }
  }
}

function setActiveUsers(active: string[]): void {
  const changed = game.users.filter((user) => user.active !== active.includes(user.id));
  session.activeUsers = active;
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
}

async function start(): Promise<void> {
  checkAddress();
  applyTheme(address.theme);
  installGlobals();
  const [{ manifest, indexes }, welcome] = await Promise.all([fetchJson<Boot>("/preview/boot.json"), connect()]);
  Object.assign(game, { system: manifest, userId: welcome.userId });
  Object.assign(session, { world: welcome.world, activeUsers: welcome.active });

  await loadPackages(manifest, await Promise.all(address.modules.map(activateModule)));
  for (const name of Object.keys(manifest.documentTypes ?? {}))
    Object.values(configOf(name).dataModels).forEach(localizeDataModel);
  Hooks.callAll("i18nInit");
  openWorld(indexes);
  Hooks.callAll("setup");
  addFonts();
  await startShell();
  viewScene(game.scenes.active ?? null);
  listen({ written: receiveOperation, presence: setActiveUsers, show: (uuid) => JournalEntrySheet.show(uuid) });
  await awaitFurniture(welcome.furnishing);
  game.ready = true;
  Hooks.callAll("ready");
}

start().catch((error: unknown) => {
  document.body.append(h("p", { class: "notification error fatal", role: "alert" }, String(error)));
  reportError(error);
});
