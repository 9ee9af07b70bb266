import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { InstallError } from "./install-error.ts";

const HINT = 'Give the folder that Foundry shows as "User Data Path" in its application configuration.';

/** Where Foundry keeps user data unless it is told otherwise. */
export function defaultUserData(platform = process.platform, env = process.env, home = homedir()): string {
  if (platform === "win32") return path.join(env.LOCALAPPDATA || path.join(home, "AppData/Local"), "FoundryVTT");
  if (platform === "darwin") return path.join(home, "Library/Application Support/FoundryVTT");
  return path.join(env.XDG_DATA_HOME || path.join(home, ".local/share"), "FoundryVTT");
}

/** The `Data` folder of the user data folder that the user named, or of the platform's. */
export function findDataFolder(typed?: string): string {
  const folder = typed === undefined ? defaultUserData() : tidy(typed);
  const refuse = (reason: string) =>
    new InstallError(`${typed === undefined ? "The default folder " : ""}${folder} ${reason}\n${HINT}`);

  if (!existsSync(folder)) throw refuse("does not exist.");
  if (!isFolder(folder)) throw refuse("is a file, not a folder.");
  if (isDataFolder(folder)) return folder;
  if (holdsData(folder)) return path.join(folder, "Data");

  const meant = [folder, path.dirname(folder)].find((candidate) => path.basename(candidate) === "Data");
  const suggestion = meant ? ` Did you mean ${path.dirname(meant)}?` : "";
  throw refuse(`is not a Foundry user data folder: it has no Data folder in it.${suggestion}`);
}

/** A pasted path often brings spaces or quotes with it, and no shell expands a quoted `~`. */
function tidy(typed: string): string {
  if (existsSync(typed)) return path.resolve(typed);
  const trimmed = typed.replace(/^[\s"']+|[\s"']+$/g, "");
  if (!trimmed) throw new InstallError(`The folder's name is empty.\n${HINT}`);
  return path.resolve(trimmed.replace(/^~(?=$|[\\/])/, () => homedir()));
}

/** It may hold a stray `Data/` of its own. A user data folder that happens to be named Data has Foundry's `Config/`. */
function isDataFolder(folder: string): boolean {
  const has = (name: string): boolean => isFolder(path.join(folder, name));
  const isUserData = has("Config") && holdsData(folder);
  return path.basename(folder) === "Data" && (has("systems") || has("worlds")) && !isUserData;
}

/** Reads the listing, since on Windows and macOS any `data` folder would answer to the name. */
function holdsData(folder: string): boolean {
  return readdirSync(folder).includes("Data") && isFolder(path.join(folder, "Data"));
}

function isFolder(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
