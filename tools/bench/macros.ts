/* Scripts that the benchmark runs in the preview, as a GM's macros. */

export interface Size {
  actors: number;
  cards: number;
  items: number;
}

const CAST = `const [hero, mara] = ["Hero", "Mara"].map((name) => game.actors.getName(name));
  const spell = (globalThis.spell ??= (await game.packs.get("dark-fantasy-sorcery.sorcery-spells").getDocuments()).find(({ name }) => name === "Manipulate air"));
  CONFIG.Dice.randomUniform = () => 0.5;
  // Each of these fails, and so has a consequence for its roller.
  const rolls = { adventurer: () => hero.challenge({ stat: "might" }), sorcerer: () => mara.cast(spell) };
  const sheets = { adventurer: hero.sheet, sorcerer: mara.sheet };
  // Long enough for the last frame to be painted, which would otherwise compete for the processor.
  const idle = () => new Promise((resolve) => setTimeout(resolve, 80));
  const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];`;

/** Half of the actors and cards are of each game. The cards are spread over the characters, and the two who roll carry the items. */
export const furnish = ({ actors, cards, items }: Size): string => `
  await game.settings.set("dark-fantasy-sorcery", "welcome", "closed");
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const stock = (types) => many(${items}, (index) => ({ name: "Item " + index, type: types[index % types.length] }));
  const types = ["adventurer", "sorcerer", "foe", "creature"];
  await Actor.create(many(${actors - 2}, (index) => ({ name: "Actor " + index, type: types[index % 4] })));
  await Actor.create([
    { name: "Hero", type: "adventurer", items: stock(["skill", "spell"]) },
    { name: "Mara", type: "sorcerer", items: stock(["equipment", "knack"]), system: { schools: { elemental: "primary" } } },
  ]);
  ${CAST}
  const made = [await rolls.adventurer(), await rolls.sorcerer()];
  for (const card of made) await card.system.undo();
  const owners = ["adventurer", "sorcerer"].map((type) => game.actors.filter((actor) => actor.type === type));
  await ChatMessage.create(many(${cards - 2}, (index) => {
    const [card, actors] = [made[index % 2], owners[index % 2]];
    return JSON.parse(JSON.stringify(card.toObject()).replaceAll(card.roller.id, actors[(index >> 1) % actors.length].id));
  }));`;

/** The median time from the call until the roll is applied, with no sheet open. */
export const timeRolls = (runs: number): string => `${CAST}
  const medians = {};
  for (const [type, roll] of Object.entries(rolls)) {
    const times = [];
    for (let run = 0; run < ${runs}; run++) {
      const start = performance.now();
      const card = await roll();
      times.push(performance.now() - start);
      await idle();
      await card.system.undo();
      await card.delete();
      await idle();
    }
    medians[type] = median(times);
  }
  return medians;`;

/** The median time to render an open sheet again and lay it out. */
export const timeSheets = (runs: number): string => `${CAST}
  const medians = {};
  for (const [type, sheet] of Object.entries(sheets)) {
    await sheet.render(true);
    const times = [];
    for (let run = 0; run < ${runs}; run++) {
      await idle();
      const start = performance.now();
      await sheet.render();
      sheet.element.offsetHeight;
      times.push(performance.now() - start);
    }
    await sheet.close();
    medians[type] = median(times);
  }
  return medians;`;

/** What one roll writes, and how often it draws its actor's open sheet. */
export const countWork = `${CAST}
  const counts = {};
  for (const [type, roll] of Object.entries(rolls)) {
    const count = (counts[type] = { messages: 0, writes: 0, draws: 0 });
    await sheets[type].render(true);
    await idle();
    const hooks = { createChatMessage: "messages", updateChatMessage: "messages", updateActor: "writes", ["render" + sheets[type].constructor.name]: "draws" };
    const ids = Object.entries(hooks).map(([hook, name]) => [hook, Hooks.on(hook, () => void count[name]++)]);
    const card = await roll();
    await new Promise((resolve) => setTimeout(resolve, 500));
    for (const [hook, id] of ids) Hooks.off(hook, id);
    await card.system.undo();
    await sheets[type].close();
  }
  return counts;`;

/** Fifty scenes with forty unlinked tokens each. Every other token is hurt, and so has data of its own. */
export const furnishScenes = `
  const bases = await Actor.create([{ name: "Foe", type: "foe" }, { name: "Creature", type: "creature" }]);
  const hurt = [{ wounds: { value: 1 } }, { locations: { head: { value: 1 } } }];
  const token = (index) => ({
    name: "Token " + index,
    actorId: bases[index % 2].id,
    delta: index % 4 < 2 ? {} : { system: { ...hurt[index % 2], tokenFormat: bases[0].system.format } },
  });
  await Scene.create(Array.from({ length: 50 }, (_, index) => ({
    name: "Scene " + index,
    tokens: Array.from({ length: 40 }, (_, place) => ({ _id: foundry.utils.randomID(), ...token(place) })),
  })));
  await game.scenes.contents.at(-1).activate();`;

/** How many token actors a client has built beyond those of the scene that it views, a second after joining. */
export const countTokenActors = `
  await new Promise((resolve) => setTimeout(resolve, 1000));
  for (const token of canvas.scene.tokens) void token.actor;
  return previewCounts.tokenActors - canvas.scene.tokens.size;`;
