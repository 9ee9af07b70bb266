import { type IconContext, iconContext } from "../../core/apps/templates.ts";
import { type TotalContext, totalsOf } from "../../core/apps/totals.ts";
import { type Action, buttonsOf, shortId } from "../../core/documents/action.ts";
import { prepareAction } from "../../core/documents/perform.ts";
import { percent, translate } from "../../core/language.ts";
import { attempted, Refusal, text } from "../../core/rules/text.ts";
import type { Adventurer } from "../documents/adventurer.ts";
import { GearModel } from "../models/carried-models.ts";
import { challengeOdds } from "../rules/challenge.ts";
import { effectsOn } from "../rules/effects.ts";
import type { Profile } from "../rules/moves/plan.ts";
import { moveGear } from "../rules/packing.ts";
import { moveEntry } from "../rules/psyche.ts";
import { DARK_FANTASY, harmName, STAT_LIMITS, statName, STATS, type Stat, type Trait, TRAITS } from "../rules/terms.ts";
import { type Grid, sectionsOf, type Shelf, thingsIn } from "./sheet-sections.ts";
import { toolsFor } from "./thing-tools.ts";
import type { Thing } from "./things.ts";

/** What the user has picked up on this sheet, which is not part of the actor. */
export interface Selection {
  ref: string;
  /** They are choosing a slot for it. */
  moving: boolean;
  editable: boolean;
}

export interface AdventurerSheetContext {
  blank: boolean;
  basicOdds: string;
  statLimits: typeof STAT_LIMITS;
  extraSlots: number;
  stats: { stat: Stat; name: string; value: number; total: number; odds: string }[];
  totals: TotalContext[];
  traits: { trait: Trait; label: string; value: string; today: boolean }[];
  statuses: { status: string; label: string; on: boolean }[];
  moves: { id: string; key: string; name: string; icon: IconContext; obstacle: string }[];
  grids: ReturnType<typeof gridContext>[];
  known: ReturnType<typeof shelfContext>[];
  knownToolbar: ReturnType<typeof toolbarContext>;
}

function oddsTooltip(bonus: number): string {
  const { success, mixed, failure } = challengeOdds(bonus, false);
  return translate(
    text("DARK.Sheet.odds", { success: percent(success), mixed: percent(mixed), failure: percent(failure) }),
  );
}

/** Why a move cannot be made now, unless an answer in its dialog could still make it possible. */
async function obstacleTo(move: Action, actor: Adventurer, { effects }: Profile): Promise<string> {
  const widened = (["treatOthers", "practiceTopic", "prayer"] as const).some(
    (type) => effectsOn(effects, shortId(move), type).length > 0,
  );
  const plan = move.alwaysAsks || widened ? undefined : await attempted(prepareAction(move, actor, {}));
  return plan instanceof Refusal ? plan.message : "";
}

function usesContext({ system }: Item.Implementation) {
  if (!(system instanceof GearModel) || system.uses.max === 0) return undefined;
  const { value, max } = system.uses;
  return {
    label: translate(text("DARK.Use.left", { value, max })),
    pips: Array.from({ length: max }, (_, index) => index < value),
  };
}

function thingContext({ ref, kind, name, img, note, item, entry }: Thing, selection: Selection, place = "") {
  const itemId = entry ? undefined : item?.id;
  const draggable = selection.editable && (item !== undefined || entry !== undefined);
  const uses = item && usesContext(item);
  return { ref, kind, name, img, note, uses, itemId, draggable, focus: ref + place, selected: ref === selection.ref };
}

function toolbarContext(actor: Adventurer, things: Thing[], selection: Selection) {
  const thing = things.find(({ ref }) => ref === selection.ref);
  if (!thing) return undefined;
  const tools = toolsFor(actor, thing).filter(({ view }) => view || selection.editable);
  return {
    name: thing.name,
    moving: selection.moving,
    tags: thing.tags.map(translate).join(" · "),
    tools: tools.map(({ id, icon, view }) => ({ id, icon, view, label: translate(text(`DARK.Tool.${id}`)) })),
  };
}

