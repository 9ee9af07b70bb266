import { lastRequest } from "./gm-table.ts";

/** One character's answer, inside the last request. */
export const answerOf = (page, name) =>
  lastRequest(page).locator(".dfs-answer", { has: page.locator(".dfs-answer-head", { hasText: name }) });
