/* What the party window shows of each character. */
import { translate } from "../../core/language.ts";
import { clipped } from "../../core/rules/names.ts";
import { type Phrase, text } from "../../core/rules/text.ts";
import type { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { bodyMargin, mindMargin } from "../../dark-fantasy/rules/character.ts";
import { harmName, isMindHarm } from "../../dark-fantasy/rules/terms.ts";
import { conditionContext } from "../../sorcery/apps/sheet/condition.ts";
import { combatantOf } from "../../sorcery/documents/game-time.ts";
import type { Sorcerer } from "../../sorcery/documents/sorcerer.ts";
import { xpFor } from "../../sorcery/rules/advancement.ts";
import { timeLeftWords } from "../../sorcery/rules/lasting.ts";
import { MARKERS, statusName } from "../../sorcery/rules/terms.ts";
import { isSpare } from "../documents/party.ts";

interface Cell {
  /** It has the glyph of its kind, unless it has a picture. An empty slot has neither. */
  kind?: string | undefined;
  img?: string | null | undefined;
  holds: Phrase[];
}

export interface Identity {
  uuid: string;
  name: string;
  img: string | null | undefined;
  players: string;
  isSpare: boolean;
}

interface Grid {
  title: string;
  label: string;
  margin: string;
  /** The status that the next harm brings, or that the adventurer has. */
  peril: string | false;
  cells: (Omit<Cell, "holds"> & { words: string })[];
}

export interface AdventurerRow {
  grids: Grid[];
}

export type SorcererRow = ReturnType<typeof conditionContext> & Record<"facts" | "afflictions" | "effects", string[]>;

export function identityOf(actor: Actor.Implementation): Identity {
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const names = players.map(({ name, active }) => (active ? name : text("TABLE.Party.away", { name })));
  const playedBy = translate(names.length > 0 ? names : text("TABLE.Party.noPlayer"));
  return {
    uuid: actor.uuid,
    name: actor.isToken ? actor.tableName : clipped(actor.name),
    img: actor.img,
    players: playedBy,
    isSpare: isSpare(actor),
  };
}

function gridOf(actor: Adventurer, id: string, status: string, margin: number, cells: Cell[]): Grid {
  const hasStatus = actor.dueStatuses.includes(status);
  const grid = text(`DARK.Grid.${id}.name`);
  const words = hasStatus
    ? text(`DARK.Fate.${status}.name`)
    : text(`DARK.Grid.${id}.${margin === 0 ? "brink" : "margin"}`, { margin });
  return {
    title: translate(grid),
    label: translate(text("TABLE.Party.slots", { grid, name: actor.name })),
    margin: translate(words),
    peril: (hasStatus || margin === 0) && status,
    cells: cells.map(({ holds, ...cell }) => ({
      ...cell,
      words: translate(holds.length > 0 ? holds : text("DARK.Sheet.empty")),
    })),
  };
}

export function adventurerRow(actor: Adventurer): AdventurerRow {
  const { character, items } = actor;
  const carried = character.inventory.slots.map(({ harm, gear }) => ({
    kind: harm?.kind,
    img: harm ? undefined : items.get(gear[0]?.key ?? "")?.img,
    holds: [...(harm ? [harmName(harm.kind)] : []), ...gear.map(({ name }) => name)],
  }));
  const known = character.psyche.slots.map((entry) => ({
    kind: entry?.kind,
    img: items.get(entry?.source ?? "")?.img,
    holds: entry ? [isMindHarm(entry.kind) ? harmName(entry.kind) : entry.name] : [],
  }));
  return {
    grids: [
      gridOf(actor, "inventory", "dead", bodyMargin(character), carried),
      gridOf(actor, "psyche", "broken", mindMargin(character), known),
    ],
  };
}

export function sorcererRow(actor: Sorcerer): SorcererRow {
  const { level, model, actions, statuses } = actor;
  const [xp, next] = [model.xp, xpFor(Math.max(1, level) + 1)];
  const effects = Object.values(model.inForce).map((effect) => {
    const left = timeLeftWords(effect, game.time.worldTime);
    return left ? text("TABLE.Party.timed", { name: effect.name, left }) : effect.name;
  });
  return {
    ...conditionContext(actor),
    facts: [
      text("ACTION.Panel.left", { ...actions, ...(!combatantOf(actor) && { left: actions.max }) }),
      text("SORCERY.Sheet.level", { level }),
      text("TABLE.Party.progress", { xp, next }),
    ].map(translate),
    afflictions: MARKERS.filter((marker) => statuses.has(marker)).map((marker) => translate(statusName(marker))),
    effects: [...effects, ...Object.values(actor.rulesState.tasks).map(({ name }) => name)].map(translate),
  };
}
