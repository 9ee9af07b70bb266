import { Refusal } from "../../core/rules/text.ts";
import { Skip } from "./assertions.ts";
import { CheckContext, type CheckStep } from "./context.ts";
import { removeLeftovers } from "./leftovers.ts";
import { chatSteps } from "./steps/chat.ts";
import { contentSteps } from "./steps/content.ts";
import { conventionSteps } from "./steps/conventions.ts";
import { dataSteps } from "./steps/data.ts";
import { effectSteps } from "./steps/effects.ts";
import { interfaceSteps } from "./steps/interface.ts";
import { mapSteps } from "./steps/map.ts";
import { playSteps } from "./steps/play.ts";
import { questionSteps } from "./steps/questions.ts";
import { timeSteps } from "./steps/time.ts";
import { tokenSteps } from "./steps/tokens.ts";

export interface Result {
  group: string;
  id: string;
  state: "waiting" | "running" | "passed" | "failed" | "yes" | "no" | "skipped";
  detail: string;
}

/** Long enough for a slow host, and for Dice So Nice to show a step's every roll. */
const LONGEST_STEP_SECONDS = 90;

const GROUPS: Record<string, Record<string, CheckStep>> = {
  data: dataSteps,
  effects: effectSteps,
  tokens: tokenSteps,
  map: mapSteps,
  chat: chatSteps,
  interface: interfaceSteps,
  conventions: conventionSteps,
  content: contentSteps,
  play: playSteps,
  time: timeSteps,
  questions: questionSteps,
  end: { cleanUp: removeLeftovers },
};

export function plannedResults(): Result[] {
  return Object.entries(GROUPS).flatMap(([group, steps]) =>
    Object.keys(steps).map((id): Result => ({ group, id, state: "waiting", detail: "" })),
  );
}

async function inTime<T>(work: Promise<T>): Promise<T> {
  let timer = 0;
  const late = new Promise<never>((_resolve, reject) => {
    const refuse = () => reject(new Refusal("CHECK.Why.late", { seconds: LONGEST_STEP_SECONDS }));
    timer = window.setTimeout(refuse, LONGEST_STEP_SECONDS * 1000);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

async function runStep(step: CheckStep): Promise<Pick<Result, "state" | "detail">> {
  const check = new CheckContext();
  // A step that is given up on may still post cards, so its context listens for as long as it runs.
  const work = step(check).finally(() => check.stopListening());
  try {
    const answer = await inTime(work);
    return { state: answer === undefined ? "passed" : answer ? "yes" : "no", detail: "" };
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    return { state: error instanceof Skip ? "skipped" : "failed", detail };
  } finally {
    await check.closeWindows();
  }
}

/** Fills in the results one by one. Each step makes its own documents, so one failure causes no other. */
export async function runCheck(results: Result[], signal: AbortSignal, changed: () => Promise<unknown>): Promise<void> {
  for (const result of results) {
    const step = GROUPS[result.group]?.[result.id];
    if (!step || (signal.aborted && step !== removeLeftovers)) {
      result.state = "skipped";
      continue;
    }
    result.state = "running";
    // A window that cannot be drawn must not keep the check from cleaning up.
    await changed().catch(console.error);
    Object.assign(result, await runStep(step));
  }
}
