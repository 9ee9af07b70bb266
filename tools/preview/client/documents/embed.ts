import type { Data } from "../../common/objects.ts";
import { type Child, h } from "../dom.ts";
import type { Document } from "./document.ts";
import { fromUuid } from "./uuid.ts";

export type EmbedContent = HTMLElement | HTMLCollection | null;

const MAX_DEPTH = 5;

/** `uuid key=value key="two words" flag`. The words without a key are also listed in `values`. */
function parseConfig(text: string): Data & { values: string[] } {
  const config: Data & { values: string[] } = { values: [] };
  for (const [, key, quoted, bare = ""] of text.matchAll(/(?:([\w-]+)=)?(?:"([^"]*)"|(\S+))/g)) {
    const value = quoted ?? (/^(true|false|\d+)$/.test(bare) ? (JSON.parse(bare) as unknown) : bare);
    if (key) config[key] = value;
    else config.values.push(quoted ?? bare);
  }
  for (const flag of ["inline", "cite", "caption"]) if (config.values.includes(flag)) config[flag] = true;
  return config;
}

export const EMBED = {
  pattern: /@Embed\[([^\]]+)\](?:\{([^}]+)\})?/gi,
  async enricher([, text = "", label]: RegExpExecArray, options: Data): Promise<HTMLElement | null> {
    const config = Object.assign(parseConfig(text), label && { label });
    const depth = Number(options._embedDepth ?? 0) + 1;
    const uuid = (config.uuid as string | undefined) ?? config.values[0];
    const target = depth > MAX_DEPTH ? null : await fromUuid(uuid).catch(() => null);
    if (!target) return h("p", { class: "broken content-embed" }, label ?? uuid);
    return target.toEmbed(config, { ...options, _embedDepth: depth });
  },
};

export class DocumentEmbedElement extends HTMLElement {
  connectedCallback(): void {
    void fromUuid(this.dataset.uuid).then((source) => source?.onEmbed(this));
  }
}

/** A figure with a caption and a link to the document, unless the embed is inline. */
export function wrapEmbed(source: Document, content: NonNullable<EmbedContent>, config: Data): HTMLElement {
  const { inline, caption = true, cite = true, captionPosition, label = source.name, classes = "" } = config;
  const children: Child[] = content instanceof HTMLCollection ? [...content] : [content];
  const link = h("a", { class: "content-link", "data-link": "", "data-uuid": source.uuid }, source.name);
  if (!inline && (caption || cite)) {
    const title = Boolean(caption) && h("strong", { class: "embed-caption" }, String(label));
    const legend = h("figcaption", {}, title, Boolean(cite) && h("cite", {}, link));
    children[captionPosition === "top" ? "unshift" : "push"](legend);
  }
  const wrapper = document.createElement("document-embed");
  wrapper.dataset.uuid = source.uuid;
  wrapper.append(h(inline ? "section" : "figure", { class: `content-embed ${String(classes)}`.trim() }, ...children));
  return wrapper;
}
