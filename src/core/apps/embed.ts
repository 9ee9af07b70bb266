import { translate } from "../language.ts";
import type { Text } from "../rules/text.ts";
import { renderTemplate } from "./templates.ts";

type Embedded = Actor.Implementation | Item.Implementation;

/** What an `@Embed` shows of an Item or an actor. `options` carry Foundry's count of embeds within embeds. */
export async function drawEmbed(
  subject: Embedded,
  tags: Text[],
  html: string,
  { config, options }: { config: object; options: object },
): Promise<HTMLElement> {
  // It shows the name already, so Foundry need not add it twice below.
  Object.assign(config, { caption: false, cite: false, ...config });
  const { name, img, isOwner: secrets } = subject;
  const description = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    ...options,
    secrets,
    relativeTo: subject,
  });
  const holder = document.createElement("div");
  holder.innerHTML = await renderTemplate("core/item-card", { name, img, tags: tags.map(translate), description });
  return holder;
}
