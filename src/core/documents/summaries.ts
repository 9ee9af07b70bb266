/* A message's stored content is in its author's language, so a flag keeps the same words for each reader to translate. */

import { translate } from "../language.ts";
import { clipped } from "../rules/names.ts";
import { isPhrase } from "../rules/shape.ts";
import type { Phrase, Text } from "../rules/text.ts";
import { SYSTEM_ID } from "../system.ts";

export const SUMMARY_FLAG = `flags.${SYSTEM_ID}.summary`;

export const paragraph = (words: string): string => `<p>${foundry.utils.escapeHTML(words)}</p>`;

export const wordsIn = (html: string): string => new DOMParser().parseFromString(html, "text/html").body.textContent;

/** The data of a card that says this wherever it is not drawn. */
export function summaryData(summary: Phrase, words = clipped(translate(summary))) {
  return { content: paragraph(words), flags: { [SYSTEM_ID]: { summary } } };
}

/** Nothing if the words are not known here, as when they came from a module that has been switched off. */
export function summaryOf(message: object): string | undefined {
  const summary = foundry.utils.getProperty(message, SUMMARY_FLAG) as Text | undefined;
  return isPhrase(summary) && summary?.key && game.i18n.has(summary.key) ? translate(summary) : undefined;
}

/** A plain line in the chat. */
export function postNote(words: Text, whisper: string[] = []): Promise<unknown> {
  const data = { ...summaryData(words, translate(words)), whisper };
  return ChatMessage.implementation.create(data as ChatMessage.CreateData);
}
