export interface Status {
  /** A language key. */
  name: string;
  img: string;
}

/** Gives each of our statuses one fixed effect id, so that two clients who set it at once make one effect. */
export function registerStatuses(): void {
  for (const [id, status] of Object.entries(CONFIG.DFS.statuses)) {
    const _id = `dfs${id}`.padEnd(16, "0");
    const existing = CONFIG.statusEffects.find((other) => other.id === id);
    if (existing) existing._id = _id;
    else CONFIG.statusEffects.push({ ...status, id, _id });
  }
}
