/* The world's clocks are one setting. GMs take turns at it by a claim, so each write starts from the one before. */
import { withClaim } from "../../core/documents/claims.ts";
import { requireGM } from "../../core/documents/users.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import {
  changedClock,
  type Clock,
  type ClockChanges,
  isClock,
  linkedClock,
  newClock,
  requireClock,
  tickedClock,
} from "../rules/clocks.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dark-fantasy-sorcery.clocks": Clock[];
  }
}

export function registerClockSetting(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "clocks", { scope: "world", config: false, type: Array, default: [], onChange });
}

/** The clocks that this user may see, oldest first. */
function list(): Clock[] {
  const stored = game.settings.get(SYSTEM_ID, "clocks");
  return structuredClone(stored.filter((clock) => isClock(clock) && (game.user.isGM || clock.shown)));
}

/** `change` edits the list that it is given, and its result is passed on. */
async function edit<Result>(change: (all: Clock[]) => Result): Promise<Result> {
  requireGM();
  return withClaim(async () => {
    const all = list();
    const result = change(all);
    await game.settings.set(SYSTEM_ID, "clocks", all);
    return result;
  });
}

function editOne(wanted: string, change: (clock: Clock, all: Clock[]) => Clock): Promise<Clock> {
  return edit((all) => {
    const clock = requireClock(all, wanted);
    return Object.assign(clock, change(clock, all));
  });
}

function add(all: Clock[], options: ClockChanges): Clock {
  const clock = newClock(all, foundry.utils.randomID(), options);
  all.push(clock);
  return clock;
}

/** The clock of a journal's link, which is made if there is none. */
export function clockForLink(link: Pick<Clock, "name" | "size">): Promise<Clock> {
  return edit((all) => linkedClock(all, link.name) ?? add(all, link));
}

/** `game.system.api.clocks`. A clock is given by its id or its name. */
export const clocks = {
  list,
  create: (options: ClockChanges): Promise<Clock> => edit((all) => add(all, options)),
  tick: (wanted: string, ticks = 1): Promise<Clock> => editOne(wanted, (clock) => tickedClock(clock, ticks)),
  update: (wanted: string, changes: ClockChanges): Promise<Clock> =>
    editOne(wanted, (clock, all) => changedClock(all, clock, changes)),
  delete: (wanted: string): Promise<void> => edit((all) => void all.splice(all.indexOf(requireClock(all, wanted)), 1)),
};
