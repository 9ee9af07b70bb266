import { mayReadNumbers } from "../../core/documents/users.ts";
import { isSorceryActor } from "../documents/participants.ts";
import { paceOf } from "../rules/movement.ts";

type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

/** The line thins as the pace rises, so that color is not the only sign. */
const PACES = {
  walk: { color: 0x2fbf71, thickness: 2 },
  run: { color: 0xffc933, thickness: 1.2 },
  tooFar: { color: 0xe5383b, thickness: 0.5 },
};

function lookAt({ actor, parent }: TokenDocument.Implementation, waypoint: Waypoint) {
  if (!isSorceryActor(actor) || !mayReadNumbers(actor) || waypoint.stage === "passed") return undefined;
  // In combat Foundry measures from the start of the turn, but each move is an action of its own.
  let start = waypoint.previous;
  while (start && start.stage !== "passed") start = start.previous;
  // Foundry's cost counts difficult ground. It also doubles climbing and the like, which have their own speeds here.
  const measure = waypoint.action === "walk" ? "cost" : "distance";
  const distance = waypoint.measurement[measure] - (start?.measurement[measure] ?? 0);
  const { jump, fly } = actor.model;
  const pace = paceOf({ ...actor.figures, jump, fly }, waypoint.action, distance, parent?.grid.units ?? "");
  return pace && PACES[pace];
}

/** Has the drag ruler show whether a move is a walk, a run or too far. */
export function registerTokenRuler(): void {
  CONFIG.Token.rulerClass = class extends foundry.canvas.placeables.tokens.TokenRuler {
    protected override _getSegmentStyle(waypoint: Waypoint) {
      const style = super._getSegmentStyle(waypoint);
      const look = lookAt(this.token.document, waypoint);
      return look ? { ...style, color: look.color, width: style.width * look.thickness } : style;
    }

    protected override _getGridHighlightStyle(waypoint: Waypoint, offset: foundry.grid.BaseGrid.Offset3D) {
      const style = super._getGridHighlightStyle(waypoint, offset);
      const look = lookAt(this.token.document, waypoint);
      return look ? { ...style, color: look.color } : style;
    }
  };
}
