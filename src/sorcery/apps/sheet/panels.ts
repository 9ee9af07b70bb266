/* The contexts of the three panels that every Sorcery sheet has: actions, effects and spells. */
import { iconContext } from "../../../core/apps/templates.ts";
import { buttonsOf, shortId } from "../../../core/documents/action.ts";
import { signed, translate } from "../../../core/language.ts";
import { text, type Text } from "../../../core/rules/text.ts";
import { ownEffects } from "../../documents/effect-expiry.ts";
import { combatantOf } from "../../documents/game-time.ts";
import { isSorceryActor } from "../../documents/participants.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { spellbookOf, type SpellItem } from "../../documents/spellbook.ts";
import { AFFLICTION_ICONS, afflictionName, afflictionWords } from "../../rules/afflictions.ts";
import { chargesLeft, describeModifiers } from "../../rules/consequences/effects.ts";
import { type Lasting, timeLeftWords } from "../../rules/lasting.ts";
import { pairName, schoolName, SCHOOLS } from "../../rules/terms.ts";

function pipsOf(actor: SorceryActor) {
  if (!combatantOf(actor)) return undefined;
  const { left, max } = actor.actions;
  // Clicking the last full pip spends it.
  const pips = Array.from({ length: max }, (_, index) => ({
    number: index + 1,
    full: index < left,
    sets: index + 1 === left ? index : index + 1,
  }));
  return { left, max, pips };
}

function effectContext(actor: SorceryActor, key: string, effect: Lasting) {
  const { name, img, detail, duration, charges, held, pact } = effect;
  const left = charges
    ? [text(`ACTION.Charge.${charges.kind}.count`, { count: chargesLeft(actor.rulesState, key, effect) })]
    : [];
  const lasts = [text(`ACTION.Lasts.${duration}`), timeLeftWords(effect, game.time.worldTime) ?? ""];
  const tools = { useCharge: charges?.kind === "use", trigger: held && !pact, keepPact: pact, breakPact: pact };
  return {
    key,
    img,
    name: translate(name),
    isOff: key in actor.lasting && !actor.model.inForce[key],
    words: [detail, ...describeModifiers(effect), ...left, ...lasts].map(translate).filter(Boolean),
    tools: Object.keys(tools).filter((tool) => tools[tool as keyof typeof tools]),
  };
}

/** What the actor's spells have left on others, such as a Curse or a Pact. Only the viewed scene's tokens are searched. */
function effectsOnOthers(actor: SorceryActor) {
  const others: unknown[] = [...game.actors, ...(canvas.scene?.tokens.map((token) => token.actor) ?? [])];
  return [...new Set(others)].filter(isSorceryActor).flatMap((other) => {
    if (other === actor) return [];
    return ownEffects(other)
      .filter(([, { by, held }]) => (by ?? held?.caster.actor) === actor.uuid)
      .map(([key, effect]) => {
        const { img, words } = effectContext(other, key, effect);
        return { img, words, name: translate(text("ACTION.Panel.on", { effect: effect.name, name: other.knownName })) };
      });
  });
}

function afflictionsOf(actor: SorceryActor) {
  return actor.afflictions.map((one) => ({
    key: one.key,
    img: AFFLICTION_ICONS[one.status],
    name: translate(afflictionName(one)),
    words: [
      afflictionWords(one),
      ...(one.penalty < one.modifier ? [text("SORCERY.Affliction.byNow", { amount: -one.penalty })] : []),
    ].map(translate),
    ticksByHand: one.every === "round" && !combatantOf(actor),
  }));
}

function tasksOf({ rulesState: state }: SorceryActor) {
  return Object.entries(state.tasks).map(([key, { name, time, result, paused }]) => ({
    key,
    name: translate(name),
    words: [
      text(`ACTION.Task.${paused ? "paused" : "running"}`),
      time,
      text("ACTION.Task.result", { result: signed(result) }),
    ]
      .map(translate)
      .filter(Boolean),
    tools: [
      ...(paused ? [] : ["complete"]),
      ...(game.user.isGM ? [paused ? "resume" : "pause", "setTime", "cancel"] : []),
    ],
  }));
}

function giftsOf({ openGifts }: SorceryActor) {
  return openGifts.map(({ key, name, receiver }) => ({
    key,
    name,
    words: [text("DARK.Sheet.offeredTo", { name: receiver }), text("DARK.Sheet.notTaken")].map(translate),
    tools: ["takeBack"],
  }));
}

function rollWords({ system: { roll, tn, tiers, defense } }: SpellItem, times: number): Text {
  const pair = pairName([defense.first, defense.second]);
  const against = defense.bonus ? text("ACTION.Field.knack", { name: pair, value: signed(defense.bonus) }) : pair;
  return text(`ACTION.SpellRoll.${roll === "declared" && times > 1 ? "doubled" : roll}`, {
    tn: tn * times,
    top: tn * times * Math.max(1, tiers.length),
    against,
  });
}

/** The spells of the schools it knows, and any others that it owns. A GM can list them all. */
async function schoolsOf(actor: SorceryActor, showAll: boolean) {
  const book = await spellbookOf(actor);
  return SCHOOLS.flatMap((school) => {
    const mastery = actor.model.schools[school];
    const spells = book.filter(
      (spell) => spell.system.school === school && (showAll || mastery !== "none" || spell.actor === actor),
    );
    if (spells.length === 0) return [];
    return {
      name: translate(schoolName(school)),
      mastery,
      spells: spells.map((spell) => ({
        id: spell.identifier,
        uuid: spell.uuid,
        name: spell.name,
        img: spell.img,
        owned: spell.actor === actor ? spell.id : "",
        roll: translate(rollWords(spell, mastery === "primary" ? 1 : 2)),
      })),
    };
  });
}

export async function panelsContext(actor: SorceryActor, withSpells: boolean, showAll: boolean) {
  return {
    isGM: game.user.isGM,
    showAll,
    combat: pipsOf(actor),
    buttons: buttonsOf("sorcery").map((action) => ({
      id: action.id,
      focus: `act-${shortId(action)}`,
      name: action.name,
      icon: iconContext(action.icon),
    })),
    effects: Object.entries({ ...actor.lasting, ...actor.enchantments }).map(([key, effect]) =>
      effectContext(actor, key, effect),
    ),
    afflictions: afflictionsOf(actor),
    onOthers: effectsOnOthers(actor),
    tasks: tasksOf(actor),
    gifts: giftsOf(actor),
    schools: withSpells ? await schoolsOf(actor, showAll) : [],
  };
}
