/* What a viewer sees of a card: its own parts, and the answers that are drawn inside it. */

import { announce } from "../documents/hooks.ts";
import { quickModeOf } from "../documents/quick-combat.ts";
import type { CardView } from "./card-view.ts";
import { consequenceList } from "./consequence-list.ts";
import { ideaContext } from "./ideas.ts";
import { quickOffers } from "./quick-offers.ts";
import { renderTemplate } from "./templates.ts";

type Message = ChatMessage.Implementation;
type View = Pick<CardView, "template" | "context">;

interface Part {
  template: string;
  context: object;
}

/** It is plain JSON, so that a card is redrawn only when it would look different. */
export interface Drawing {
  id: string;
  parts: Part[];
  answers: { head: object; drawing: Drawing }[];
}

const UNREADABLE = "core/unreadable-card";

/** The class that gives something the look of a card's game. */
export function themeOf({ card }: Message, id = card?.gameId): string {
  return id ? `dfs-${id.replace(/[A-Z]/, "-$&").toLowerCase()}` : "";
}

/** What a private card does to the viewer's own actors. */
const ownConsequences: View = {
  template: "core/private-card",
  context: (message) => ({ theme: themeOf(message), consequences: consequenceList(message) }),
};

export function viewsOf(message: Message): View[] {
  const view = CONFIG.DFS.cardViews[message.type];
  if (!view || message.isContentVisible) return view ? [view] : [];
  return [...(view.privateView ? [view.privateView] : []), ...(message.card ? [ownConsequences] : [])];
}

/** The answers that this viewer sees inside a card, and not in the log. */
export function answersInside(question: Message): Message[] {
  if (!question.visible || !question.isContentVisible || !question.card?.isValid) return [];
  return question.answers.filter(
    (answer) => answer.visible && !CONFIG.DFS.cardViews[answer.type]?.standsAlone?.(answer),
  );
}

export function isInside(message: Message): boolean {
  return Boolean(message.question && answersInside(message.question).includes(message));
}

/** A card, and every answer that is drawn inside it at any depth. */
export function withAnswers(message: Message): Message[] {
  return [message, ...answersInside(message).flatMap(withAnswers)];
}

/** Anyone can write a message by hand, so one that cannot be drawn says so and leaves the rest of the log alone. */
async function partOf(view: View, message: Message, inside: boolean): Promise<Part> {
  try {
    if (message.card?.isValid !== false)
      return { template: view.template, context: await view.context(message, { inside }) };
  } catch (error) {
    console.warn(error);
  }
  return { template: UNREADABLE, context: {} };
}

/** An answer has no header of Foundry's, so this says whose it is and can delete it. */
function headOf(answer: Message): object {
  const { roller, isContentVisible, alias, author, whisper } = answer;
  return {
    id: answer.id,
    who: isContentVisible ? alias : author?.name,
    isPrivate: whisper.length > 0,
    isHidden: !isContentVisible,
    canDelete: game.user.isGM,
    quickFor: roller?.isOwner && roller.hasPlayerOwner && quickModeOf(roller) !== "ask" && roller.uuid,
  };
}

export async function drawingOf(message: Message, inside = false): Promise<Drawing> {
  const parts = await Promise.all(viewsOf(message).map((view) => partOf(view, message, inside)));
  const offers = quickOffers(message);
  if (offers.length > 0) parts.push({ template: "core/quick-offers", context: { offers } });
  const idea = parts[0]?.template === UNREADABLE ? undefined : await ideaContext(message);
  if (idea) parts.push({ template: "core/idea", context: idea });
  const answers = answersInside(message).map(async (answer) => ({
    head: headOf(answer),
    drawing: await drawingOf(answer, true),
  }));
  return { id: message.id ?? "", parts, answers: await Promise.all(answers) };
}

/** A template can say where its answers go, with an element of the class `dfs-answers`. */
export async function renderDrawing({ parts, answers }: Drawing): Promise<DocumentFragment> {
  const html = await Promise.all(parts.map(({ template, context }) => renderTemplate(template, context)));
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html.join("").trim() });
  const card = content.querySelector(".dfs-card");
  card?.append(...content.querySelectorAll(".dfs-quick-offer, .dfs-idea"));
  const place = content.querySelector(".dfs-answers") ?? card ?? content;
  for (const { head, drawing } of answers) {
    const frame = await renderDrawing({ ...drawing, parts: [{ template: "core/answer", context: head }], answers: [] });
    frame.firstElementChild?.append(await renderDrawing(drawing));
    for (const control of frame.querySelectorAll<HTMLElement>("[data-focus]"))
      control.dataset.focus = `${drawing.id} ${control.dataset.focus}`;
    place.append(frame);
  }
  return content;
}

export function announceDrawn(message: Message, content: HTMLElement): void {
  announce("renderCard", message, content);
  for (const element of content.querySelectorAll<HTMLElement>(".dfs-answer")) {
    const answer = game.messages.get(element.dataset.card ?? "");
    if (answer) announce("renderCard", answer, element);
  }
}
