import { totalContext } from "../../../core/apps/totals.ts";
import type { SorceryActor } from "../../documents/sorcery-actor.ts";
import { type Marker, MARKERS, TRAITS } from "../../rules/terms.ts";
import { barShare, locationMax, LOCATIONS, TRACK_LIMITS, trackMax } from "../../rules/tracks.ts";
import { option } from "../../settings.ts";

const MARKER_ICONS: Record<Marker, string> = {
  burning: "fa-fire",
  infected: "fa-virus",
  stabilized: "fa-bandage",
  fear: "fa-person-running",
  disease: "fa-biohazard",
  poison: "fa-flask",
  possessed: "fa-ghost",
};

function locationsOf({ model, tracks }: SorceryActor) {
  return LOCATIONS.map((location) => {
    const [{ value }, max] = [model.locations[location], locationMax(location, tracks.physical.max)];
    return { location, value, max, full: value >= max };
  });
}

/** For `sheet/state.hbs`, `sheet/condition.hbs` and `sheet/locations.hbs`. */
export function conditionContext(actor: SorceryActor) {
  const { tracks, state, statuses, model } = actor;
  return {
    state,
    tracks: TRAITS.map((trait) => {
      const { value, max } = tracks[trait];
      const share = barShare(tracks[trait]);
      return { trait, value, max, min: TRACK_LIMITS.min, share, depleted: value <= 0 && trait !== "physical" };
    }),
    totals: TRAITS.flatMap((trait) => {
      const path = `tracks.${trait}.max`;
      return totalContext(model.effectKeys[path]?.label ?? "", model.adjusted(path, trackMax(model.chart[trait])));
    }),
    markers: MARKERS.map((marker) => ({ marker, icon: MARKER_ICONS[marker], on: statuses.has(marker) })),
    locations: option("hitLocations") === "on" ? locationsOf(actor) : [],
  };
}
