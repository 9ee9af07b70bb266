#!/usr/bin/env node
import { readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { InstallError } from "./install-error.ts";
import { replaceFolder } from "./replace-folder.ts";
import { defaultUserData, findDataFolder } from "./user-data.ts";

// This file runs as release/install.js, beside dist/.
const SYSTEM = path.join(import.meta.dirname, "../dist");

const USAGE = `Usage: dark-fantasy-sorcery install [DIR]

Copies the system into Foundry VTT, replacing any earlier version of it.
Worlds, modules and other systems are left alone. Close Foundry first.

  DIR            Foundry's user data folder, the one that contains Data/.
                 Default: ${defaultUserData()}
  -h, --help     Show this help.
  -v, --version  Show the system's version.`;

const OPTIONS = { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } } as const;

function run(): string {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true, strict: false });
  const [command, folder, ...extra] = positionals;
  const unknown = Object.keys(values).find((option) => !(option in OPTIONS));
  if (unknown) throw new InstallError(`Unknown option "${unknown}".\n\n${USAGE}`);
  if (values.help || command === "help") return USAGE;

  const manifest = readFileSync(path.join(SYSTEM, "system.json"), "utf8");
  const { id, title, version } = JSON.parse(manifest) as { id: string; title: string; version: string };
  if (values.version) return version;
  if (command === undefined) throw new InstallError(USAGE);
  if (command !== "install") throw new InstallError(`Unknown command "${command}".\n\n${USAGE}`);
  if (extra.length) {
    throw new InstallError(`Give one folder. Put a path with spaces in quotes: "${[folder, ...extra].join(" ")}"`);
  }

  const target = path.join(findDataFolder(folder), "systems", id);
  const { replaced, leftover } = replaceFolder(SYSTEM, target);
  return (
    `Installed ${title} ${version} in ${target}${replaced ? ", replacing the copy that was there" : ""}.\n` +
    (leftover ? `The old copy could not be deleted. It is no longer used, so delete ${leftover} yourself.\n` : "") +
    `Restart Foundry, then choose "${title}" as a world's game system.`
  );
}

try {
  console.log(run());
} catch (error) {
  if (error instanceof InstallError) console.error(error.message);
  else if (error instanceof Error && "syscall" in error) {
    console.error(`Could not install: ${error.message}\nCheck that Foundry is closed and that you may write there.`);
  } else throw error;
  process.exitCode = 1;
}
