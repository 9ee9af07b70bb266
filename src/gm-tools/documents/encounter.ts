/* Who is in an encounter: everyone in the viewed combat, and everyone with a token on the viewed scene. */
import { isSucceeded } from "../../core/documents/succession.ts";
import { isPresent } from "../../core/documents/tokens.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { Foe } from "../../dark-fantasy/documents/foe.ts";
import { Sorcerer } from "../../sorcery/documents/sorcerer.ts";
import { SorceryActor } from "../../sorcery/documents/sorcery-actor.ts";
import { isSpare, partyOf } from "./party.ts";

export type Fighting = Adventurer | Foe | SorceryActor;

/** The GM runs everyone but the characters. */
export type Role = "character" | "ally" | "neutral" | "opponent";

export interface Member<Kind extends Fighting = Fighting> {
  actor: Kind;
  role: Role;
  token: TokenDocument.Implementation | undefined;
  combatant: Combatant.Implementation | undefined;
  hasFallen: boolean;
}

const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;

export function isFighting(actor: unknown): actor is Fighting {
  return actor instanceof Adventurer || actor instanceof Foe || actor instanceof SorceryActor;
}

export function hasFallen(actor: Fighting): boolean {
  if (actor instanceof SorceryActor) return actor.state !== "conscious";
  return actor.dueStatuses.some((status) => status === "dead" || status === "broken");
}

/** A player's actor is a character whatever its token says, unless it is their follower. Anyone else is what its token says. */
function roleOf(actor: Fighting, token: Member["token"]): Role {
  const { disposition } = token ?? actor.prototypeToken;
  if ((actor.hasPlayerOwner && actor.stance !== "follower") || actor instanceof Adventurer) return "character";
  if (disposition === FRIENDLY) return actor instanceof Sorcerer ? "character" : "ally";
  return disposition === NEUTRAL ? "neutral" : "opponent";
}

function memberOf(actor: Fighting, token?: Member["token"], combatant?: Member["combatant"]): Member {
  const isDown = hasFallen(actor) || Boolean(combatant?.isDefeated);
  return { actor, token, combatant, role: roleOf(actor, token), hasFallen: isDown };
}

/** Those in the fight come first, in the order of their turns, and bystanders last. An actor with several linked tokens is listed once. */
export function encounterMembers(): Member[] {
  const tokens = canvas.scene?.tokens.contents ?? [];
  const fighting = (game.combat?.turns ?? []).filter(isPresent).flatMap((combatant) => {
    const actor: unknown = combatant.actor;
    return isFighting(actor) ? memberOf(actor, combatant.token ?? undefined, combatant) : [];
  });
  const placed = tokens
    .flatMap((token) => {
      const actor: unknown = token.actor;
      return isFighting(actor) ? memberOf(actor, token) : [];
    })
    .toSorted((a, b) => a.actor.tableName.localeCompare(b.actor.tableName, game.i18n.lang, { numeric: true }))
    .toSorted((a, b) => Number(a.role === "neutral") - Number(b.role === "neutral"));
  const all = [...fighting, ...placed].filter(({ actor }) => !isSucceeded(actor));
  return all.filter((member) => all.find(({ actor }) => actor === member.actor) === member);
}

/**
 * One game's two sides, without the fallen. A side is those of it who are in the combat, or else those on the scene. A
 * neutral is on neither. If no character is present, the players' own stand in.
 */
export function sidesOf(gameId: string, everyone: Member[]): Record<"party" | "opponents", Member[]> {
  const members = everyone.filter(({ actor }) => actor.gameId === gameId);
  const side = (present: Member[]): Member[] => {
    const fighting = present.filter(({ combatant }) => combatant);
    return (fighting.length > 0 ? fighting : present).filter((member) => !member.hasFallen);
  };
  const withRole = (...roles: Role[]): Member[] => members.filter(({ role }) => roles.includes(role));
  const absent = [...partyOf(Adventurer), ...partyOf(Sorcerer)]
    .filter((actor) => actor.gameId === gameId && !isSpare(actor) && !members.some((one) => one.actor === actor))
    .map((actor) => memberOf(actor));
  const standIns = withRole("character").length > 0 ? [] : absent.filter(({ role }) => role === "character");
  return {
    party: [...side(withRole("character", "ally")), ...side(standIns)],
    opponents: side(withRole("opponent")),
  };
}
