import { ACTIVE_EFFECT_SHOW_ICON } from "../../common/constants.ts";
import { address } from "../address.ts";
import { canvas, scrollingTexts } from "../canvas.ts";
import { CONFIG } from "../config.ts";
import type { Actor } from "../documents/actor.ts";
import type { Point } from "../documents/grid.ts";
import type { Token, TokenDocument } from "../documents/token.ts";
import { type Child, h, iconButton } from "../dom.ts";
import { announce, game, session } from "../game.ts";
import { label, t } from "../i18n.ts";
import { notifications } from "../notifications.ts";
import { entryRow, list } from "./entries.ts";
import { Panel } from "./panel.ts";

/** Unless told where, tokens stand in a row from the picture's corner, one square apart. */
export async function placeToken(actor: Actor, at?: Point): Promise<void> {
  const scene = session.viewed;
  if (!scene) return;
  const { sceneX, sceneY, size } = scene.dimensions;
  const token = await actor.getTokenDocument({ ...(at ?? { x: sceneX + scene.tokens.size * size, y: sceneY }) });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

/** As on Foundry's token HUD, a signed number changes the value and a bare one, or one after `=`, sets it. */
function drawBar(token: TokenDocument): Child {
  const bar = token.getBarAttribute("bar1");
  if (!bar || !token.isOwner) return null;
  const { name } = token;
  const change = async () => {
    const text = input.value.trim();
    input.value = String(bar.value);
    if (!/^=?[-+]?\d+$/.test(text)) return notifications.warn(t("BarHint"));
    await token.actor?.modifyTokenAttribute(
      bar.attribute,
      Number(text.replace("=", "")),
      /^[-+]/.test(text),
      bar.type === "bar",
    );
  };
  const input = h("input", {
    type: "text",
    value: bar.value,
    "aria-label": t("BarValue", { name }),
    disabled: !bar.editable,
    change,
  });
  const meter = bar.type === "bar" && h("meter", { value: bar.value, max: bar.max, "aria-label": t("Bar", { name }) });
  return h("div", { class: "token-bar" }, meter, input, bar.type === "bar" && `/ ${bar.max}`);
}

/** The effects whose icons Foundry draws on a token. */
export function drawIcons({ actor }: TokenDocument): HTMLImageElement[] {
  return (actor?.appliedEffects ?? [])
    .filter((effect) =>
      address.core === 13 || effect.showIcon === ACTIVE_EFFECT_SHOW_ICON.CONDITIONAL
        ? effect.isTemporary
        : effect.showIcon === ACTIVE_EFFECT_SHOW_ICON.ALWAYS,
    )
    .flatMap(({ img, name }) => (img ? h("img", { src: img, alt: name, "data-tooltip-text": name }) : []));
}

const openMenus = new Set<string>();

/** Defeat is always at hand; the other statuses unfold. */
function drawStatuses({ id: tokenId, actor, name, isOwner }: TokenDocument): Child {
  if (!actor || !isOwner) return null;
  const open = openMenus.has(tokenId);
  const unfold = () => {
    if (!openMenus.delete(tokenId)) openMenus.add(tokenId);
    announce("Scene");
  };
  const buttons = CONFIG.statusEffects
    .filter(({ hud = true }) => (typeof hud === "object" ? (hud.actorTypes?.includes(actor.type ?? "") ?? true) : hud))
    .filter(({ id }) => open || id === CONFIG.specialStatusEffects.DEFEATED)
    .map(({ id, img, name: status }) => {
      const title = t("Status", { status: label(status), name });
      const button = iconButton("", title, () => actor.toggleStatusEffect(id), {
        "aria-pressed": String(actor.statuses.has(id)),
      });
      button.replaceChildren(h("img", { src: String(img), alt: "" }));
      return button;
    });
  const menu = iconButton("ellipsis", t("StatusMenu", { name }), unfold, { "aria-expanded": String(open) });
  return h("div", { class: "token-statuses" }, ...buttons, menu);
}

function row(object: Token): HTMLElement {
  const token = object.document;
  const { name, hidden } = token;
  const select = () => (object.controlled ? object.release() : object.control({ releaseOthers: false }));
  const { x, y } = object.center;
  const texts = scrollingTexts.filter(({ shown, origin }) => shown && origin.x === x && origin.y === y);
  const hide = () => token.update({ hidden: !hidden });
  const target = () => object.setTarget(!object.isTargeted, { releaseOthers: false });
  const element = entryRow(
    { name, img: token.texture.src },
    () => token.actor?.sheet?.render({ force: true }),
    null,
    token.isOwner && iconButton("expand", t("Select", { name }), select, { "aria-pressed": String(object.controlled) }),
    iconButton("crosshairs", t("Target", { name }), target, { "aria-pressed": String(object.isTargeted) }),
    game.user.isGM && iconButton("eye-slash", t("HideToken", { name }), hide, { "aria-pressed": String(hidden) }),
    game.user.isGM && iconButton("xmark", t("RemoveToken", { name }), () => token.delete()),
    h("div", { class: "token-details" }, drawBar(token), drawStatuses(token)),
    h(
      "div",
      { class: "token-effects" },
      ...drawIcons(token),
      ...texts.map(({ content }) => h("b", { class: "scrolling-text" }, content)),
    ),
  );
  element.dataset.tokenId = token.id;
  return element;
}

export class TokenList extends Panel {
  constructor(id: string) {
    super(id, ["Scene", "Actor"]);
  }

  protected draw(): Child[] {
    const rows = canvas.tokens.placeables.filter(({ visible }) => visible).map(row);
    return [h("h2", {}, t("Tokens")), rows.length > 0 ? list(rows) : h("p", { class: "hint" }, t("NoTokens"))];
  }
}
