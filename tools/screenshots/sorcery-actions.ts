import type { Scene } from "./studio.ts";

const SETUP = `(async () => {
  const gear = await game.packs.get("dark-fantasy-sorcery.sorcery-gear").getDocuments();
  const pick = (name) => gear.find((item) => item.name === name).toObject();
  const chart = { physical: 4, athletics: 4, property: 4, mental: 2, sorcery: 3 };
  const items = [pick("Stun Baton"), { type: "knack", name: "Judo" }];
  const mara = await Actor.create({ name: "Mara Quill", type: "sorcerer", system: { chart, schools: { elemental: "primary" } }, items });
  await Actor.create({ name: "Night Watchman", type: "creature", system: { chart: { physical: 3, athletics: 3, mental: 2 } }, items: [pick("Leather Jacket")] });
  await mara.sheet.render(true);
})()`;

const roll: Scene = async (studio) => {
  const page = await studio.open({ seed: 4, theme: "dark" });
  await page.evaluate(SETUP);
  const sheet = page.locator(".application.sheet");
  await studio.shoot("sorcery-sheet", sheet);

  await sheet.getByRole("button", { name: "Roll", exact: true }).click();
  const dialog = page.locator(".dfs-action-dialog");
  await dialog.getByLabel("Target").selectOption({ label: "Night Watchman" });
  await dialog.getByText("Night Watchman, ").waitFor();
  await studio.shoot("sorcery-roll", dialog);

  await page.evaluate(`(async () => {
    await Promise.all([...foundry.applications.instances.values()].filter((app) => app.options.classes.includes("dfs")).map((app) => app.close()));
    const [mara, target] = ["Mara Quill", "Night Watchman"].map((name) => game.actors.getName(name));
    await (await mara.attack({ weapon: "Stun Baton", target, knacks: ["Judo"] })).system.defend();
  })()`);
  const card = page.locator("#chat .chat-message").first();
  await card.getByRole("button", { name: "Half" }).waitFor();
  await studio.shoot("sorcery-card", card);
};

export const sorceryActionScenes = [roll];
