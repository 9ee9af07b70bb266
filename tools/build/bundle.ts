import path from "node:path";
import { build, type Plugin } from "vite";
import { ROOT } from "./files.ts";

export async function bundleSystem(outDir: string, root = ROOT, plugins: Plugin[] = []): Promise<void> {
  await build({
    root,
    plugins,
    configFile: path.join(ROOT, "vite.config.ts"),
    logLevel: "warn",
    build: { outDir, emptyOutDir: false },
  });
}

/** The installer runs from a package with no dependencies, so it ships as one plain JavaScript file. */
export async function bundleInstaller(outDir: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      outDir,
      emptyOutDir: false,
      ssr: "tools/install/main.ts",
      target: "node20",
      rolldownOptions: { output: { entryFileNames: "install.js" } },
    },
  });
}