function shelfContext({ id, things }: Shelf, selection: Selection) {
  return { id, title: `DARK.Shelf.${id}`, things: things.map((thing) => thingContext(thing, selection)) };
}

function gridContext(actor: Adventurer, profile: Profile, grid: Grid, selection: Selection) {
  const { id, harms, status, slots, shelves } = grid;
  const hasStatus = actor.statuses.has(status);
  const margin = hasStatus ? 0 : grid.margin;
  const things = thingsIn(grid);
  const moved = selection.moving ? things.find(({ ref }) => ref === selection.ref) : undefined;
  const accepts = (index: number): boolean =>
    Boolean(
      moved?.entry
        ? moveEntry(profile.psyche, moved.entry.key, index)
        : moveGear(profile, moved?.item?.id ?? "", index),
    );
  const seen = new Set<string>();
  // Heavy armor shows twice, and the keyboard needs to tell its halves apart.
  const half = ({ ref }: Thing): string => (seen.size === seen.add(ref).size ? "-rest" : "");
  return {
    id,
    title: `DARK.Grid.${id}.name`,
    margin: translate(
      hasStatus
        ? text(`DARK.Fate.${status}.name`)
        : text(`DARK.Grid.${id}.${margin === 0 ? "brink" : "margin"}`, { margin }),
    ),
    brink: margin === 0,
    pips: slots.map((_, index) => index < margin),
    harms: harms.map((harm) => ({ harm, name: translate(harmName(harm)), label: `DARK.Harm.${harm}.gain` })),
    slots: slots.map(({ things: held, guarded }, index) => ({
      index,
      number: index + 1,
      guarded,
      cover: guarded && held.every(({ item }) => item),
      shared: held.length > 1,
      things: held.map((thing) => thingContext(thing, selection, half(thing))),
      target: moved !== undefined && !held.some(({ ref }) => ref === moved.ref) && accepts(index),
    })),
    shelves: shelves.filter((shelf) => shelf.things.length > 0).map((shelf) => shelfContext(shelf, selection)),
    toolbar: toolbarContext(actor, things, selection),
  };
}

/** The context of `adventurer/sheet.hbs`. Inputs are bound to source data, so that no effect's bonus gets saved. */
export async function sheetContext(actor: Adventurer, selection: Selection): Promise<AdventurerSheetContext> {
  const { profile } = actor;
  const { _source: source, bonuses, effectKeys } = actor.system;
  const { grids, known } = sectionsOf(actor, profile);
  const today = profile.psyche.entries.find(({ kind }) => kind === "trait")?.name;
  return {
    blank: actor.isBlank && selection.editable,
    basicOdds: oddsTooltip(bonuses.challenge),
    statLimits: STAT_LIMITS,
    extraSlots: source.extraSlots,
    stats: STATS.map((stat) => ({
      stat,
      name: translate(statName(stat)),
      value: source.stats[stat],
      total: profile.stats[stat],
      odds: oddsTooltip(profile.stats[stat] + bonuses.challenge),
    })),
    totals: totalsOf(actor.system, Object.keys(effectKeys)),
    traits: TRAITS.map((trait) => ({
      trait,
      label: `DARK.Line.${trait}`,
      value: source.traits[trait],
      today: source.traits[trait].trim() === today,
    })),
    statuses: ["dead", "broken"].map((status) => ({
      status,
      label: `DARK.Fate.${status}.name`,
      on: actor.statuses.has(status),
    })),
    moves: await Promise.all(
      buttonsOf(DARK_FANTASY).map(async (move) => ({
        id: move.id,
        key: shortId(move),
        name: translate(text(move.name)),
        icon: iconContext(move.icon),
        obstacle: await obstacleTo(move, actor, profile),
      })),
    ),
    grids: grids.map((grid) => gridContext(actor, profile, grid, selection)),
    known: known.map((shelf) => shelfContext(shelf, selection)),
    knownToolbar: toolbarContext(actor, known.flatMap(thingsIn), selection),
  };
}
