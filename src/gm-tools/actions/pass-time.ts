import type { Action } from "../../core/documents/action.ts";
import { listed, notMember } from "../../core/documents/members.ts";
import { flag, quoted, wholeNumber } from "../../core/rules/input.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { DAY, HOUR } from "../../core/rules/time.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { nightsOfRest } from "../../dark-fantasy/rules/moves/rest.ts";
import { isSorceryActor } from "../../sorcery/documents/participants.ts";
import { type Passage, timeResolver } from "../documents/time-plan.ts";

export const TIME_LIMITS = { min: 0, max: 9999 };

export interface TimeOptions {
  days?: number;
  hours?: number;
  /** The actors who rest through it. */
  rest?: Actor.Implementation[];
  /** Food is provided, so adventurers keep their rations. */
  fed?: boolean;
}

function resting(actors: Actor.Implementation[]): Actor.Implementation[] {
  if (!Array.isArray(actors)) throw new Refusal("TABLE.Time.notList", { value: quoted(actors) });
  return (actors.length > 0 ? listed(actors) : []).map((actor: unknown) => {
    if ((actor instanceof Adventurer || isSorceryActor(actor)) && !actor.pack) return actor;
    throw notMember(actor, "rester");
  });
}

const passTime: Action<undefined, TimeOptions, Passage> = {
  id: "table.passTime",
  game: "",
  resolver: timeResolver,
  name: "TABLE.Time.title",
  icon: "fa-clock",
  byGM: true,
  options: ["days", "hours", "rest", "fed"],

  prepare(_actor, { days = 0, hours = 0, rest = [], fed = false }) {
    const seconds =
      wholeNumber(days, TIME_LIMITS, text("TABLE.Time.days")) * DAY +
      wholeNumber(hours, TIME_LIMITS, text("TABLE.Time.hours")) * HOUR;
    if (seconds === 0) throw new Refusal("TABLE.Time.none");
    const isFed = flag(fed, "fed");
    return {
      title: text("TABLE.Time.title"),
      seconds,
      members: resting(rest),
      nightly: ({ profile }, nights) => nightsOfRest(profile, nights, isFed),
    };
  },
};

export default passTime;
