import { DOOR, DOOR_STATE, type NoteDocument, SENSE, type WallDocument } from "../documents/placeables.ts";
import type { Scene } from "../documents/scene.ts";
import { h, iconButton } from "../dom.ts";
import { announce, game } from "../game.ts";
import { t } from "../i18n.ts";
import { notifications } from "../notifications.ts";
import { box, overlay } from "./map-geometry.ts";
import { sees, type Vision } from "./map-vision.ts";

const DOOR_SIZE = 50;
const DOOR_LOOKS = [
  { state: "Closed", icon: "door-closed" },
  { state: "Open", icon: "door-open" },
  { state: "Locked", icon: "lock" },
];

let showsWalls = false;

/** As in Foundry, a GM sees the walls only on asking for them. */
export function wallsButton(): HTMLElement {
  const toggle = () => {
    showsWalls = !showsWalls;
    announce("Scene");
  };
  return iconButton("draw-polygon", t("ShowWalls"), toggle, { "aria-pressed": String(showsWalls) });
}

function drawWall({ c, door, sight }: WallDocument): string {
  const color = [sight === SENSE.normal ? "#ffee58" : "#84ffff", "#42a5f5", "#e040fb"][door];
  return `<polyline points="${c.join()}" stroke="${color}" stroke-width="8" stroke-linecap="round"/>`;
}

/** A click opens or shuts a door, and a GM's right click locks or unlocks it. Players cannot tell that it is locked. */
function drawDoor(wall: WallDocument, number: number, vision: Vision): HTMLElement[] {
  const { c, door, ds } = wall;
  const { isGM } = game.user;
  const [x, y] = [(c[0] + c[2]) / 2, (c[1] + c[3]) / 2];
  const isInSight = [-3, 3].some((dx) => [-3, 3].some((dy) => sees(vision, { x: x + dx, y: y + dy })));
  if (!isInSight || (door === DOOR.secret && !isGM)) return [];

  // A player's map is not drawn again when a door is unlocked, so a click asks the wall.
  const isLocked = () => wall.ds === DOOR_STATE.locked;
  const { state, icon = "" } = DOOR_LOOKS[isLocked() && !isGM ? DOOR_STATE.closed : ds] ?? {};
  const turn = (to: number) => wall.update({ ds: wall.ds === to ? DOOR_STATE.closed : to });
  const open = () => (isLocked() ? notifications.warn(t("DoorIsLocked")) : turn(DOOR_STATE.open));
  const contextmenu = (event: Event) => {
    event.preventDefault();
    if (isGM && !wall.isOpen) void turn(DOOR_STATE.locked);
  };
  const name = t(door === DOOR.secret ? "SecretDoor" : "Door", { number, state: t(`Door${state}`) });
  const element = box("map-door", { x: x - DOOR_SIZE / 2, y: y - DOOR_SIZE / 2 }, DOOR_SIZE, DOOR_SIZE);
  element.classList.toggle("secret", door === DOOR.secret);
  element.append(iconButton(icon, name, open, { contextmenu }));
  return [element];
}

function drawPin({ x, y, iconSize, texture, label, page, entry }: NoteDocument): HTMLElement {
  const click = () => (page ?? entry)?._onClickDocumentLink();
  const naming = { "aria-label": t("Pin", { name: label }), "data-tooltip-text": label };
  const element = box("map-pin", { x: x - iconSize / 2, y: y - iconSize / 2 }, iconSize, iconSize);
  element.append(h("button", { type: "button", ...naming, click }, h("img", { src: texture.src, alt: "" })));
  return element;
}

/** Walls, doors, and the pins whose journals the user may open. */
export function drawFixtures(scene: Scene, vision: Vision): Node[] {
  const doors = scene.walls.filter(({ door }) => door !== DOOR.none);
  return [
    overlay("map-walls", scene, showsWalls ? scene.walls.contents.map(drawWall).join("") : ""),
    ...doors.flatMap((wall, index) => drawDoor(wall, index + 1, vision)),
    ...scene.notes.filter((note) => Boolean(note.entry?.visible) && sees(vision, note)).map(drawPin),
  ];
}
