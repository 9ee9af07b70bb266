import { ask } from "../../../core/apps/dialogs.ts";
import type { Field } from "../../../core/rules/field.ts";
import { text } from "../../../core/rules/text.ts";
import { LOCATION_CHOICES, TRACK_CHOICES } from "../../actions/shared/fields.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import type { ActionCard } from "../../models/action-card-model.ts";
import { type Damage, DAMAGE_LIMITS, editedDamage, netDamage } from "../../rules/consequences/health.ts";
import { fieldName } from "../../rules/terms.ts";
import { option } from "../../settings.ts";

export async function editDamage(card: ActionCard, actor: SorceryActor, index: number): Promise<void> {
  const damage = card.rows[index]?.consequence.data as Damage;
  const fields: Field[] = [
    {
      type: "number",
      name: "amount",
      label: fieldName("amount"),
      value: netDamage(actor.rulesState, damage),
      ...DAMAGE_LIMITS,
    },
    { type: "select", name: "track", label: fieldName("track"), value: damage.track, choices: TRACK_CHOICES },
  ];
  if (option("hitLocations") === "on") {
    fields.push({
      type: "select",
      name: "location",
      label: fieldName("location"),
      value: damage.location ?? "",
      choices: LOCATION_CHOICES,
    });
  }
  const edited = await ask<Damage>(text("ACTION.Title.damage"), text("DFS.Card.apply"), fields);
  if (edited) await card.applyOption(index, editedDamage(edited));
}

export async function askTime(actor: SorceryActor, key: string): Promise<void> {
  const field = { type: "text", name: "time", label: fieldName("time"), value: actor.requireTask(key).time } as const;
  const answer = await ask<{ time: string }>(actor.requireTask(key).name, text("ACTION.Tool.setTime"), [field]);
  if (answer) await actor.editTask(key, { time: answer.time });
}
