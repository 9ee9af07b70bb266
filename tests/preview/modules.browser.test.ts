import { expect, test } from "vitest";
import { tempFolder } from "../package/fixtures.ts";
import { macro } from "../support/macro.ts";
import { CORES, openTable } from "../support/table.ts";

const FILES = {
  "module.json": JSON.stringify({
    id: "probe",
    esmodules: ["probe.js"],
    languages: [{ lang: "en", path: "en.json" }],
  }),
  "en.json": JSON.stringify({ PROBE: { word: "Hello" } }),
  "probe.js": `const look = () => ["DFS" in CONFIG, game.i18n.has("PROBE.word")];
    globalThis.seen = { loaded: look() };
    for (const hook of ["init", "setup"]) Hooks.once(hook, () => (seen[hook] = look()));
    Hooks.once("init", () => (CONFIG.PROBE = { own: true }));`,
};

test.each(CORES)("a module loads before init, and its hooks follow the system's, on v%i", async (core) => {
  const gm = await (await openTable(core, { modules: [tempFolder(FILES)] })).join("gm");
  expect(await macro(gm, `return seen`)).toEqual({
    loaded: [false, false],
    init: [true, false],
    setup: [true, true],
  });
  expect(await macro(gm, `return [game.modules.get("probe").active, CONFIG.PROBE]`)).toEqual([true, { own: true }]);
  await expect(macro(gm, `return CONFIG.OTHER`)).rejects.toThrow("CONFIG.OTHER");
});
