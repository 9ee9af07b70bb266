/* House: an archetype is a complete sorcerer in a pack that is flagged as one. */
import { flaggedActors } from "../../core/documents/catalog.ts";
import { anyOf, freshName } from "../../core/documents/name-list.ts";
import { oneOf, tidy } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { changesOf } from "../rules/race.ts";
import { ERAS, NAME_LIST, recordOf, TOPICS } from "../rules/terms.ts";
import { createSorcerer, type Design, isQuirk, quirkOf } from "./creation.ts";
import { Sorcerer } from "./sorcerer.ts";

export async function archetypes(): Promise<Sorcerer[]> {
  const packed: unknown[] = await flaggedActors("sorcerer", "archetype");
  return packed.filter((actor) => actor instanceof Sorcerer);
}

/** Everything comes from the archetype, except the name and the answers that a player has typed into a draft. */
export async function designFrom(archetype: Sorcerer, draft?: Design): Promise<Design> {
  const { concept, schools } = archetype.life._source;
  const answers = recordOf(ERAS, (era) =>
    recordOf(TOPICS, (topic) => {
      const typed = draft?.concept[era][topic];
      return typed && typed !== draft.archetype?.life.concept[era][topic] ? typed : concept[era][topic];
    }),
  );
  return {
    archetype,
    name: tidy(draft?.name ?? "") || (await freshName(NAME_LIST)),
    race: archetype.race,
    concept: answers,
    changes: changesOf(archetype.heritage, archetype.model.ratings),
    schools: { ...schools },
    quirks: archetype.items.filter(isQuirk).map(quirkOf),
  };
}

/** `wanted` is an archetype or its name. Without one, any will do. */
export async function requireArchetype(wanted?: unknown): Promise<Sorcerer> {
  if (wanted instanceof Sorcerer) return wanted;
  const [all, what] = [await archetypes(), text("SORCERY.Archetype.title")];
  const names = all.map(({ name }) => name);
  const found = wanted === undefined ? anyOf(all) : all[names.indexOf(oneOf(names, wanted, what))];
  if (!found) throw new Refusal("DARK.Why.emptyList", { list: what });
  return found;
}

export async function createFromArchetype(archetype?: unknown): Promise<Sorcerer> {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("SORCERY.Why.mayNotCreate");
  return createSorcerer(await designFrom(await requireArchetype(archetype)));
}
