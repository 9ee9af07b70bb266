import { SYSTEM_ID } from "../system.ts";

export interface Status {
  /** A language key. */
  name: string;
  img: string;
  /** The types of actor whose token HUD offers it. Without this, every HUD does. */
  actorTypes?: string[];
}

/** Each of our statuses has one fixed effect id, so that two clients who set it at once make one effect. */
const effectIdOf = (status: string): string => `dfs${status}`.padEnd(16, "0");

const STATUS_FLAG = `${SYSTEM_ID}.status`;

/** The status that an effect is there to show, or "". An effect that does more than that is left alone. */
export function statusShownBy({ id, statuses, flags }: ActiveEffect.Implementation): string {
  return (
    [...statuses].find(
      (status) => id === effectIdOf(status) || foundry.utils.getProperty(flags, STATUS_FLAG) === status,
    ) ?? ""
  );
}

/** Marks a new effect that is just one of our statuses, however it was made. */
export function recognizeStatus(effect: ActiveEffect.Implementation): void {
  const [status = "", more] = effect.statuses;
  const name = CONFIG.statusEffects.find(({ id }) => id === status)?.name;
  const isPlain = !more && status in CONFIG.DFS.statuses && name && effect.name === game.i18n.localize(name);
  if (isPlain) effect.updateSource(foundry.utils.expandObject({ [`flags.${STATUS_FLAG}`]: status }));
}

export async function statusEffectSource(status: string, overlay: boolean): Promise<ActiveEffect.CreateData> {
  const source = (await ActiveEffect.implementation.fromStatusEffect(status)).toObject();
  return foundry.utils.mergeObject(source, {
    _id: effectIdOf(status),
    flags: overlay ? { core: { overlay } } : {},
  }) as ActiveEffect.CreateData;
}

export function registerStatuses(): void {
  for (const [id, { actorTypes, ...status }] of Object.entries(CONFIG.DFS.statuses)) {
    const ours = { _id: effectIdOf(id), ...(actorTypes && { hud: { actorTypes } }) };
    const existing = CONFIG.statusEffects.find((other) => other.id === id);
    if (existing) Object.assign(existing, ours);
    else CONFIG.statusEffects.push({ ...status, id, ...ours });
  }
}
