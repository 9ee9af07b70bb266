import { getProperty } from "../../common/objects.ts";
import { address } from "../address.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { canvas } from "../canvas.ts";
import { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import type { Token } from "../documents/token.ts";
import { type Child, h } from "../dom.ts";
import { game, session } from "../game.ts";
import { highlightLayers } from "../highlights.ts";
import { Hooks } from "../hooks.ts";
import { t } from "../i18n.ts";
import { drawFixtures } from "./map-fixtures.ts";
import { box, overlay, pointAt, px } from "./map-geometry.ts";
import { startDrag, stepByKey } from "./map-movement.ts";
import { drawShade } from "./map-shade.ts";
import { sees, visionOn } from "./map-vision.ts";
import { Panel } from "./panel.ts";
import { drawIcons, placeToken } from "./token-list.ts";

function drawPicture(scene: Scene): HTMLElement {
  const { sceneX: x, sceneY: y, sceneWidth, sceneHeight } = scene.dimensions;
  const src = getProperty(scene._source, address.core === 13 ? "background.src" : "levels.0.background.src");
  const picture = box("map-picture", { x, y }, sceneWidth, sceneHeight, `--square:${px(scene.grid.size)}`);
  picture.classList.toggle("squared", scene.grid.type !== 0);
  if (typeof src === "string") picture.append(h("img", { src, alt: "", draggable: "false" }));
  return picture;
}

function drawHighlights(scene: Scene): Node {
  const polygons = [...highlightLayers.values()]
    .flatMap(({ shapes }) => shapes)
    .map(
      ({ points, stroke, fill, width }) =>
        `<polygon points="${points.join()}" stroke="${stroke}" fill="${fill}" stroke-width="${width}"/>`,
    );
  return overlay("map-highlights", scene, polygons.join(""));
}

/** A click selects a token, a double click opens its sheet, and a right click or T targets it. */
function drawToken(token: Token, scene: Scene): HTMLElement {
  const { name, width, height, texture, rotation, lockRotation, hidden } = token.document;
  const target = (event: MouseEvent | KeyboardEvent) => {
    event.preventDefault();
    token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  };
  const button = h(
    "button",
    {
      type: "button",
      "aria-label": t("OnMap", { name }),
      "aria-pressed": String(token.controlled),
      "data-tooltip-text": name,
      click: ({ shiftKey, detail }: MouseEvent) =>
        detail > 1 ? token.actor?.sheet?.render({ force: true }) : token.control({ releaseOthers: !shiftKey }),
      contextmenu: target,
      keydown: (event: KeyboardEvent) => (event.code === "KeyT" ? target(event) : stepByKey(event, token, scene)),
      pointerdown: (event: PointerEvent) => startDrag(event, token, scene),
    },
    h("img", {
      src: texture.src ?? "icons/svg/mystery-man.svg",
      alt: "",
      draggable: "false",
      style: `rotate:${lockRotation ? 0 : rotation}deg`,
    }),
  );
  const element = box("map-token", token.document, width * scene.grid.size, height * scene.grid.size);
  element.classList.toggle("targeted", token.isTargeted);
  element.classList.toggle("concealed", hidden);
  // The token list names the effects, so these icons are only pictures.
  const icons = drawIcons(token.document).map(({ src }) => h("img", { src, alt: "" }));
  element.append(button, h("span", {}, ...icons));
  return element;
}

async function drop(event: DragEvent, scene: Scene): Promise<void> {
  event.preventDefault();
  const data = { ...TextEditor.getDragEventData(event), ...pointAt(event, scene) };
  if (!Hooks.call("dropCanvasData", canvas, data, event) || getProperty(data, "type") !== "Actor") return;
  if (!game.user.can("TOKEN_CREATE")) return;
  const dropped = await Actor.fromDropData(data as { uuid?: string });
  const pack = game.packs.get(dropped.pack);
  const actor = pack ? await game.actors.importFromCompendium(pack, dropped.id) : (dropped as Actor);
  await placeToken(actor, scene.grid.getTopLeftPoint(data));
}

/** The viewed scene, fitted to the stage. */
export class SceneMap extends Panel {
  constructor(id: string) {
    super(id, ["Scene", "Actor", "JournalEntry"]);
  }

  protected draw(): Child[] {
    const scene = session.viewed;
    if (!scene) return [h("p", { class: "hint" }, t("NoScene"))];
    const { width, height } = scene.dimensions;
    const vision = visionOn(scene);
    const isSeen = ({ visible, center, controlled }: Token) => visible && (controlled || sees(vision, center));
    const sight = vision.lines?.length === 0 ? "none" : vision.lines || vision.lit ? "some" : "all";
    const attributes = {
      class: "map-scene",
      style: `--px:min(100cqw / ${width}, 100cqh / ${height});width:${px(width)};height:${px(height)}`,
      "data-scene-id": scene.id,
      "data-sight": sight,
      dragover: (event: DragEvent) => event.preventDefault(),
      drop: (event: DragEvent) => drop(event, scene),
    };
    return [
      h(
        "div",
        attributes,
        h("div", { class: "map-ground" }, drawPicture(scene)),
        drawShade(scene, vision),
        ...drawFixtures(scene, vision),
        drawHighlights(scene),
        ...canvas.tokens.placeables.filter(isSeen).map((token) => drawToken(token, scene)),
      ),
    ];
  }
}
