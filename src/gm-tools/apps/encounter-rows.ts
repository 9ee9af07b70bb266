/* What the encounter panel shows of each opponent. */
import { targeted } from "../../core/documents/targets.ts";
import { percent, translate } from "../../core/language.ts";
import { type Phrase, text } from "../../core/rules/text.ts";
import { Foe } from "../../dark-fantasy/documents/foe.ts";
import { SorceryActor } from "../../sorcery/documents/sorcery-actor.ts";
import { trackName } from "../../sorcery/rules/terms.ts";
import { barShare } from "../../sorcery/rules/tracks.ts";
import { type Fighting, isFighting, type Member } from "../documents/encounter.ts";
import { chanceWords, type Offer, offersOf } from "./encounter-moves.ts";

function healthOf(actor: Fighting): object | undefined {
  const bar = (label: Phrase, value: number, max: number) => ({
    label: translate(label),
    value,
    max,
    share: barShare({ value, max }),
  });
  if (actor instanceof SorceryActor)
    return bar(trackName("physical"), actor.tracks.physical.value, actor.tracks.physical.max);
  if (!(actor instanceof Foe)) return undefined;
  const { value, max } = actor.system.wounds;
  return bar(text("TABLE.Encounter.woundsLeft"), Math.max(0, max - value), max);
}

function statusesOf({ actor, hasFallen }: Member): Phrase[] {
  const names = CONFIG.statusEffects.filter(({ id }) => actor.statuses.has(id)).map(({ name }) => text(name));
  return names.length === 0 && hasFallen ? [text("TABLE.Encounter.defeated")] : names;
}

function tagsOf({ actor, role, token, combatant }: Member): Phrase[] {
  const marks = [
    (token?.hidden || combatant?.hidden) && "hidden",
    role !== "opponent" && role,
    game.combat && !combatant && "outside",
  ];
  const effects = actor instanceof SorceryActor ? Object.values(actor.model.inForce).map(({ name }) => name) : [];
  return [...marks.flatMap((mark) => (mark ? text(`TABLE.Encounter.Mark.${mark}`) : [])), ...effects];
}

/** A sentence that says all that a click does, such as "Knife ×3 against Mara (56.7% to hit)". */
export function offerWords({ name, times = 1, victims }: Offer, gameId: string): Phrase {
  const what = times > 1 ? text("TABLE.Encounter.times", { name, times }) : name;
  if (victims.length === 0) return text("TABLE.Encounter.asks", { what });
  const whom = victims.map((victim) =>
    text(`TABLE.Encounter.Victim.${gameId}`, { name: victim.name, chance: percent(victim.chance) }),
  );
  return text("TABLE.Encounter.against", { what, whom });
}

function buttonOf(offer: Offer, { gameId, tableName: who }: Fighting): object {
  const { key, name, times = 1, detail = "", facts, warnings, victims } = offer;
  const words = offerWords(offer, gameId);
  // Where several are targeted and it attacks only one, the button says whom.
  const isOneOfSeveral = victims.length === 1 && targeted(isFighting).filter((one) => one.gameId === gameId).length > 1;
  return {
    key,
    name: translate(times > 1 ? text("TABLE.Encounter.times", { name, times }) : name),
    details: [detail, isOneOfSeveral ? (victims[0]?.name ?? "") : ""].map(translate).filter(Boolean),
    chance: translate(chanceWords(offer)),
    isReady: victims.length > 0,
    warning: warnings.map(translate).join(" "),
    label: translate(text("DFS.Card.addressed", { who, what: words })),
    tooltip: [words, ...facts, ...warnings].map(translate).join(" · "),
    configure: offer.configure && translate(text("TABLE.Encounter.configure", { who, name })),
  };
}

export async function opponentRow(member: Member): Promise<object> {
  const { actor, token, combatant, hasFallen } = member;
  const statuses = statusesOf(member).map(translate);
  return {
    uuid: actor.uuid,
    name: actor.tableName,
    img: actor.img ?? token?.texture.src,
    hasFallen,
    mayLoot: CONFIG.DFS.trade.mayLoot(actor),
    isTurn: Boolean(combatant && game.combat?.started && game.combat.combatant === combatant),
    health: healthOf(actor),
    actions: actor instanceof SorceryActor && !hasFallen && translate(text("ACTION.Panel.left", actor.actions)),
    statuses,
    tags: tagsOf(member)
      .map(translate)
      .filter((tag) => !statuses.includes(tag)),
    buttons: hasFallen ? [] : (await offersOf(actor)).map((offer) => buttonOf(offer, actor)),
  };
}
