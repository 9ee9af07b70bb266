/* House: a named person is a copy of a role, which is a foe or a creature in a pack that is flagged as one. */
import { flaggedActors } from "../../core/documents/catalog.ts";
import { freshName } from "../../core/documents/name-list.ts";
import { enqueue } from "../../core/documents/queue.ts";
import { INDIVIDUAL_TOKEN } from "../../core/documents/stance.ts";
import { requireGM } from "../../core/documents/users.ts";
import { translate } from "../../core/language.ts";
import { knownOptions, oneOf } from "../../core/rules/input.ts";
import { dispositionOf, STANCES } from "../../core/rules/stance.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { tokenPicture } from "../../core/rules/token-pictures.ts";
import { Foe } from "../../dark-fantasy/documents/foe.ts";
import { Creature } from "../../sorcery/documents/creature.ts";
import { type GameInfo, gameInfo, GAMES } from "../games.ts";
import { chartAt, THREAT_LEVELS, type ThreatLevel, woundsAt } from "../rules/people.ts";

type Role = Foe | Creature;

export interface PersonOptions {
  /** A foe or a creature, or the name of a role. */
  role: Actor.Implementation | string;
  threat?: string;
  stance?: string;
}

const isRole = (actor: unknown): actor is Role => actor instanceof Foe || actor instanceof Creature;

export function rolesOf({ opponent }: GameInfo): Promise<Actor.Implementation[]> {
  return flaggedActors(opponent, "role");
}

async function requireRole(wanted: unknown): Promise<Role> {
  if (isRole(wanted)) return wanted;
  const packed: unknown[] = (await Promise.all(GAMES.map(rolesOf))).flat();
  const roles = packed.filter(isRole);
  const names = roles.map(({ name }) => name);
  return roles[names.indexOf(oneOf(names, wanted, text("TABLE.Person.role")))] as Role;
}

/** The role's data at a level of threat. The numbers that follow from the others are left for the new actor to fill in. */
function systemAt(level: ThreatLevel, role: Role): object {
  if (role instanceof Foe) {
    const { wounds, endurance: _, ...system } = role.system.toObject();
    return { ...system, wounds: { max: woundsAt(level, wounds.max) } };
  }
  const { tracks: _, ...system } = role.model.toObject();
  return { ...system, chart: chartAt(level, role.model.ratings) };
}

/** One at a time, so that two who are made at once get different names. */
export function createPerson(options: PersonOptions): Promise<Actor.Implementation> {
  return enqueue("people", async () => {
    requireGM();
    knownOptions(options, ["role", "threat", "stance"]);
    const level = oneOf(THREAT_LEVELS, options.threat ?? "ordinary", text("TABLE.Person.threat"));
    const disposition = dispositionOf(oneOf(STANCES, options.stance ?? "opponent", text("DFS.Stance.label")));
    const role = await requireRole(options.role);
    const given = await freshName(gameInfo(role.gameId).names);
    const name = translate(text("TABLE.Person.name", { name: given, role: role.name }));
    const { type, img, items, effects, prototypeToken: token } = role.toObject();
    const texture = { ...token.texture, src: tokenPicture(token.texture.src ?? "", disposition) };
    const data: object = {
      name,
      type,
      img,
      items,
      effects,
      system: systemAt(level, role),
      prototypeToken: { ...token, ...INDIVIDUAL_TOKEN, name, disposition, texture },
    };
    const person = await Actor.implementation.create(data as Actor.CreateData);
    if (!person) throw new Refusal("DFS.Error.notSaved");
    return person;
  });
}
