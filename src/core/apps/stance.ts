/* The row of a foe's or a creature's sheet that says what it is to the party, and who runs a follower. */
import { handFollower, holdersOf, setStance, takeBackFollower } from "../documents/stance.ts";
import { clickActions } from "../reporting.ts";
import { STANCES } from "../rules/stance.ts";

interface Sheet {
  actor: Actor.Implementation;
  isEditable: boolean;
  close(): Promise<unknown>;
}

/** For `core/stance.hbs`. */
export function stanceContext({ actor, isEditable }: Sheet): object | undefined {
  const { stance: current, pack } = actor;
  if (!current) return undefined;
  const mayChoose = game.user.isGM && isEditable;
  const holders = holdersOf(actor);
  const players = mayChoose && current === "follower" && !pack ? game.users.filter(({ isGM }) => !isGM) : [];
  return {
    current,
    choices: mayChoose && STANCES.map((id) => ({ id, chosen: id === current })),
    players: players.map((user) => ({ id: user.id, name: user.name, holds: holders.includes(user) })),
  };
}

export const STANCE_ACTIONS = clickActions<Sheet>({
  setStance: ({ actor }, { stance = "" }) => setStance(actor, stance),
  async handFollower(sheet, { user: id = "" }) {
    const user = game.users.get(id);
    const owned = user && (await handFollower(sheet.actor, user));
    if (owned && owned !== sheet.actor) await Promise.all([sheet.close(), owned.sheet?.render(true)]);
  },
  takeBackFollower({ actor }, { user: id = "" }) {
    const user = game.users.get(id);
    return user && takeBackFollower(actor, user);
  },
});
