import { paragraph } from "../documents/summaries.ts";
import { translate } from "../language.ts";
import type { Choice, Field } from "../rules/field.ts";
import type { Phrase, Text } from "../rules/text.ts";
import { fieldContext } from "./fields.ts";
import { besideOrigin } from "./origin.ts";
import { renderTemplate } from "./templates.ts";

const { DialogV2 } = foundry.applications.api;

interface PickOptions {
  title: Text;
  label: Text;
  action: Text;
  choices: Choice[];
  /** The choice to suggest, if not the first. */
  value?: string;
}

/** v13's dialogs have no such option, and never need it. */
function placed(): object {
  const renderOptions = besideOrigin();
  return foundry.utils.isEmpty(renderOptions) ? {} : { renderOptions };
}

/** Asks for some fields. Resolves to their values by name, or to undefined if the dialog is dismissed. */
export async function ask<Values extends object>(
  title: Phrase,
  action: Text,
  fields: Field[],
): Promise<Values | undefined> {
  const owner = foundry.utils.randomID();
  const rows = await Promise.all(fields.map((field) => renderTemplate("core/field", fieldContext(field, owner))));
  const answer = await DialogV2.input({
    ...placed(),
    classes: ["dfs-prompt"],
    window: { title: translate(title) },
    content: rows.join(""),
    ok: { label: translate(action) },
  });
  return (answer as Values | null) ?? undefined;
}

/** Asks for one of some choices. */
export async function pick({
  title,
  label,
  action,
  choices,
  value = choices[0]?.value ?? "",
}: PickOptions): Promise<string | undefined> {
  return (await ask<{ choice: string }>(title, action, [{ type: "select", name: "choice", label, value, choices }]))
    ?.choice;
}

export async function confirm(title: Text, question: Text): Promise<boolean> {
  const content = paragraph(translate(question));
  return (await DialogV2.confirm({ ...placed(), window: { title: translate(title) }, content })) === true;
}
