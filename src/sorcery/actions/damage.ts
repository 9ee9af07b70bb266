import { oneOf, wholeNumber } from "../../core/rules/input.ts";
import { text } from "../../core/rules/text.ts";
import { damageTypeIds, damageTypeOf } from "../documents/damage-types.ts";
import type { SorceryAction } from "../documents/prepared-action.ts";
import { DAMAGE_LIMITS } from "../rules/consequences/health.ts";
import { draft } from "../rules/consequences/index.ts";
import { attackEffects } from "../rules/harm.ts";
import { damageLink } from "../rules/links.ts";
import { fieldName, trackName, TRAITS } from "../rules/terms.ts";
import { attackOf, attackSubtitle, type DamageTypeOptions } from "./shared/attacks.ts";
import { askDamageType, askLocation, TRACK_CHOICES } from "./shared/fields.ts";

interface Options extends Omit<DamageTypeOptions, "bonus"> {
  amount: number;
  /** A trait. Without one, the track that the type harms, or else HP. */
  track?: string | undefined;
}

/** Damage of a type meets protection and has that type's side effects. Damage of none is taken whole. */
const damage: SorceryAction<Options> = {
  id: "sorcery.damage",
  game: "sorcery",
  name: "ACTION.Do.damage.name",
  rule: "ACTION.Do.damage.rule",
  icon: "fa-burst",
  img: "systems/dark-fantasy-sorcery/icons/claw-slashes.svg",
  button: 60,
  isTaken: true,
  options: ["amount", "track", "type", "location"],
  link: damageLink(damageTypeIds),

  describe({ amount, type, track = "physical" }) {
    if (amount === undefined) return undefined;
    const sort = type ? damageTypeOf(type).name : trackName(oneOf(TRAITS, track, fieldName("track")));
    return text("TABLE.Command.damage", { amount, sort });
  },

  form(form, _actor, preset) {
    const amount = form.count("amount", fieldName("amount"), preset.amount ?? 1, DAMAGE_LIMITS);
    const type = askDamageType(form, preset.type ?? "", true);
    const track = type ? undefined : form.choose("select", "track", fieldName("track"), TRACK_CHOICES, preset.track);
    return { amount, type, track, location: askLocation(form) };
  },

  prepare({ participant }, options) {
    const amount = wholeNumber(options.amount, DAMAGE_LIMITS, fieldName("amount"));
    const track = options.track === undefined ? undefined : oneOf(TRAITS, options.track, fieldName("track"));
    const harm = attackOf({ type: options.type || undefined, location: options.location });
    const title = text("ACTION.Title.damage");
    if (!options.type) {
      const taken = { amount, track: track ?? "physical", location: harm.location };
      return { plan: { title }, drafts: [draft(participant, "damage", taken)] };
    }
    const { drafts, notes } = attackEffects(harm, amount, participant, track);
    return { plan: { title, ...attackSubtitle(harm), remarks: notes.map((note) => note.text) }, drafts };
  },
};

export default damage;
