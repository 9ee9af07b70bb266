import { translate } from "../../core/language.ts";
import { text } from "../../core/rules/text.ts";
import type { Result } from "./run.ts";

export function countIn(results: Result[], ...states: Result["state"][]): number {
  return results.filter(({ state }) => states.includes(state)).length;
}

export function verdictOf(results: Result[]): "ready" | "running" | "failed" | "partial" | "passed" {
  if (countIn(results, "waiting") === results.length) return "ready";
  if (countIn(results, "waiting", "running") > 0) return "running";
  if (countIn(results, "failed") > 0) return "failed";
  return countIn(results, "skipped") > 0 ? "partial" : "passed";
}

export function summaryOf(results: Result[]): string {
  const counts = {
    all: results.length,
    done: countIn(results, "passed", "failed", "yes", "no"),
    failed: countIn(results, "failed"),
  };
  return translate(text(`CHECK.Verdict.${verdictOf(results)}`, counts));
}

export function groupsOf(results: Result[]) {
  return [...Map.groupBy(results, ({ group }) => group)].map(([group, members]) => ({
    title: translate(text(`CHECK.Group.${group}`)),
    rows: members.map((result) => ({
      ...result,
      name: translate(text(`CHECK.Step.${result.id}`)),
      stateName: translate(text(`CHECK.State.${result.state}`)),
    })),
  }));
}

/** Plain text for a bug report. It names no user, actor or world. */
export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const { title, version } = game.system;
  const head = [
    text("CHECK.Report.versions", { title, version, core: game.version }),
    text("CHECK.Report.browser", { browser: navigator.userAgent }),
    modules.length > 0 ? text("CHECK.Report.modules", { modules }) : text("CHECK.Report.noModules"),
  ];
  const body = groupsOf(results).flatMap(({ title, rows }) => [
    "",
    title,
    ...rows.map(({ stateName, id, name, detail }) => `- [${stateName}] ${id}: ${name}${detail && `\n  ${detail}`}`),
  ]);
  return [...head.map(translate), summaryOf(results), ...body].join("\n");
}
