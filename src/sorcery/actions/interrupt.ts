import { actionAt, actionsOf, buttonsOf, shortId } from "../../core/documents/action.ts";
import { prepareAction } from "../../core/documents/perform.ts";
import { requireAction } from "../../core/rules/link.ts";
import { text } from "../../core/rules/text.ts";
import { isReadable } from "../documents/answers.ts";
import type { AnyAction, SorceryAction } from "../documents/prepared-action.ts";
import type { SorceryActor } from "../documents/sorcery-actor.ts";
import type { ActionCard } from "../models/action-card-model.ts";
import { fieldName } from "../rules/terms.ts";
import { askShared } from "./shared/fields.ts";

interface Options {
  /** The card of the action that is interrupted. */
  card?: ActionCard | undefined;
  /** The id of the action to take first. */
  way: string;
  /** That action's own options. */
  options?: object;
}

/** The first is the suggestion. */
function allWays(): AnyAction[] {
  const ordered = new Set([actionAt("sorcery.attack"), ...buttonsOf("sorcery"), ...actionsOf("sorcery")]);
  return [...ordered].filter(({ options }) => options.includes("interrupt")) as AnyAction[];
}

const wayNamed = (name: string): AnyAction => requireAction(allWays(), name, fieldName("way"));

async function waysFor(actor: SorceryActor): Promise<AnyAction[]> {
  const ways: AnyAction[] = [];
  for (const way of allWays()) if ((await way.isAvailable?.(actor)) ?? true) ways.push(way);
  return ways;
}

/** Any action that has the option `interrupt` can go before one that is aimed at the actor. */
const interrupt: SorceryAction<Options> = {
  id: "sorcery.interrupt",
  game: "sorcery",
  name: "ACTION.Do.interrupt.name",
  rule: "ACTION.Do.interrupt.rule",
  icon: "fa-bolt",
  options: ["card", "way", "options"],

  async form(form, actor, { card }) {
    const ways = await form.load("ways", () => waysFor(actor));
    const choices = ways.map((way) => ({ value: shortId(way), label: text(way.name) }));
    const way = form.choose("radio", "way", fieldName("way"), choices);
    const action = wayNamed(way);
    const preset = { interrupt: card, target: card && isReadable(card) ? card.roller : undefined };
    const own = (await action.form?.(form, actor, preset)) ?? {};
    return { way, options: askShared(form, action, actor, { interrupt: card }, own) };
  },

  tiers: (given) =>
    wayNamed(given.way)
      .tiers?.(given.options ?? {})
      .map((tier) => ({ ...tier, options: { ...given, options: tier.options } })) ?? [],

  prepare: (actor, { card, way, options }) =>
    prepareAction(wayNamed(way), actor, { interrupt: card ?? true, ...options }),
};

export default interrupt;
