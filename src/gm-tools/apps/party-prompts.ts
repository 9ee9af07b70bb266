/* The party window's orders that need a few words from the GM first. */
import { ask } from "../../core/apps/dialogs.ts";
import { choicesOf } from "../../core/rules/field.ts";
import { text } from "../../core/rules/text.ts";
import { AWARD_LIMITS } from "../../sorcery/rules/advancement.ts";
import { TN_LIMITS } from "../../sorcery/rules/pool.ts";
import { cellName, CELLS, fieldName, TRAITS } from "../../sorcery/rules/terms.ts";
import { awardXp } from "../documents/party.ts";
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
