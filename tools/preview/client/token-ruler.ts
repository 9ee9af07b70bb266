import { lacks } from "../common/strict.ts";
import type { Token } from "./documents/token.ts";

export interface RulerStyle {
  color?: number | string;
  alpha?: number;
  width?: number;
}

/** Foundry uses the user's color. */
const COLOR = 0x3d7fd9;

/** The map asks a subclass for these two styles while a token is dragged. */
export class TokenRuler {
  constructor(readonly token: Token) {}

  _getSegmentStyle(_waypoint: object): RulerStyle {
    return { width: 4, color: COLOR, alpha: 1 };
  }

  _getGridHighlightStyle(_waypoint: object, _offset: object): RulerStyle {
    return { color: COLOR, alpha: 0.5 };
  }
}

lacks(TokenRuler, ["_getWaypointStyle", "_getWaypointLabelContext", "refresh", "visible"]);
