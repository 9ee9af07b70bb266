import { translate } from "../language.ts";
import { type Phrase, Refusal } from "../rules/text.ts";
import { applyPrivacy, chosenPrivacy, type Privacy } from "../versions.ts";
import { announce } from "./hooks.ts";

export interface Posting {
  type: string;
  system: object;
  /** Stands in for the card where it is not drawn, as in an exported chat log. */
  summary: Phrase;
  actor?: Actor.Implementation | null | undefined;
  rolls?: Roll[];
  privacy?: Privacy;
  /** The card that this one answers. Whoever could see that can see this, and nobody else. */
  question?: ChatMessage.Implementation | undefined;
  /** The ids of users who must see a private message, because it asks something of them. */
  asked?: string[];
}

export async function postMessage(posting: Posting): Promise<ChatMessage.Implementation> {
  const { type, system, summary, actor, rolls = [], privacy = chosenPrivacy(), question, asked = [] } = posting;
  const data = {
    type,
    system,
    rolls,
    content: `<p>${foundry.utils.escapeHTML(translate(summary))}</p>`,
    speaker: actor
      ? { ...ChatMessage.getSpeaker({ actor, token: actor.token }), alias: actor.cardName }
      : { alias: game.user.name },
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  } as ChatMessage.CreateData;
  // Without dice there is nothing to hide from the author.
  const mode = privacy === "blind" && rolls.length === 0 ? "gm" : privacy;
  const options = question ? inherit(data, question) : address(data, mode, asked);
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

function inherit(data: ChatMessage.CreateData, { whisper, blind, author }: ChatMessage.Implementation): object {
  if (whisper.length === 0) return applyPrivacy(data, "public");
  Object.assign(data, { whisper: [...new Set(blind || !author ? whisper : [...whisper, author.id])], blind });
  return {};
}
