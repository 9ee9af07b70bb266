import { Refusal, text } from "../../core/rules/text.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { draft } from "../rules/consequences/index.ts";

/** Spends one of a lasting effect's charges on something in the story. */
const useCharge: SorceryAction<{ key: string }> = {
  id: "sorcery.useCharge",
  game: "sorcery",
  name: "ACTION.Tool.useCharge",
  icon: "fa-bolt",
  options: ["key"],

  prepare(actor, { key }) {
    const { name, img, detail, charges } = actor.requireEffect(key);
    if (!charges) throw new Refusal("ACTION.Charge.use.none", { name: actor.tableName });
    return {
      plan: { title: name, subtitle: text("ACTION.Charge.use.title"), icon: img, remarks: [detail] },
      drafts: [draft(actor.participant, "useCharge", { of: key, name })],
      bookkeeping: 1,
    };
  },
};

export default useCharge;
