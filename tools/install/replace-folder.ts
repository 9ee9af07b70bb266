import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
} from "node:fs";
import path from "node:path";
import { InstallError } from "./install-error.ts";

const OWNER_MAY_ALL = 0o700;

export interface Replacement {
  replaced: boolean;
  /** Where the old copy is, if it could not be deleted. */
  leftover: string | undefined;
}

/** A read-only folder can be neither moved nor emptied. Links are not followed. */
function unlock(folder: string): void {
  const stats = lstatSync(folder);
  if (!stats.isDirectory()) return;
  if ((stats.mode & OWNER_MAY_ALL) !== OWNER_MAY_ALL) chmodSync(folder, stats.mode | OWNER_MAY_ALL);
  for (const name of readdirSync(folder)) unlock(path.join(folder, name));
}

/** Says whether it could. A failure here must not hide how the installation itself went. */
function remove(folder: string): boolean {
  try {
    unlock(folder);
    rmSync(folder, { recursive: true });
    return true;
  } catch {
    return false;
  }
}

/**
 * Makes `target` a copy of `source`. The copy is finished beside the target
 * before anything moves, and the old folder is deleted last, so a failure at any step loses nothing.
 */
export function replaceFolder(source: string, target: string): Replacement {
  const existing = lstatSync(target, { throwIfNoEntry: false });
  // A link is only unlinked, so a checkout behind one is safe.
  if (existing?.isDirectory() && existsSync(path.join(target, ".git"))) {
    throw new InstallError(`${target} is a git checkout, and installing would delete it. Move it elsewhere first.`);
  }

  mkdirSync(path.dirname(target), { recursive: true });
  const stage = mkdtempSync(path.join(path.dirname(target), `.${path.basename(target)}-`));
  const fresh = path.join(stage, "new");
  const old = path.join(stage, "old");
  try {
    cpSync(source, fresh, { recursive: true });
    if (existing) {
      unlock(target);
      renameSync(target, old);
    }
    renameSync(fresh, target);
  } catch (error) {
    if (lstatSync(old, { throwIfNoEntry: false })) renameSync(old, target);
    remove(stage);
    throw error;
  }
  return { replaced: existing !== undefined, leftover: remove(stage) ? undefined : stage };
}
