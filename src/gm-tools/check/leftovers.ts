import { SYSTEM_ID } from "../../core/system.ts";
import { same } from "./assertions.ts";

interface Flagged {
  id: string | null;
  flags: object;
}

/** The flags of everything that a check makes. They name the user, since two GMs may be checking at once. */
export function checkFlags(): object {
  return { [SYSTEM_ID]: { check: game.userId } };
}

function isLeftover({ flags }: Flagged): boolean {
  const maker = foundry.utils.getProperty(flags, `${SYSTEM_ID}.check`);
  return typeof maker === "string" && (maker === game.userId || !game.users.get(maker)?.active);
}

function idsIn(collection: { contents: Flagged[] }): string[] {
  return collection.contents.filter(isLeftover).flatMap(({ id }) => id ?? []);
}

/** Deletes what this user's checks made, and an absent user's. One refusal does not spare the rest. */
export async function removeLeftovers(): Promise<void> {
  const kinds = [
    [game.messages, ChatMessage],
    [game.combats, Combat],
    [game.scenes, Scene],
    [game.actors, Actor],
  ] as const;
  const errors: unknown[] = [];
  for (const [collection, { implementation }] of kinds) {
    const ids = idsIn(collection);
    if (ids.length > 0) await implementation.deleteDocuments(ids).catch((error: unknown) => errors.push(error));
  }
  if (errors.length > 0) throw errors[0];
  same(
    kinds.flatMap(([collection]) => idsIn(collection)),
    [],
  );
}
