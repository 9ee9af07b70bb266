import { ActionDialog } from "../../../core/apps/action-dialog.ts";
import type { FormBuilder } from "../../../core/rules/form-builder.ts";
import { Refusal } from "../../../core/rules/text.ts";
import { templatePath } from "../../../core/system.ts";
import { askShared } from "../../actions/shared/fields.ts";
import { isSorceryActor } from "../../documents/participants.ts";
import type { AnyAction, Prepared } from "../../documents/prepared-action.ts";
import { showRadius } from "../radius.ts";
import { forecastContext, outcomesContext, tierContext } from "./forecast.ts";

/** The dialog of every action in Sorcery. */
export class SorceryDialog extends ActionDialog<Actor.Implementation | undefined, object, Prepared> {
  static override DEFAULT_OPTIONS = { classes: ["dfs-sorcery", "dfs-action-dialog"], position: { width: 780 } };

  static PARTS = {
    form: { template: templatePath("sorcery/play/form"), scrollable: [""] },
    forecast: { template: templatePath("sorcery/play/forecast"), scrollable: [""] },
  };

  declare protected readonly action: AnyAction;

  private hideRadius: (() => void) | undefined;

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.action.id === "sorcery.cast" && isSorceryActor(this.actor))
      this.hideRadius = showRadius(this.id, this.actor);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.hideRadius?.();
  }

  protected override askShared(form: FormBuilder, own: object): object {
    return askShared(form, this.action, isSorceryActor(this.actor) ? this.actor : undefined, this.preset, own);
  }

  protected override async forecast(prepared: Prepared | Refusal, options: object): Promise<object> {
    const tiers = this.action.tiers?.(options) ?? [];
    const ladder = await Promise.all(tiers.map(async (tier) => tierContext(tier, await this.prepare(tier.options))));
    if (prepared instanceof Refusal) return { ladder, rolls: true };
    return { ladder, outcomes: outcomesContext(prepared.plan), ...forecastContext(prepared, this.actor) };
  }
}
