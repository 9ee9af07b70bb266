import { SystemApplication } from "../../core/apps/system-application.ts";
import { requireGM } from "../../core/documents/users.ts";
import { clickActions } from "../../core/reporting.ts";
import { templatePath } from "../../core/system.ts";
import { countIn, groupsOf, reportOf, summaryOf, verdictOf } from "./report.ts";
import { plannedResults, type Result, runCheck } from "./run.ts";

interface CheckWindowContext extends foundry.applications.api.ApplicationV2.RenderContext {
  groups: ReturnType<typeof groupsOf>;
  icons: typeof ICONS;
  running: boolean;
  hasReport: boolean;
}

const ICONS: Record<Result["state"], string> = {
  waiting: "fa-ellipsis",
  running: "fa-hourglass-half",
  passed: "fa-check",
  failed: "fa-xmark",
  yes: "fa-circle-info",
  no: "fa-circle-info",
  skipped: "fa-minus",
};

/** Runs the system check and shows how it goes. Closing the window stops the check, which then cleans up. */
class CheckWindow extends SystemApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "dfs-check",
    classes: ["dfs-check"],
    position: { width: 620, height: 720 },
    window: { title: "CHECK.title", resizable: true },
    actions: clickActions<CheckWindow>({
      run: (app, _data, { detail }) => detail < 2 && (app.running ? app.running.abort() : app.run()),
      copy: (app) => app.copy(),
    }),
  };

  static PARTS = {
    head: { template: templatePath("gm-tools/check/head") },
    steps: { template: templatePath("gm-tools/check/steps"), scrollable: [""] },
    buttons: { template: templatePath("gm-tools/check/buttons") },
  };

  private results = plannedResults();

  private running: AbortController | undefined;

  protected override async _prepareContext(): Promise<CheckWindowContext> {
    const { results, running } = this;
    const hasReport = !running && verdictOf(results) !== "ready";
    return { groups: groupsOf(results), icons: ICONS, running: Boolean(running), hasReport };
  }

  /** The head is changed in place, or a screen reader would not announce it. */
  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const { element, results } = this;
    const [status, progress] = [element.querySelector("[role=status]"), element.querySelector("progress")];
    element.dataset.verdict = verdictOf(results);
    status?.replaceChildren(summaryOf(results));
    progress?.setAttribute("value", String(1 - countIn(results, "waiting", "running") / results.length));
    const notable = element.querySelector(this.running ? ".is-running" : ".is-failed");
    notable?.scrollIntoView({ block: "nearest" });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.running?.abort();
  }

  private async run(): Promise<void> {
    const redraw = () => this.render({ parts: ["steps", "buttons"] });
    this.results = plannedResults();
    this.running = new AbortController();
    await runCheck(this.results, this.running.signal, redraw).finally(() => (this.running = undefined));
    await redraw();
  }

  private async copy(): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.results));
    ui.notifications.info("CHECK.copied", { localize: true });
  }
}

/** There is one window, so that one check runs at a time and its report outlasts a close. */
let only: CheckWindow | undefined;

export async function openCheck(): Promise<void> {
  requireGM();
  await (only ??= new CheckWindow()).render({ force: true });
}
