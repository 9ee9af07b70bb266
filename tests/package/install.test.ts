import { execSync, spawnSync } from "node:child_process";
import { chmodSync, chownSync, cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { listFiles, ROOT } from "../../tools/build/files.ts";
import { replaceFolder } from "../../tools/install/replace-folder.ts";
import { defaultUserData } from "../../tools/install/user-data.ts";
import { tempFolder } from "./fixtures.ts";

const SYSTEM = "Data/systems/dark-fantasy-sorcery";
const BUILT = listFiles(path.join(ROOT, "dist"));

/** Runs the built installer as a user whose home and working folder are `home`. */
function run(home: string, ...args: string[]) {
  const env = { HOME: home, USERPROFILE: home };
  return spawnSync(process.execPath, [path.join(ROOT, "release/install.js"), ...args], {
    cwd: home,
    env,
    encoding: "utf8",
  });
}

test("it replaces this system's folder, touches nothing else and says where it went", () => {
  const home = tempFolder({
    [`${SYSTEM}/stale.js`]: "",
    "Data/systems/other/system.json": "",
    "Data/worlds/mine/world.json": "",
  });
  const { status, stdout } = run(home, "install", home);

  expect(status).toBe(0);
  expect(stdout).toContain(path.join(home, SYSTEM));
  expect(listFiles(home)).toEqual([
    ...BUILT.map((file) => `${SYSTEM}/${file}`),
    "Data/systems/other/system.json",
    "Data/worlds/mine/world.json",
  ]);
  expect(readdirSync(path.join(home, "Data/systems"))).toEqual(["dark-fantasy-sorcery", "other"]);
});

test.each(["My Foundry", "~/My Foundry", " My Foundry ", '"My Foundry"', "My Foundry/Data", "My Foundry/Data/"])(
  "it understands <%s>",
  (typed) => {
    const home = tempFolder({ "My Foundry/Data/worlds/": "" });
    expect(run(home, "install", typed).status).toBe(0);
    expect(listFiles(path.join(home, "My Foundry", SYSTEM))).toEqual(BUILT);
  },
);

test.each([
  ["win32", { LOCALAPPDATA: "/local" }, "/local/FoundryVTT"],
  ["darwin", {}, "/me/Library/Application Support/FoundryVTT"],
  ["linux", {}, "/me/.local/share/FoundryVTT"],
  ["linux", { XDG_DATA_HOME: "/xdg" }, "/xdg/FoundryVTT"],
] as const)("the default on %s with %o is %s", (platform, env, expected) => {
  expect(defaultUserData(platform, env, "/me")).toBe(path.normalize(expected));
});

test("with no folder it uses the platform's", () => {
  const folder = defaultUserData(process.platform, {}, ".");
  const home = tempFolder({ [`${folder}/Data/`]: "" });
  expect(run(home, "install").status).toBe(0);
  expect(listFiles(path.join(home, folder, SYSTEM))).toEqual(BUILT);
});

test.each([
  [["install"], /The default folder .* does not exist/],
  [["install", "nowhere"], /nowhere does not exist/],
  [["install", "photos"], /photos is not a Foundry user data folder/],
  [["install", "photos/cat.png"], /is a file, not a folder/],
  [["install", "foundry/Data/systems"], /Did you mean .*foundry\?/],
  [["install", ""], /name is empty/],
  [["install", "My", "Foundry"], /in quotes: "My Foundry"/],
  [["install", "foundry"], /is a git checkout/],
  [["install", "--force", "foundry"], /Unknown option "force"/],
  [["instal", "foundry"], /Unknown command "instal"/],
  [[], /^Usage/],
])("%j is refused, and nothing is written", (args, message) => {
  const home = tempFolder({ "photos/cat.png": "", [`foundry/${SYSTEM}/.git/HEAD`]: "" });
  const before = readdirSync(home, { recursive: true });
  expect(run(home, ...args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  expect(readdirSync(home, { recursive: true })).toEqual(before);
});

test("--help explains, and installs nothing", () => {
  const home = tempFolder({ "Data/": "" });
  expect(run(home, "install", home, "--help")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage/) });
  expect(listFiles(home)).toEqual([]);
});

test("a failed copy leaves the old version as it was", () => {
  const systems = tempFolder({ "ours/system.json": "old" });
  expect(() => replaceFolder(path.join(systems, "missing"), path.join(systems, "ours"))).toThrow("ENOENT");
  expect(readdirSync(systems)).toEqual(["ours"]);
  expect(readFileSync(path.join(systems, "ours/system.json"), "utf8")).toBe("old");
});

test.each([
  ["a stray Data folder in Data", { "Data/worlds/": "", "Data/Data/systems/": "" }, SYSTEM],
  ["a user data folder named Data", { "Data/Data/worlds/": "" }, `Data/${SYSTEM}`],
  [
    "a stray systems folder in a user data folder named Data",
    { "Data/Config/": "", "Data/Data/": "", "Data/systems/": "" },
    `Data/${SYSTEM}`,
  ],
])("it finds the right place with %s", (_, folders, expected) => {
  const home = tempFolder(folders);
  expect(run(home, "install", "Data").status).toBe(0);
  expect(listFiles(home)).toEqual(BUILT.map((file) => `${expected}/${file}`));
});

describe.skipIf(process.platform === "win32")("over an old copy that is read-only", () => {
  const isRoot = process.getuid?.() === 0;
  const NOBODY = 65_534;

  /** Permissions do not bind root, who therefore installs as nobody, from a copy that nobody can read. */
  function installOver(lock: (old: string) => void) {
    const home = tempFolder({ [`${SYSTEM}/packs/old.ldb`]: "", "package.json": '{ "type": "module" }' });
    for (const part of ["dist", "release/install.js"])
      cpSync(path.join(ROOT, part), path.join(home, part), { recursive: true });
    const files = ["", ...readdirSync(home, { recursive: true, encoding: "utf8" })];
    if (isRoot) for (const file of files) chownSync(path.join(home, file), NOBODY, NOBODY);
    lock(path.join(home, SYSTEM));
    const options = { cwd: home, encoding: "utf8", ...(isRoot && { uid: NOBODY, gid: NOBODY }) } as const;
    const result = spawnSync(process.execPath, ["release/install.js", "install", home], options);
    return {
      ...result,
      systems: readdirSync(path.join(home, "Data/systems")),
      files: listFiles(path.join(home, SYSTEM)),
    };
  }

  test.each(["", "packs"])("at <%s>, it installs and leaves nothing behind", (folder) => {
    expect(installOver((old) => chmodSync(path.join(old, folder), 0o555))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Installed .*\nRestart/),
      systems: ["dark-fantasy-sorcery"],
      files: BUILT,
    });
  });

  test.runIf(isRoot)("and another user's, it installs and says what it could not delete", () => {
    const { status, stdout, systems, files } = installOver((old) => chownSync(path.join(old, "packs"), 0, 0));
    expect([status, files]).toEqual([0, BUILT]);
    expect(stdout).toMatch(new RegExp(`^Installed .*\\nThe old copy could not be deleted.*${systems[0]}`));
  });
});

test("a link is replaced, and what it pointed at is kept", () => {
  const home = tempFolder({ "Data/systems/": "", "checkout/work.ts": "" });
  symlinkSync(path.join(home, "checkout"), path.join(home, SYSTEM), "junction");
  expect(run(home, "install", home).status).toBe(0);
  expect(listFiles(path.join(home, "checkout"))).toEqual(["work.ts"]);
  expect(listFiles(path.join(home, SYSTEM))).toEqual(BUILT);
});

test("npm's tarball installs the whole system, offline and outside the checkout", () => {
  const cwd = tempFolder({ "foundry/Data/": "" });
  const options = { cwd, stdio: "pipe", env: { ...process.env, npm_config_cache: path.join(cwd, "cache") } } as const;
  const [{ filename }] = JSON.parse(execSync(`npm pack "${ROOT}" --ignore-scripts --json`, options).toString());
  execSync(`npm exec --yes --offline --package ./${filename} -- dark-fantasy-sorcery install foundry`, options);
  expect(listFiles(path.join(cwd, "foundry", SYSTEM))).toEqual(BUILT);
});
