/* The party window's orders that need a few words from the GM first. */
import { ask } from "../../core/apps/dialogs.ts";
import { choicesOf, type Field } from "../../core/rules/field.ts";
import { text } from "../../core/rules/text.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { AWARD_LIMITS } from "../../sorcery/rules/advancement.ts";
import { TN_LIMITS } from "../../sorcery/rules/pool.ts";
import { cellName, CELLS, fieldName, TRAITS } from "../../sorcery/rules/terms.ts";
import { TIME_LIMITS } from "../actions/pass-time.ts";
import { awardXp, passTime } from "../documents/party.ts";
import { postRequest } from "../documents/requests.ts";

const SUGGESTED_XP = 3;

export async function promptForAction(actors: Actor.Implementation[]): Promise<void> {
  const answer = await ask<{ first: string; second: string; tn: number | string | null; label: string }>(
    text("TABLE.Party.askAction"),
    text("TABLE.Party.post"),
    [
      {
        type: "select",
        name: "first",
        label: fieldName("trait"),
        value: "physical",
        choices: choicesOf(TRAITS, cellName),
      },
      {
        type: "select",
        name: "second",
        label: fieldName("second"),
        value: "athletics",
        choices: choicesOf(CELLS, cellName),
      },
      { type: "number", name: "tn", label: fieldName("tn"), value: null, ...TN_LIMITS },
      { type: "text", name: "label", label: fieldName("label"), value: "" },
    ],
  );
  if (!answer) return;
  const tn = (answer.tn ?? "") === "" ? "" : `tn=${answer.tn}`;
  await postRequest(`action ${answer.first} ${answer.second} ${tn}`, { actors, label: answer.label.trim() });
}

export async function promptForXp(actors: Actor.Implementation[]): Promise<void> {
  const words = { label: text("TABLE.Party.xpEach"), hint: text("TABLE.Party.xpHint") };
  const answer = await ask<{ amount: number }>(text("TABLE.Party.xpTitle"), text("TABLE.Party.award"), [
    { type: "number", name: "amount", value: SUGGESTED_XP, ...words, ...AWARD_LIMITS },
  ]);
  if (answer) await awardXp(actors, answer.amount);
}

export async function promptForTime(chosen: Actor.Implementation[]): Promise<void> {
  const names = chosen.map(({ tableName }) => tableName);
  const fields: Field[] = [
    { type: "number", name: "days", label: text("TABLE.Time.days"), value: 1, ...TIME_LIMITS },
    { type: "number", name: "hours", label: text("TABLE.Time.hours"), value: 0, ...TIME_LIMITS },
  ];
  const offer = (name: string, value: boolean): unknown =>
    fields.push({
      type: "checkbox",
      name,
      value,
      label: text(`TABLE.Time.${name}`),
      hint: text(`TABLE.Time.${name}Hint`, { names }),
    });
  if (chosen.length > 0) offer("rest", true);
  if (chosen.some((actor) => actor instanceof Adventurer)) offer("fed", false);
  const answer = await ask<{ days: number | null; hours: number | null; rest?: boolean; fed?: boolean }>(
    text("TABLE.Time.pass"),
    text("TABLE.Time.pass"),
    fields,
  );
  if (!answer) return;
  const { days, hours, rest, fed = false } = answer;
  await passTime({ days: days || 0, hours: hours || 0, rest: rest ? chosen : [], fed });
}
