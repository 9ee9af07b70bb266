import { ActionDialog } from "../../core/apps/action-dialog.ts";
import { shortId } from "../../core/documents/action.ts";
import { privacyNotice } from "../../core/documents/posting.ts";
import { sidebarNotice } from "../../core/documents/targets.ts";
import { signed, translate } from "../../core/language.ts";
import { choicesOf } from "../../core/rules/field.ts";
import type { FormBuilder } from "../../core/rules/form-builder.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { templatePath } from "../../core/system.ts";
import { fieldName } from "../actions/shared/move.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import { isThreat } from "../documents/attacker.ts";
import type { MoveOptions } from "../documents/move-options.ts";
import type { PreparedMove } from "../documents/resolution.ts";
import { bearsOn, describeEffect, effectsOn } from "../rules/effects.ts";
import { edgeName } from "../rules/moves/complete-plan.ts";
import { bestStat, skillAgainstThreat } from "../rules/moves/suggestions.ts";
import { namedStat } from "../rules/moves/talents.ts";
import { skillsIn } from "../rules/psyche.ts";
import { MODIFIER_LIMITS, type Stat, statName, STATS } from "../rules/terms.ts";
import { forecastContext } from "./forecast.ts";

/** Asks what a Challenge or move needs to know, and shows its odds before anything is rolled. */
export class MoveDialog extends ActionDialog<Adventurer, MoveOptions, PreparedMove> {
  static override DEFAULT_OPTIONS = { classes: ["dfs-dark-fantasy", "dfs-move-dialog"], position: { width: 460 } };

  static PARTS = {
    form: { template: templatePath("dark-fantasy/move-form") },
    forecast: { template: templatePath("dark-fantasy/move-forecast") },
  };

  /** The rules suggest the Stat and Skill, from the action's own fields. */
  protected override async askShared(form: FormBuilder, own: MoveOptions): Promise<MoveOptions> {
    const {
      actor: { profile },
      preset,
    } = this;
    const options: MoveOptions = { ...own, follows: preset.follows, request: preset.request, label: preset.label };
    const sample = { ...(await this.sampleOptions(form)), follows: preset.follows };
    const plan = await this.prepare(sample);
    if (plan instanceof Refusal) return options;
    const [first, second] = plan.challenges;
    if (!first) return options;
    if (first.stat && !second && !own.stat) options.stat = await this.askStat(form, sample, first.stat, plan.scope);
    const skills = [...new Set(skillsIn(profile.psyche).map(({ name }) => name))];
    if (skills.length > 0) {
      const choices = [{ value: "", label: fieldName("noSkill") }, ...choicesOf(skills, (name) => name)];
      const stat = options.stat ? namedStat(options.stat) : first.stat;
      const suggested = first.skill ?? preset.skill ?? this.skillFor(plan.scope, stat);
      options.skill = form.choose("radio", "skill", fieldName("skill"), choices, suggested);
    }
    const edges = effectsOn(profile.effects, plan.scope, "edge");
    const [ticked] = edges.filter(({ label, talent }, index) =>
      form.check(index ? `edge${index}` : "edge", label || text("DARK.Effect.edge.name"), false, talent),
    );
    if (edges.length > 0) options.edge = ticked ? edgeName(ticked, edges) : false;
    return { ...options, modifier: form.count("modifier", fieldName("modifier"), 0, MODIFIER_LIMITS) };
  }

  protected override forecast(prepared: PreparedMove | Refusal): object {
    const { actor, action } = this;
    const rests = !(prepared instanceof Refusal) && prepared.challenges.length === 0;
    const effects = actor.profile.effects.filter((effect) => bearsOn(effect, shortId(action)));
    return {
      label: this.preset.label,
      verb: `DARK.Forecast.${action.isTaken ? "take" : action.id === "darkFantasy.use" ? "use" : rests ? "rest" : "roll"}`,
      talents: [...Map.groupBy(effects, ({ talent }) => talent)].map(([name, own]) => ({
        name,
        does: own.map(describeEffect).map(translate).join(" "),
      })),
      notices: [
        ...actor.dueStatuses.map((status) => text(`DARK.Fate.${status}.already`, { name: actor.tableName })),
        ...sidebarNotice(actor),
        ...privacyNotice(this.preset.request),
      ].map(translate),
      ...(prepared instanceof Refusal ? {} : forecastContext(actor, prepared)),
    };
  }

  protected override setValue(name: string, value: string | boolean): void {
    super.setValue(name, value);
    // Another subject suggests another Stat.
    if (name === "subject") delete this.values.stat;
  }

  /** Typing redraws only the forecast, so a half-typed box must not hide the fields after it. These options ignore the boxes. */
  private async sampleOptions({ fields }: FormBuilder): Promise<MoveOptions> {
    const boxes = fields.filter(({ type }) => type === "text" || type === "number");
    const standIns = Object.fromEntries(boxes.map(({ name, type }) => [name, type === "text" ? "?" : ""]));
    return (await this.askOwn({ ...this.values, ...standIns })).own;
  }

  /** Only a threat suggests a Skill that the player has not picked. */
  private skillFor(scope: string, stat: Stat | null): string | undefined {
    return stat && isThreat(this.preset.request) ? skillAgainstThreat(this.actor.profile, scope, stat) : undefined;
  }

  private async askStat(form: FormBuilder, sample: MoveOptions, usual: Stat, scope: string): Promise<string> {
    const plans = await Promise.all(STATS.map((stat) => this.prepare({ ...sample, stat })));
    const offered = STATS.filter((_, index) => !(plans[index] instanceof Refusal));
    const { stats, effects } = this.actor.profile;
    // Practice takes any Stat, but only one suits its subject. What a Talent offers is there to be used.
    const rivals = effectsOn(effects, scope, "altStat").length > 0 ? offered : [];
    const best = bestStat(this.actor.profile, [usual, ...rivals], (stat) => Boolean(this.skillFor(scope, stat)));
    const rated = choicesOf(offered, (stat) =>
      text("DARK.Field.rated", { stat: statName(stat), value: signed(stats[stat]) }),
    );
    return form.choose(
      "radio",
      "stat",
      fieldName("stat"),
      rated,
      offered.find((stat) => stat === this.preset.stat) ?? best,
    );
  }
}
