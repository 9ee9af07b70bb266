import { confirm } from "../../core/apps/dialogs.ts";
import { enqueue } from "../../core/documents/queue.ts";
import { holds, requireGM } from "../../core/documents/users.ts";
import { clickActions } from "../../core/reporting.ts";
import { Refusal, text } from "../../core/rules/text.ts";
import { SYSTEM_ID, templatePath } from "../../core/system.ts";
import { handOut, takeBack } from "../documents/hand-out.ts";
import { packed, type Starter, starterOf } from "../documents/starter.ts";
import { type GameChoice, gameInfo, type GameInfo, GAMES, isPlayed } from "../games.ts";
import { changesTo, LiveWindow } from "./live-window.ts";

interface HeroContext {
  id: string | null;
  name: string;
  img: string | null | undefined;
  players: { id: string; name: string; holds: boolean }[];
}

/** A played game, and what the world holds of its starter. */
interface StarterContext {
  id: string;
  slug: string;
  starter: string | undefined;
  isImported: boolean | undefined;
  heroes: HeroContext[] | undefined;
  hasScenario: boolean;
  hasLanding: boolean;
}

interface WelcomeContext extends foundry.applications.api.ApplicationV2.RenderContext {
  isAsking: boolean;
  chosen: GameChoice;
  /** The game whose look the window takes, when only one is played. */
  slug: string | false | undefined;
  games: { id: string; slug: string }[];
  offers: StarterContext[];
  hasPlayers: boolean;
}

async function requireStarter(id: string | undefined): Promise<Starter> {
  const starter = await starterOf(gameInfo(id));
  if (!starter) throw new Refusal("TABLE.Why.noPack");
  return starter;
}

async function openRules(id: string | undefined): Promise<void> {
  const rules = await packed<JournalEntry.Implementation>(gameInfo(id), "rules");
  if (!rules) throw new Refusal("TABLE.Why.noPack");
  await rules.sheet?.render(true);
}

async function openLanding(id: string | undefined): Promise<void> {
  const { landing } = await requireStarter(id);
  await (landing?.active ? landing.view() : landing?.activate());
}

/** A second import says what it will do, and leaves the players on the scene where they are. */
async function importStarter(id: string | undefined): Promise<void> {
  const { adventure, isImported } = await requireStarter(id);
  const { name } = adventure;
  if (isImported && !(await confirm(text("TABLE.Welcome.import", { name }), text("TABLE.Welcome.overwrite", { name }))))
    return;
  await adventure.import({ dialog: false });
  if (!isImported) await openLanding(id);
}

/** Picking a character that the player holds takes it back. */
async function toggleHandOut({ actor: actorId = "", user: userId = "" }: DOMStringMap): Promise<void> {
  const [actor, user] = [game.actors.get(actorId), game.users.get(userId)];
  if (!actor || !user) throw new Refusal("TABLE.Why.notPlayer");
  await (holds(user, actor) ? takeBack : handOut)(actor, user);
}

function heroContext(hero: Actor.Implementation): HeroContext {
  const players = game.users.filter(({ isGM }) => !isGM);
  return {
    id: hero.id,
    name: hero.name,
    img: hero.img,
    players: players.map((user) => ({ id: user.id, name: user.name, holds: holds(user, hero) })),
  };
}

async function starterContext(played: GameInfo): Promise<StarterContext> {
  const starter = await starterOf(played);
  return {
    id: played.id,
    slug: played.slug,
    starter: starter?.adventure.name,
    isImported: starter?.isImported,
    heroes: starter?.heroes.map(heroContext),
    hasScenario: Boolean(starter?.scenario),
    hasLanding: Boolean(starter?.landing),
  };
}

/** It has no frame, so it lies under every window, never takes the focus, and outlasts Escape. */
class Welcome extends LiveWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "dfs-welcome",
    tag: "aside",
    classes: ["dfs-welcome"],
    window: { frame: false, positioned: false },
    actions: clickActions<Welcome>({
      choose: (welcome, { game: id }) => welcome.choose(id as GameChoice),
      change: (welcome) => welcome.show("asking"),
      dismiss: (welcome) =>
        Promise.all([welcome.close({ animate: false }), game.settings.set(SYSTEM_ID, "welcome", "closed")]),
      import: (_welcome, { game: id }, { detail }) => detail < 2 && enqueue("welcome", () => importStarter(id)),
      handOut: (_welcome, data, { detail }) => detail < 2 && enqueue("welcome", () => toggleHandOut(data)),
      hero: (_welcome, { actor = "" }) => game.actors.get(actor)?.sheet?.render(true),
      scenario: async (_welcome, { game: id }) => (await requireStarter(id)).scenario?.sheet?.render(true),
      landing: (_welcome, { game: id }) => openLanding(id),
      rules: (_welcome, { game: id }) => openRules(id),
    }),
  };

  static PARTS = { welcome: { template: templatePath("gm-tools/welcome"), scrollable: [""] } };

  protected readonly hooks = changesTo("Actor", "JournalEntry", "Scene", "User");

  private isChanging = false;

  protected override async _prepareContext(): Promise<WelcomeContext> {
    const chosen = game.settings.get(SYSTEM_ID, "game");
    const played = GAMES.filter(isPlayed);
    // The game may also have been chosen in the settings.
    const isAsking = this.isChanging || (chosen === "both" && game.settings.get(SYSTEM_ID, "welcome") !== "answered");
    return {
      isAsking,
      chosen,
      slug: !isAsking && played.length === 1 && played[0]?.slug,
      games: GAMES.map(({ id, slug }) => ({ id, slug })),
      offers: isAsking ? [] : await Promise.all(played.map(starterContext)),
      hasPlayers: game.users.some(({ isGM }) => !isGM),
    };
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    this.element.ariaLabel = game.i18n.localize("TABLE.Welcome.title");
  }

  private async choose(choice: GameChoice): Promise<void> {
    // A world that has been played in keeps the way that it fights.
    const isNew =
      game.settings.get(SYSTEM_ID, "welcome") === "asking" && !game.messages.some(({ card }) => Boolean(card));
    if (isNew) await game.settings.set(SYSTEM_ID, "quickCombat", true);
    await game.settings.set(SYSTEM_ID, "game", choice);
    await game.settings.set(SYSTEM_ID, "welcome", "answered");
    await this.show("offers");
  }

  private async show(step: "asking" | "offers"): Promise<void> {
    this.isChanging = step === "asking";
    await this.render();
  }
}

let welcome: Welcome | undefined;

export async function openWelcome(): Promise<void> {
  requireGM();
  await (welcome ??= new Welcome()).render({ force: true });
}
