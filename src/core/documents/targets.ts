/* Who can be picked in a list. Every list of actors in both games comes from `candidates`. */
import { translate } from "../language.ts";
import { withNumber } from "../rules/names.ts";
import type { Choice } from "../rules/field.ts";
import { clipped } from "../rules/names.ts";
import { type Phrase, text, type Text } from "../rules/text.ts";
import { isOnViewedScene, tokensOf } from "./tokens.ts";

type AnyActor = Actor.Implementation;
type Test<Kind> = (actor: unknown) => actor is Kind;

/** One entry of a list. Its value is the actor's UUID. */
export interface Candidate<Kind> extends Choice {
  actor: Kind;
}

interface Listing {
  /** Those whom a card or a click has brought here. They come first, and are listed even if they are hidden. */
  given?: unknown[];
  /** Whom to list after them. Without it, everyone whom the user may name. */
  among?: unknown[];
  /** Those to leave out, with their tokens. */
  except?: (AnyActor | undefined)[];
}

export function targeted<Kind>(isKind: Test<Kind>): Kind[] {
  return [...game.user.targets].map(({ actor }): unknown => actor).filter(isKind);
}

/** The actors of the selected tokens. Without a scene there is no token layer. */
export function selectedActors(): AnyActor[] {
  return canvas.ready ? (canvas.tokens?.controlled.flatMap(({ actor }) => actor ?? []) ?? []) : [];
}

/** Whether an actor is another, or one of that one's unlinked tokens. */
export function standsFor(actor: AnyActor, other: AnyActor | undefined): boolean {
  return actor.uuid === other?.uuid || (actor.isToken && other?.isToken === false && actor.id === other.id);
}

/** What happens to an actor in the sidebar happens to all of its unlinked tokens, so those stand in its place. */
export function asTokens(actor: AnyActor): AnyActor[] {
  if (actor.unlinkedTokens.length === 0) return [actor];
  const own = tokensOf(actor).flatMap((token) => token.actor ?? []);
  // A player's character does not vanish from the lists because the GM has placed a double of it.
  return actor.hasPlayerOwner && actor.prototypeToken.actorLink ? [actor, ...own] : own;
}

/** A player learns of no hidden token, and of no unlinked token on another scene. */
function isInSight(actor: AnyActor): boolean {
  if (actor.isOwner || actor.hasPlayerOwner) return true;
  return !actor.isUnseen && (!actor.token || !canvas.scene || isOnViewedScene(actor.token));
}

/** Those whom the user has targeted, those in the fight, the actors they can see, and players' characters. */
function nameable(): unknown[] {
  const fighting = game.combat?.combatants.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
  const known = game.actors.filter(({ visible, hasPlayerOwner }) => visible || hasPlayerOwner);
  return [...[...game.user.targets, ...fighting].map(({ actor }) => actor), ...known];
}

/** Whether the combat tracker marks an actor as defeated. */
export function isMarkedDefeated({ uuid }: AnyActor): boolean {
  return Boolean(game.combat?.combatants.some((one) => one.isDefeated && one.actor?.uuid === uuid));
}

function labelOf(actor: AnyActor, name: Phrase): Phrase {
  const { token, statuses } = actor;
  const scene = token && canvas.scene && !isOnViewedScene(token) && actor.isOwner && token.parent?.name;
  const placed = scene ? text("DFS.Name.elsewhere", { name, scene: clipped(scene) }) : name;
  const isDefeated = statuses.has("dead") || isMarkedDefeated(actor);
  return isDefeated ? text("DFS.Name.defeated", { name: placed }) : placed;
}

export function candidates<Kind extends AnyActor>(
  isKind: Test<Kind>,
  { given = [], among = nameable(), except = [] }: Listing = {},
): Candidate<Kind>[] {
  const brought = given.filter(isKind).flatMap((actor) => {
    const all = asTokens(actor);
    return all.some(isInSight) ? all.filter(isInSight) : all.slice(0, 1);
  });
  const others = among.filter(isKind).flatMap(asTokens).filter(isInSight);
  const actors = [...new Set([...brought, ...others])]
    .filter(isKind)
    .filter((actor) => !except.some((other) => standsFor(actor, other)));
  const labels = actors.map((actor) => translate(labelOf(actor, actor.knownName)));
  return actors.map((actor, index) => {
    // Two actors can share a name without being tokens of one scene.
    const namesakes = actors.filter((_, other) => labels[other] === labels[index]);
    const { knownName: name, uuid: value } = actor;
    const numbered = withNumber(name, namesakes.indexOf(actor) + 1);
    return { actor, value, label: labelOf(actor, namesakes.length > 1 ? numbered : name) };
  });
}

/** Players' characters are friendly, whatever their tokens say. Anyone else is what its token says. */
function sideOf(actor: AnyActor): number {
  return actor.hasPlayerOwner ? 1 : (tokensOf(actor)[0] ?? actor.prototypeToken).disposition;
}

/** An enemy who is still targeted from the last attack is not the one to heal. */
export function areEnemies(a: AnyActor, b: AnyActor): boolean {
  return sideOf(a) * sideOf(b) < 0;
}

/** What a dialog says when it acts for an actor in the sidebar, whose unlinked tokens would all inherit the change. */
export function sidebarNotice(actor: Actor.Implementation | undefined): Text[] {
  return actor?.unlinkedTokens.length ? [text("DFS.Name.fromSidebar", { name: actor.name })] : [];
}
