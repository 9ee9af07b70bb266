/* Finds places on a scene. Each is a token's top left corner, as Foundry stores it. */
import { inUnits } from "../../core/rules/distance.ts";
import { Refusal } from "../../core/rules/text.ts";
import { type Point, pushPath, squaresAround } from "../rules/movement.ts";

type Token = TokenDocument.Implementation;

/** While a token glides to its place, only its source data says where that is. */
export function centerOf(token: Token, { x, y }: Point = token._source): Point {
  const center = token.getCenterPoint({ x, y });
  return { x: center.x, y: center.y };
}

/** Whether a token can get to a point in a straight line. Walls count only on the viewed scene. */
function isOpen(token: Token, to: Point): boolean {
  const { width = 0, height = 0 } = token.parent?.dimensions ?? {};
  const isOnScene = to.x > 0 && to.y > 0 && to.x < width && to.y < height;
  return isOnScene && !token.object?.checkCollision(to, { origin: centerOf(token) });
}

function snapped(token: Token, from: Point, { x, y }: Point): Point {
  const place = token.getSnappedPosition({ x: from.x + x, y: from.y + y });
  return { x: Math.round(place.x), y: Math.round(place.y) };
}

/** Where a push away from another token ends: on the nearest square, or before a wall. */
export function pushedPlace(token: Token, source: Token, feet: number): Point {
  const grid = token.parent?.grid as foundry.grid.SquareGrid;
  const distance = inUnits(feet, grid.units);
  if (!distance) throw new Refusal("ACTION.Map.noUnits");
  const [from, at] = [centerOf(source), centerOf(token)];
  const apart = grid.measurePath([from, at], {}).distance;
  if (!apart) throw new Refusal("ACTION.Map.noDirection", { name: token.name });
  const path = pushPath(from, at, distance / apart, Math.ceil(distance / grid.distance));
  const places = path.map((offset) => snapped(token, token._source, offset));
  const blocked = places.findIndex((place) => !isOpen(token, centerOf(token, place)));
  const end = (blocked < 0 ? places : places.slice(0, blocked)).at(-1);
  if (!end) throw new Refusal("ACTION.Map.blocked", { name: token.name });
  return end;
}

/** The nearest place beside a caster where a token covers no other, with no wall between the two. */
export function freePlace(token: Token, caster: Token): Point {
  const { grid, tokens } = caster.parent as Scene.Implementation;
  const covers = (place: Point, other: Token): boolean => {
    const [a, b] = [centerOf(token, place), centerOf(other)];
    const isNear = (gap: number, squares: number): boolean => Math.abs(gap) < 0.4 * squares * grid.size;
    return isNear(a.x - b.x, token.width + other.width) && isNear(a.y - b.y, token.height + other.height);
  };
  const free = squaresAround(5)
    .map(({ x, y }) => snapped(token, caster._source, { x: x * grid.size, y: y * grid.size }))
    .find(
      (place) =>
        !tokens.some((other) => other !== token && covers(place, other)) && isOpen(caster, centerOf(token, place)),
    );
  if (!free) throw new Refusal("ACTION.Map.noRoom", { name: caster.name });
  return free;
}
