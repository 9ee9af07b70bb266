/* What no source confirms, and the system allows for either way. Each step resolves to its answer. */
import type { Sorcerer } from "../../../sorcery/documents/sorcerer.ts";
import { present, same } from "../assertions.ts";
import type { CheckStep } from "../context.ts";
import { actorOf } from "./tokens.ts";

export const questionSteps: Record<string, CheckStep> = {
  async cleansFirst(check) {
    const mage = await check.actor("sorcerer");
    let seen: unknown;
    check.listen("preUpdateActor", (actor: unknown, changes: object) => {
      if (actor === mage) seen = foundry.utils.getProperty(changes, "system.jump");
    });
    await check.update(mage, { "system.jump": "3" });
    same(mage.model.jump, 3);
    return present(seen, "preUpdateActor") === 3;
  },

  async fillsEntries(check) {
    const mage = await check.actor("sorcerer");
    await mage.edit({ set: { "languages.a": { name: "a" } } });
    return mage.life.languages.a?.grade !== undefined;
  },

  async renewsSystem(check) {
    const mage = await check.actor("sorcerer");
    const before = mage.system;
    await mage.edit({ set: { xp: 1 } });
    return mage.system !== before;
  },

  async deletesInherited(check) {
    const base = await check.actor("sorcerer", { languages: { a: { name: "a" } } });
    const own = actorOf<Sorcerer>((await check.tokens(base))[0]);
    await own.edit({ unset: ["languages.a"] });
    same(Object.keys(base.life.languages), ["a"]);
    return !("a" in own.life.languages);
  },

  async passesDeletions(check) {
    const base = await check.actor("sorcerer", { languages: { a: { name: "a" } } });
    const [token] = await check.tokens(base);
    same(Object.keys(actorOf<Sorcerer>(token).life.languages), ["a"]);
    await base.edit({ unset: ["languages.a"] });
    return !("a" in actorOf<Sorcerer>(token).life.languages);
  },

  async rejectsInvalid(check) {
    const mage = await check.actor("sorcerer");
    const [{ status }] = await Promise.allSettled([mage.edit({ set: { "schools.wards": check.name } })]);
    same(mage.model.schools.wards, "none");
    return status === "rejected";
  },
};
