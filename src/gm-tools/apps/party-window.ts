import { openAction } from "../../core/apps/action-dialog.ts";
import { onNewMinute } from "../../core/documents/world-time.ts";
import { actorAt } from "../../core/documents/ledger-actor.ts";
import { listed } from "../../core/documents/members.ts";
import { perform } from "../../core/documents/perform.ts";
import { requireGM } from "../../core/documents/users.ts";
import { clickActions } from "../../core/reporting.ts";
import { templatePath } from "../../core/system.ts";
import { Adventurer } from "../../dark-fantasy/documents/adventurer.ts";
import { STATS } from "../../dark-fantasy/rules/terms.ts";
import { Sorcerer } from "../../sorcery/documents/sorcerer.ts";
import { followersOf, isSpare, partyOf, passTime, startDay } from "../documents/party.ts";
import { callDowntime } from "../documents/downtime.ts";
import { postRequest } from "../documents/requests.ts";
import { gameInfo, GAMES, isPlayed } from "../games.ts";
import { CLOCK_ACTIONS, clocksContext } from "./clock-list.ts";
import { changesTo, LiveWindow, type RedrawHook } from "./live-window.ts";
import { promptForAction, promptForTime, promptForXp } from "./party-prompts.ts";
import {
  adventurerRow,
  type AdventurerRow,
  type Identity,
  identityOf,
  sorcererRow,
  type SorcererRow,
} from "./party-rows.ts";

interface PartyContext extends foundry.applications.api.ApplicationV2.RenderContext {
  plays: Record<string, boolean>;
  stats: typeof STATS;
  followers: Record<string, Identity[]>;
  clocks: object[];
  adventurers: (AdventurerRow & Identity & { chosen: boolean })[];
  sorcerers: (SorcererRow & Identity & { chosen: boolean })[];
}

type Order = (party: PartyWindow, data: DOMStringMap) => unknown;

const ORDERS: Record<string, Order> = {
  ask: (party, { command = "" }) => postRequest(command, { actors: party.chosen(Adventurer) }),
  async nightsRest(party) {
    await postRequest("move nightsRest", { actors: party.chosen(Adventurer) });
    await passTime({ days: 1 });
  },
  passTime: (party) =>
    promptForTime(
      [...party.chosen(Adventurer), ...party.chosen(Sorcerer)].filter(({ gameId }) => isPlayed(gameInfo(gameId))),
    ),
  startDay: (party) => startDay(party.chosen(Adventurer)),
  downtime: (party, { command }) =>
    callDowntime(command === "sorcery" ? party.chosen(Sorcerer) : party.chosen(Adventurer)),
  askAction: (party) => promptForAction(listed(party.chosen(Sorcerer))),
  hazard: (party) => openAction("sorcery.hazard", undefined, { targets: party.chosen(Sorcerer) }),
  rest: (party) => passTime({ days: 1, rest: listed(party.chosen(Sorcerer)) }),
  endScene: () => perform("sorcery.endScene", undefined, {}),
  awardXp: (party) => promptForXp(listed(party.chosen(Sorcerer))),
  openSheet: (_party, { uuid = "" }) => actorAt(uuid)?.sheet?.render(true),
};

class PartyWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "dfs-party",
    classes: ["dfs-party"],
    window: { title: "TABLE.Party.title", icon: "fa-solid fa-people-group", resizable: true },
    position: { width: 800 },
    actions: { ...clickActions(ORDERS), ...CLOCK_ACTIONS },
  };

  static PARTS = { party: { template: templatePath("gm-tools/party"), scrollable: [""] } };

  protected readonly hooks: RedrawHook[] = [
    ...changesTo("Actor", "Item", "ActiveEffect", "Combat", "Combatant", "User", "Token", "Setting"),
    "userConnected",
  ];

  /** The boxes that the GM has changed, by their actors' UUIDs. */
  private readonly ticked = new Map<string, boolean>();

  chosen<Member extends Actor.Implementation>(type: abstract new (...args: never) => Member): Member[] {
    return partyOf(type).filter((actor) => this.isChosen(actor));
  }

  /** Everyone but the spare is chosen until the GM says otherwise, newcomers too. */
  private isChosen(actor: Actor.Implementation): boolean {
    return this.ticked.get(actor.uuid) ?? !isSpare(actor);
  }

  protected override async _prepareContext(): Promise<PartyContext> {
    const identity = (actor: Actor.Implementation) => ({ ...identityOf(actor), chosen: this.isChosen(actor) });
    return {
      plays: Object.fromEntries(GAMES.map((one) => [one.id, isPlayed(one)])),
      stats: STATS,
      followers: Object.fromEntries(GAMES.map(({ id, opponent }) => [id, followersOf(opponent).map(identityOf)])),
      clocks: clocksContext(),
      adventurers: partyOf(Adventurer).map((actor) => ({ ...adventurerRow(actor), ...identity(actor) })),
      sorcerers: partyOf(Sorcerer).map((actor) => ({ ...sorcererRow(actor), ...identity(actor) })),
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      const { name, checked } = target as HTMLInputElement;
      this.ticked.set(name, checked);
    });
  }
}

let party: PartyWindow | undefined;

/** The window shows the time that effects have left. */
export function keepPartyCurrent(): void {
  onNewMinute(() => void (party?.rendered && party.render()));
}

export async function openParty(): Promise<void> {
  requireGM();
  await (party ??= new PartyWindow()).render({ force: true });
}
