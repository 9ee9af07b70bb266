import { type Phrase, Refusal, text, type Text } from "../rules/text.ts";
import { applyPrivacy, chosenPrivacy, type Privacy } from "../versions.ts";
import { announce } from "./hooks.ts";
import { summaryData } from "./summaries.ts";

export interface Posting {
  type: string;
  system: object;
  /** Stands in for the card where it is not drawn, as in an exported chat log. */
  summary: Phrase;
  actor?: Actor.Implementation | null | undefined;
  rolls?: Roll[];
  privacy?: Privacy;
  /** The speaker's name, if not the actor's. */
  alias?: string | undefined;
  /** The card that this one answers. */
  question?: ChatMessage.Implementation | undefined;
  /** The ids of users who must see a private message, because it asks something of them. */
  asked?: string[];
}

/** The privacy that a card gets. An answer is blind if its question is, or if that asks for blind answers. */
export function privacyFor(chosen: Privacy, question: ChatMessage.Implementation | undefined): Privacy {
  const system: object = question?.system ?? {};
  return question?.blind || ("blindAnswers" in system && system.blindAnswers) ? "blind" : chosen;
}

/** What a dialog says when a roll will be more private than the user has chosen. */
export function privacyNotice(question: ChatMessage.Implementation | undefined): Text[] {
  const chosen = chosenPrivacy();
  return privacyFor(chosen, question) === chosen ? [] : [text("DFS.Privacy.blind")];
}

export async function postMessage(posting: Posting): Promise<ChatMessage.Implementation> {
  const { type, system, summary, actor, rolls = [], question, asked = [] } = posting;
  const privacy = privacyFor(posting.privacy ?? chosenPrivacy(), question);
  const data = {
    type,
    system,
    rolls,
    ...summaryData(summary),
    speaker: actor
      ? { ...ChatMessage.getSpeaker({ actor, token: actor.token }), alias: posting.alias ?? actor.cardName }
      : { alias: game.user.name },
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  } as ChatMessage.CreateData;
  // Without dice there is nothing to hide from the author.
  const mode = privacy === "blind" && rolls.length === 0 ? "gm" : privacy;
  const options = question?.whisper.length && mode === "public" ? inherit(data, question) : address(data, mode, asked);
  const message = await ChatMessage.implementation.create(data, options);
  if (!message) throw new Refusal("DFS.Error.notSaved");
  if (actor && rolls.length > 0) announce("roll", actor, message);
  return message;
}

/** These set who sees a message, and return its creation options. A list of our own needs none. */
function address(data: ChatMessage.CreateData, privacy: Privacy, asked: string[]): object {
  const options = applyPrivacy(data, privacy);
  if (privacy === "public" || asked.length === 0) return options;
  data.whisper = [...new Set([...(data.whisper as string[]), ...asked])];
  return {};
}

/** The answer to a private card is never public: it goes to whoever could see that card. */
function inherit(data: ChatMessage.CreateData, { whisper, author }: ChatMessage.Implementation): object {
  Object.assign(data, { whisper: [...new Set(author ? [...whisper, author.id] : whisper)] });
  return {};
}
