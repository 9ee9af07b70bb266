import { areEnemies } from "../../core/documents/targets.ts";
import { flag, oneOf, wholeNumber } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import { mayInspect, recipient } from "../documents/participants.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { reaches } from "../rules/consequences/health.ts";
import { HEALING_LIMITS, SUGGESTED_HEALING } from "../rules/harm.ts";
import { extendedOption } from "../rules/plan.ts";
import type { Circumstances } from "../rules/pool.ts";
import { fieldName, trackName, TRAITS } from "../rules/terms.ts";
import { option } from "../settings.ts";
import { askTarget, TRACK_CHOICES } from "./shared/fields.ts";

interface Options extends Circumstances {
  /** The patient. Without one, the healer. */
  target?: Actor.Implementation | undefined;
  /** The declared amount, which is the TN. */
  amount?: number | undefined;
  track?: string | undefined;
  trauma?: boolean | undefined;
  time?: string | undefined;
}

/** House: medicine is Mental + Academics. */
const heal: SorceryAction<Options> = {
  id: "sorcery.heal",
  game: "sorcery",
  name: "ACTION.Do.heal.name",
  rule: "ACTION.Do.heal.rule",
  icon: "fa-kit-medical",
  img: "systems/dark-fantasy-sorcery/icons/bandage-roll.svg",
  button: 50,
  downtime: true,
  rolls: true,
  options: ["target", "amount", "track", "trauma", "time"],

  form: (form, actor) => ({
    target: askTarget(form, { nobody: actor.tableName, except: actor, suggests: (other) => !areEnemies(actor, other) }),
    amount: form.count("amount", fieldName("declared"), SUGGESTED_HEALING, HEALING_LIMITS),
    track: form.choose("select", "track", fieldName("track"), TRACK_CHOICES),
    time: form.write("time", fieldName("time")),
    trauma: form.check("trauma", fieldName("trauma"), false),
  }),

  prepare(actor, options) {
    const { target = actor, amount = SUGGESTED_HEALING, trauma = false, time = "" } = options;
    const patient = recipient(target);
    const care = flag(trauma, "trauma") ? "trauma" : "medicine";
    const track = oneOf(TRAITS, options.track ?? "physical", fieldName("track"));
    const tn = wholeNumber(amount, HEALING_LIMITS, fieldName("declared"));
    const isBeyond = !reaches(care, patient.state) && (patient.hasPlayerOwner || mayInspect(patient));
    return {
      plan: {
        title: text(`ACTION.Title.${care}`),
        subtitle: text("ACTION.Title.patient", { name: patient.cardName, amount: tn, track: trackName(track) }),
        subject: patient.participant,
        tn,
        treatment: { amount: tn, track, care, healsDeclared: option("healing") === "house" },
        ...extendedOption(time),
      },
      pools: [actor.pool(["mental", "academics"], options)],
      costsAction: true,
      warnings: isBeyond ? [text(`ACTION.Beyond.${care}`)] : [],
    };
  },
};

export default heal;
