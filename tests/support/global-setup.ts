import { chromium } from "playwright-core";
import type { TestProject } from "vitest/node";
import { startPreview } from "../../tools/preview/main.ts";
import { browserPath } from "./browser-path.ts";

declare module "vitest" {
  interface ProvidedContext {
    previewUrl: string;
    browserEndpoint: string;
  }
}

/** One preview of the existing `dist/` and one browser serve every test file. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const executablePath = browserPath();
  const preview = await startPreview({ port: 0, cached: true });
  const browser = await chromium.launchServer({ executablePath, host: "127.0.0.1" });
  project.provide("previewUrl", preview.url);
  project.provide("browserEndpoint", browser.wsEndpoint());
  return async () => {
    await browser.close();
    await preview.close();
  };
}
