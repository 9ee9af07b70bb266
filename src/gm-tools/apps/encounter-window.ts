import { requireGM } from "../../core/documents/users.ts";
import { translate } from "../../core/language.ts";
import { clickActions, reporting } from "../../core/reporting.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { templatePath } from "../../core/system.ts";
import { encounterMembers, type Fighting, hasFallen, type Member } from "../documents/encounter.ts";
import { type GameInfo, GAMES, isPlayed } from "../games.ts";
import { Forecaster } from "./encounter-forecast.ts";
import { offerInGroup, offersOf } from "./encounter-moves.ts";
import { offerWords, opponentRow } from "./encounter-rows.ts";
import { changesTo, LiveWindow, type RedrawHook } from "./live-window.ts";

export const ENCOUNTER_ICON = "fa-skull-crossbones";

type RenderOptions = { parts?: string[] };

const isRun = ({ role }: Member): boolean => role !== "character";

/** The panel may be a moment behind the world. */
function memberAt(uuid: string | undefined): Member {
  const member = encounterMembers().find(({ actor }) => actor.uuid === uuid);
  if (!member) throw new Refusal("TABLE.Encounter.gone");
  return member;
}

class EncounterWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "dfs-encounter",
    classes: ["dfs-encounter"],
    window: { title: "TABLE.Encounter.title", icon: `fa-solid ${ENCOUNTER_ICON}`, resizable: true },
    position: { width: 740 },
    actions: clickActions<EncounterWindow>({
      // Shift skips a dialog everywhere else, so it does not open one here.
      act: (panel, data, { ctrlKey, metaKey, altKey }) => panel.act(data, ctrlKey || metaKey || altKey),
      configure: (panel, data) => panel.act(data, true),
      together: (panel, { game: gameId = "" }) => panel.actTogether(gameId),
      chooseAll: (panel, { game: gameId = "" }) => panel.chooseAll(gameId),
      aim(_panel, { uuid }, { shiftKey }) {
        const token = memberAt(uuid).token?.object;
        // A touch screen has no Shift, so there each tap adds a target or takes one away.
        const keepsOthers = shiftKey || matchMedia("(pointer: coarse)").matches;
        token?.setTarget(!keepsOthers || !token.isTargeted, { releaseOthers: !keepsOthers });
      },
      loot: (_panel, { uuid }) => CONFIG.DFS.trade.loot(memberAt(uuid).actor),
      openSheet: (_panel, { uuid }) => memberAt(uuid).actor.sheet?.render(true),
    }),
  };

  static PARTS = {
    opponents: { template: templatePath("gm-tools/encounter"), scrollable: [""] },
    forecast: { template: templatePath("gm-tools/encounter-forecast") },
  };

  protected readonly hooks: RedrawHook[] = [
    ...changesTo("Actor", "Item", "ActiveEffect", "Combat", "Combatant", "Token", "Setting"),
    "canvasReady",
    "controlToken",
    "targetToken",
  ];

  /** The boxes that the GM has changed since last selecting an opponent's token, by their actors' UUIDs. */
  private readonly ticked = new Map<string, boolean>();

  /** The opponents whose attack is on its way. Another click on them does nothing. */
  private readonly acting = new Set<Fighting>();

  private readonly forecaster = new Forecaster(() => this.render({ parts: ["forecast"] }));

  private readonly followSelection = ({ actor }: Token.Implementation, isSelected: boolean): void => {
    if (!isSelected) this.ticked.delete(actor?.uuid ?? "");
    else if (actor && !actor.hasPlayerOwner) this.ticked.clear();
  };

  private isChosen({ actor, hasFallen: isOut }: Member): boolean {
    return !isOut && (this.ticked.get(actor.uuid) ?? actor.tokens.some(({ object }) => object?.controlled));
  }

  private standing(gameId: string, members = encounterMembers()): Member[] {
    return members.filter((member) => member.actor.gameId === gameId && isRun(member) && !member.hasFallen);
  }

  /** "Choose all" must not turn a follower or a bystander on the party. */
  private opponents(gameId: string, members = encounterMembers()): Member[] {
    return this.standing(gameId, members).filter(({ role }) => role === "opponent");
  }

  private chosen(gameId: string, members = encounterMembers()): Fighting[] {
    return this.standing(gameId, members)
      .filter((member) => this.isChosen(member))
      .map(({ actor }) => actor);
  }

  private async whileActing(actors: Fighting[], task: () => Promise<unknown>): Promise<void> {
    if (actors.some((actor) => this.acting.has(actor))) return;
    for (const actor of actors) this.acting.add(actor);
    try {
      await task();
    } finally {
      for (const actor of actors) this.acting.delete(actor);
    }
  }

  private async act({ uuid, key }: DOMStringMap, asksFirst: boolean): Promise<void> {
    const { actor, hasFallen: isOut } = memberAt(uuid);
    await this.whileActing([actor], async () => {
      const offer = (await offersOf(actor)).find((one) => one.key === key);
      if (!offer || isOut) throw new Refusal("TABLE.Encounter.gone");
      await (asksFirst && offer.configure ? offer.configure() : offer.take());
    });
  }

  /** Each offer is made when its turn comes, so that nobody attacks a victim who has just fallen. */
  private async actTogether(gameId: string): Promise<void> {
    const group = this.chosen(gameId);
    await this.whileActing(group, async () => {
      for (const [nth, actor] of group.entries()) {
        if (!hasFallen(actor)) await reporting(async () => (await offerInGroup(actor, nth, group))?.take());
      }
    });
  }

  private async chooseAll(gameId: string): Promise<void> {
    const isWanted = !this.opponents(gameId).every((member) => this.isChosen(member));
    for (const { actor, role } of this.standing(gameId)) this.ticked.set(actor.uuid, isWanted && role === "opponent");
    await this.render();
  }

  private async sectionOf({ id, slug }: GameInfo, everyone: Member[]): Promise<object[]> {
    const members = everyone.filter(({ actor }) => actor.gameId === id);
    const opponents = members.filter(isRun);
    if (opponents.length === 0) return [];
    const group = this.chosen(id, everyone);
    const offers = await Promise.all(group.map((actor, nth) => offerInGroup(actor, nth, group)));
    const standing = this.standing(id, everyone).length;
    const victims = members.flatMap((member) => {
      const { actor, token } = member;
      // Only an adventurer can answer a threat, so in Dark Fantasy a follower is nobody's victim.
      const isFairGame = !isRun(member) || (member.role === "ally" && id === "sorcery");
      if (!token?.object || !(isFairGame || token.object.isTargeted)) return [];
      return {
        uuid: actor.uuid,
        name: actor.tableName,
        isTargeted: token.object.isTargeted,
        hasFallen: member.hasFallen,
      };
    });
    const rows = opponents.map(async (member) => ({ ...(await opponentRow(member)), chosen: this.isChosen(member) }));
    const plans = group.flatMap(({ tableName: who }, nth) => {
      const offer = offers[nth];
      return offer ? translate(text("DFS.Card.addressed", { who, what: offerWords(offer, id) })) : [];
    });
    const counts = { standing, chosen: group.length };
    const allChosen = this.opponents(id, everyone).every((member) => this.isChosen(member));
    return [{ id, slug, victims, rows: await Promise.all(rows), plans, ...counts, allChosen }];
  }

  protected override async _prepareContext({ parts }: RenderOptions): Promise<object> {
    const { contexts: forecasts, hasLooked } = this.forecaster;
    const members = encounterMembers();
    const games = parts?.includes("opponents") === false ? [] : GAMES;
    const sections = await Promise.all(games.map((one) => this.sectionOf(one, members)));
    // The window's own lines take the colors of the last game on it.
    const present = GAMES.findLast(({ id }) => members.some((one) => isRun(one) && one.actor.gameId === id));
    const { slug } = present ?? GAMES.find(isPlayed) ?? GAMES[0];
    return { sections: sections.flat(), forecasts, hasLooked, slug, hasOpponents: Boolean(present) };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    Hooks.on("controlToken", this.followSelection);
    this.element.addEventListener("change", ({ target }) => {
      const { name, checked } = target as HTMLInputElement;
      this.ticked.set(name, checked);
      void this.render();
    });
  }

  protected override async _onRender(context: never, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.parts?.includes("opponents") !== false) this.forecaster.refresh();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    Hooks.off("controlToken", this.followSelection);
    this.forecaster.stop();
    this.ticked.clear();
  }
}

let panel: EncounterWindow | undefined;

export async function openEncounter(): Promise<void> {
  requireGM();
  await (panel ??= new EncounterWindow()).render({ force: true });
}
