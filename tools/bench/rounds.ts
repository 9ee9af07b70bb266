/* Plays one round of four characters against six opponents by clicking, and counts what it costs. */
import type { Browser, Locator, Page } from "playwright-core";
import { macro } from "../../tests/support/macro.ts";

export interface Cost {
  gmClicks: number;
  playerClicks: number;
  cards: number;
  /** The height of the round's cards in the GM's log, in pixels. */
  height: number;
}

export interface Round {
  name: string;
  /** The type and data of a character, and of the opponent, as source text. */
  character: string;
  opponent: string;
  /** The name of the opponent's button in the encounter panel. */
  strike: RegExp;
  /** The rolls on all of the round's messages, which proves that nothing was left out. */
  rolls: number;
  target: Omit<Cost, "height">;
}

const SORCERER = `system: { chart: { physical: 2, athletics: 2, mental: 2 } },
  items: [{ name: "Knife", type: "equipment", system: { damageType: "piercing", bonus: 5 } }]`;

export const FIGHTS: Round[] = [
  {
    name: "Sorcery",
    character: `{ type: "sorcerer", ${SORCERER} }`,
    opponent: `{ type: "creature", ${SORCERER} }`,
    strike: /Knife ×3 against/,
    rolls: 60,
    target: { gmClicks: 14, playerClicks: 16, cards: 10 },
  },
  {
    name: "Dark Fantasy",
    character: `{ type: "adventurer", system: { stats: { might: 2, agility: 1, intellect: 1, spirit: 1 } } }`,
    opponent: `{ type: "foe", system: { threats: [{ name: "Bites" }] } }`,
    strike: /Bites against/,
    rolls: 10,
    target: { gmClicks: 12, playerClicks: 20, cards: 10 },
  },
];

const CHARACTERS = ["Ada", "Bo", "Cy", "Di"];
const OPPONENTS = [1, 2, 3, 4, 5, 6].map((number) => `Ghoul (${number})`);

/** The characters go first, and the two players have two each. */
const setUp = ({ character, opponent }: Round): string => `
  await foundry.applications.instances.get("dfs-welcome")?.close();
  await game.settings.set(game.system.id, "quickCombat", true);
  const party = await Actor.create(${JSON.stringify(CHARACTERS)}.map((name, nth) =>
    ({ ...${character}, name, ownership: { [game.users.getName("player" + (1 + nth % 2)).id]: 3 } })));
  const ghoul = await Actor.create({ ...${opponent}, name: "Ghoul" });
  const cast = [...party.map((actor) => [actor, actor.name]), ...${JSON.stringify(OPPONENTS)}.map((name) => [ghoul, name])];
  const data = cast.map(async ([actor, name], nth) => (await actor.getTokenDocument({ name, x: 100 * nth, y: 100 })).toObject());
  const tokens = await canvas.scene.createEmbeddedDocuments("Token", await Promise.all(data));
  const combat = await Combat.create({ active: true });
  await combat.createEmbeddedDocuments("Combatant", tokens.map(({ id, actorId, parent }, nth) =>
    ({ tokenId: id, actorId, sceneId: parent.id, initiative: 20 - nth })));
  await combat.startCombat();
  await game.system.api.openEncounter();`;

/** The page counts its own clicks. The dice are seeded, by Park and Miller's generator. */
const listen = (seed: number): string => `
  globalThis.clicks = 0;
  addEventListener("pointerdown", () => clicks++, true);
  let state = ${seed} * 2654435;
  CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;`;

const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole("button", { name, exact: true });

const shownCards = (page: Page): Locator => page.locator("#chat .chat-message").filter({ visible: true });

/** Waits until the newest card has been answered and has nothing left to apply. */
async function settle(gm: Page, cards: number): Promise<void> {
  await gm.waitForFunction(`game.messages.filter(({ system }) => !system.answers).length === ${cards}
    && game.messages.contents.at(-1).rolls.length > 0
    && game.messages.contents.slice(-2).every(({ rows, system }) =>
      !system.resolution?.awaited.length && rows.every(({ state }) => state !== "waiting"))`);
}

/** A player has their character's sheet open, as they do at the table. */
async function attack(player: Page, name: string, target: string): Promise<void> {
  const sheet = `game.actors.getName("${name}").sheet`;
  await button(player, `${target} on the map`).click({ button: "right" });
  await macro(player, `await ${sheet}.render(true)`);
  await button(player.locator(".application.sheet"), "Attack").click();
  await player.locator(".dfs-action-dialog, .dfs-move-dialog").locator("[type=submit]").click();
  await macro(player, `await ${sheet}.close()`);
}

async function play(round: Round, gm: Page, players: [Page, Page]): Promise<void> {
  const playerOf = (nth: number): Page => players[nth % 2 === 0 ? 0 : 1];
  let turns = 0;
  const endTurn = async (): Promise<void> => {
    await settle(gm, ++turns);
    if (turns < CHARACTERS.length + OPPONENTS.length) await macro(gm, "await game.combat.nextTurn()");
  };
  for (const [nth, name] of CHARACTERS.entries()) {
    await attack(playerOf(nth), name, OPPONENTS[nth] ?? "");
    await endTurn();
  }
  const panel = gm.locator(".dfs-encounter");
  for (const [nth, name] of OPPONENTS.entries()) {
    const victim = CHARACTERS[nth % CHARACTERS.length] ?? "";
    await button(panel, `Aim at ${victim}`).click();
    const strike = new RegExp(`${round.strike.source} ${victim} `);
    await button(panel.getByRole("group", { name, exact: true }), strike).click();
    if (nth < CHARACTERS.length) await button(shownCards(playerOf(nth)), `Always defend ${victim} for me`).click();
    await endTurn();
  }
}

export async function costOf(round: Round, browser: Browser, address: string): Promise<Cost> {
  const join = async (user: string, seed: number): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${address}?${new URLSearchParams({ core: "14", world: `round-${round.rolls}`, user })}`);
    await page.waitForFunction("globalThis.game?.ready");
    await macro(page, listen(seed));
    return page;
  };
  const gm = await join("gm", 1);
  await macro(gm, setUp(round));
  const players = await Promise.all([join("player1", 2), join("player2", 3)]);
  await play(round, gm, players);

  const rolls = await macro(gm, "return game.messages.contents.flatMap(({ rolls }) => rolls).length");
  if (rolls !== round.rolls) throw new Error(`${round.name}'s round had ${String(rolls)} rolls, not ${round.rolls}.`);
  const clicksOn = async (page: Page): Promise<number> => Number(await macro(page, "return clicks"));
  const boxes = await Promise.all((await shownCards(gm).all()).map((card) => card.boundingBox()));
  const cost = {
    gmClicks: await clicksOn(gm),
    playerClicks: (await clicksOn(players[0])) + (await clicksOn(players[1])),
    cards: boxes.length,
    height: boxes.reduce((total, box) => total + (box?.height ?? 0), 0),
  };
  await Promise.all([gm, ...players].map((page) => page.close()));
  return cost;
}
