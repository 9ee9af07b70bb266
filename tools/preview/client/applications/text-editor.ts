import { type Data, isPlain } from "../../common/objects.ts";
import { strict } from "../../common/strict.ts";
import { CONFIG } from "../config.ts";
import type { Document } from "../documents/document.ts";
import { EMBED } from "../documents/embed.ts";
import { fromUuid } from "../documents/uuid.ts";
import { closest, h, icon, parseHTML, serialize } from "../dom.ts";
import { applyEnricher } from "./enrichers.ts";

const LINK = /@UUID\[([^\]#]+)[^\]]*\](?:\{([^}]+)\})?/g;

/** A UUID that starts with a dot is the id of a sibling. */
async function contentLink([, given = "", text]: RegExpExecArray, { relativeTo }: Data): Promise<HTMLElement> {
  const uuid = /^\.\w+$/.test(given) && relativeTo ? (relativeTo as Document).uuid.replace(/\.\w+$/, given) : given;
  const target = await fromUuid(uuid).catch(() => null);
  if (!target) return h("a", { class: "content-link broken" }, icon("link-slash"), text ?? uuid);
  const data = { "data-link": "", "data-uuid": uuid, "data-id": target.id, "data-type": target.documentName };
  return h(
    "a",
    { class: "content-link", draggable: "true", role: "link", tabindex: 0, ...data },
    icon("file-lines"),
    text ?? target.name,
  );
}

async function enrichHTML(content: string | null, options: Data = {}): Promise<string> {
  const { secrets = false, documents = true, embeds = true, custom = true } = options;
  const fragment = parseHTML(content ?? "");
  if (!secrets) for (const secret of fragment.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  if (embeds) await applyEnricher(fragment, EMBED, options);
  if (documents) await applyEnricher(fragment, { pattern: LINK, enricher: contentLink }, options);
  for (const config of custom ? CONFIG.TextEditor.enrichers : []) await applyEnricher(fragment, config, options);
  return serialize(fragment);
}

function getDragEventData(event: DragEvent): Data {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlain(data) ? data : {};
  } catch {
    return {};
  }
}

export const TextEditor = strict("TextEditor", {
  enrichHTML,
  getDragEventData,
  get implementation(): object {
    return this;
  },
});

export function activateContentLinks(document = window.document): void {
  const open = async (event: Event) => {
    const link = closest(event, "a[data-link]");
    if (link) await (await fromUuid(link.dataset.uuid))?._onClickDocumentLink();
  };
  document.addEventListener("click", (event) => void open(event));
  document.addEventListener("keydown", (event) => event.key === "Enter" && void open(event));
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
