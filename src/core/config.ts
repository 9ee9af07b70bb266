import type { CardView } from "./apps/card-view.ts";
import { fillCard } from "./apps/cards.ts";
import { drawEmbed } from "./apps/embed.ts";
import { itemCard } from "./apps/item-card.ts";
import type { TradeRules } from "./apps/trading.ts";
import type { Action, Game } from "./documents/action.ts";
import type { Status } from "./documents/statuses.ts";
import type { Successors } from "./documents/succession.ts";
import type { ActorClass } from "./documents/system-actor.ts";
import { translate } from "./language.ts";
import type { ConsequenceTypes } from "./rules/consequence.ts";
import { refusals } from "./rules/text.ts";

/** What the games, the GM's tools and modules hand to core. It is `CONFIG.DFS`, and is filled in during `init`. */
export interface SystemConfig {
  /** Everything that a character does, by id. */
  actions: Record<string, Action>;
  /** Each game's dice, card and dialog. */
  games: Record<string, Game>;
  /** By game, then by a consequence's `kind`: what a card can do to an actor. */
  consequenceTypes: Record<string, ConsequenceTypes<never>>;
  /** By type of chat message, how it is drawn. */
  cardViews: Record<string, CardView>;
  /** By type of actor, its class. */
  actorClasses: Record<string, ActorClass>;
  /** By id, the statuses that follow an actor's data. They join Foundry's own list once the games have added theirs. */
  statuses: Record<string, Status>;

  /** Builds, makes and undoes the successor of a dead or broken character. */
  successors?: Successors;
  /** The types that the dialogs for new actors and Items leave out. */
  hiddenTypes: (documentName: string) => string[];
  /** Who can deal with whom, and what can be looted. */
  trade: TradeRules;
  /** Draws a card for this viewer, into a message's content. */
  drawCard: (message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>;
  /** Draws an Item or an actor for `@Embed`. */
  drawEmbed: typeof drawEmbed;
  refusals: typeof refusals;
}

declare global {
  interface CONFIG {
    DFS: SystemConfig;
  }
}

export function createConfig(): SystemConfig {
  return {
    actions: {},
    games: {},
    consequenceTypes: {},
    cardViews: { item: itemCard },
    actorClasses: {},
    statuses: { dead: { name: "DFS.Status.dead", img: "systems/dark-fantasy-sorcery/icons/death-skull.svg" } },

    hiddenTypes: () => [],
    trade: {
      mayDealWith: (_actor, _other): _other is never => false,
      sharersFor: () => [],
      mayLoot: () => false,
      loot: async () => {},
    },
    drawCard: fillCard,
    drawEmbed,
    refusals: Object.assign(refusals, { translate }),
  };
}
