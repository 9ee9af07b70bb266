/* Rolling initiative, and posting the rolls. `apps/initiative-card.ts` draws a round's messages as one card. */
import { paragraph } from "../../core/documents/summaries.ts";
import { translate } from "../../core/language.ts";
import { oneOf, quoted } from "../../core/rules/input.ts";
import { clipped } from "../../core/rules/names.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { applyPrivacy, chosenPrivacy, type Privacy } from "../../core/versions.ts";
import { agilityTerms } from "../rules/derived.ts";
import { isSorceryActor } from "./participants.ts";

type Fighter = Combatant.Implementation;

/** v13 names a roll mode among the message's options, and v14 beside them. */
export interface InitiativeOptions extends Combat.InitiativeOptions {
  messageMode?: string;
  messageOptions?: (ChatMessage.CreateData & { rollMode?: string }) | undefined;
}

export interface Rolled {
  combatant: Fighter;
  roll: Roll;
  privacy: Privacy;
}

function privacyAsked({ messageMode, messageOptions }: InitiativeOptions): Privacy {
  const mode = quoted(messageMode ?? messageOptions?.rollMode ?? "").replace(/roll\s*$/i, "");
  if (!mode.trim()) return chosenPrivacy();
  const named = oneOf(["public", "gm", "blind", "self", "ic"], mode, text("SORCERY.Initiative.mode"));
  return named === "ic" ? "public" : named;
}

function isSecret({ hidden, token, actor }: Fighter): boolean {
  return hidden || Boolean(token?.hidden && !actor?.hasPlayerOwner);
}

export async function rollFor(combatants: Fighter[], options: InitiativeOptions): Promise<Rolled[]> {
  const { formula } = options;
  if (formula && (typeof formula !== "string" || !foundry.dice.Roll.validate(formula)))
    throw new Refusal("SORCERY.Initiative.badFormula", { formula: quoted(formula) });
  const asked = privacyAsked(options);
  const rolled: Rolled[] = [];
  for (const combatant of combatants) {
    const roll = combatant.getInitiativeRoll(formula ?? undefined);
    await roll.evaluate({ allowInteractive: asked !== "blind" });
    rolled.push({ combatant, roll, privacy: asked === "public" && isSecret(combatant) ? "gm" : asked });
  }
  return rolled;
}

/** A name that was typed into the tracker comes first. Otherwise a token has its number, as on other cards. */
function nameOf(combatant: Fighter): string {
  const { actor, token, name, _source: source } = combatant;
  return !source.name && token && actor?.isToken ? actor.tableName : clipped(name ?? "");
}

function entryOf({ combatant }: Rolled, { formula }: InitiativeOptions) {
  const { id, actor } = combatant;
  const terms = !formula && isSorceryActor(actor) ? agilityTerms(actor.body, "initiative") : [];
  return { combatant: id, actor: actor?.uuid ?? "", name: nameOf(combatant), terms };
}

/** Posts one message for each audience, so that hidden combatants are in none that players may read. */
export async function postRolls(combat: Combat.Implementation, all: Rolled[], options: InitiativeOptions) {
  const { rollMode: _mode, ...given } = options.messageOptions ?? {};
  const audiences = new Set(all.map(({ privacy }) => privacy));
  for (const [index, privacy] of [...audiences]
    .sort((a, b) => Number(b === "public") - Number(a === "public"))
    .entries()) {
    const rolled = all.filter((one) => one.privacy === privacy);
    const entries = rolled.map((one) => entryOf(one, options));
    const totals = entries.map(({ name }, at) =>
      text("SORCERY.Initiative.total", { name, total: rolled[at]?.roll.total ?? 0 }),
    );
    const summary = translate(text("SORCERY.Initiative.summary", { totals }));
    const defaults = {
      speaker: { alias: game.user.name },
      flags: { core: { initiativeRoll: true } },
      sound: index === 0 ? CONFIG.sounds.dice : null,
    };
    const data = {
      ...foundry.utils.mergeObject(defaults, given),
      type: "initiative",
      // What is rolled before a combat starts is for its first round.
      system: { combat: combat.uuid, round: Math.max(1, combat.round), entries },
      rolls: rolled.map(({ roll }) => roll),
      content: paragraph(summary),
    } as ChatMessage.CreateData;
    await ChatMessage.implementation.create(data, applyPrivacy(data, privacy));
  }
}
