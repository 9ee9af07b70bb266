/* What weapons and afflictions add to Sorcery's card: the uses that are left, and a tick's buttons for the ending roll. */
import { openAction } from "../../core/apps/action-dialog.ts";
import type { CardView } from "../../core/apps/cards.ts";
import { mayReadNumbers } from "../../core/documents/users.ts";
import { translate } from "../../core/language.ts";
import { sum } from "../../core/rules/tally.ts";
import { text } from "../../core/rules/text.ts";
import { isSorceryActor } from "../documents/participants.ts";
import { ticksOn } from "../documents/ticks.ts";
import { afflictionName } from "../rules/afflictions.ts";
import { isWeaponUse } from "../rules/consequences/weapons.ts";
import { isDead } from "../rules/tracks.ts";

function recoveryTools(card: ChatMessage.Implementation): object[] {
  const keys = ticksOn(card).flatMap(({ strikes }) => strikes.map(({ of }) => of));
  const actor: unknown = keys.length > 0 && card.roller;
  if (!isSorceryActor(actor) || !actor.isOwner || isDead(actor.state)) return [];
  return actor.afflictions
    .filter(({ key }) => keys.includes(key))
    .map((one) => ({
      action: "recover",
      roll: one.key,
      label: translate(text(`SORCERY.Recover.${keys.length > 1 ? "title" : "name"}`, { name: afflictionName(one) })),
    }));
}

function withUsesLeft(subtitle: string, message: ChatMessage.Implementation): string {
  const use = message.card?.consequences.find(isWeaponUse);
  if (!use || !message.roller || !mayReadNumbers(message.roller)) return subtitle;
  const applied = message.rows.flatMap(({ state, consequence }) => (state === "waiting" ? [] : [consequence]));
  const left = use.data.had - sum(applied.filter(isWeaponUse).map(({ data }) => data.count));
  return translate(text("SORCERY.Weapon.subtitle", { subtitle, left }));
}

export function withExtras(view: CardView): CardView {
  return {
    ...view,
    async context(card, place) {
      const context: { subtitle?: string; tools?: object[] } = await view.context(card, place);
      const { subtitle = "", tools = [] } = context;
      return { ...context, subtitle: withUsesLeft(subtitle, card), tools: [...recoveryTools(card), ...tools] };
    },
    actions: {
      ...view.actions,
      recover: ({ roller }, { dataset }, { shiftKey: skip }) =>
        openAction("sorcery.recover", roller, { affliction: dataset.roll }, { skip }),
    },
  };
}
