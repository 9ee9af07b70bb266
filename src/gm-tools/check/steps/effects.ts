import { adding, changesOf, timeLeft } from "../../../core/effect-versions.ts";
import { present, same, within } from "../assertions.ts";
import type { CheckStep } from "../context.ts";

export const effectSteps: Record<string, CheckStep> = {
  async lentEffects(check) {
    const hero = await check.actor("adventurer");
    const effects = [{ name: check.name, transfer: true, ...adding("system.stats.might", 2) }];
    const ring = await check.item(hero, { type: "gear", effects });
    same({ might: hero.system.stats.might, copies: hero.effects.size }, { might: 2, copies: 0 });
    await hero.dropItem(ring);
    same({ might: hero.system.stats.might }, { might: 0 });
  },

  async effectChanges(check) {
    const mage = await check.actor("sorcerer");
    // v14 turns this shape into its own.
    const changes = [
      { key: "system.tracks.physical.max", mode: 2, value: "5" },
      { key: "system.tracks.physical.max", mode: 1, value: "2" },
      { key: "system.bonuses.roll", mode: 2, value: "-1" },
    ];
    const data: object = { name: check.name, changes, duration: { seconds: 600 } };
    const created = await mage.createEmbeddedDocuments("ActiveEffect", [data as ActiveEffect.CreateData]);
    const effect = present(created?.[0], "ActiveEffect");
    same(
      changesOf(effect).map(({ type }) => type),
      ["add", "multiply", "add"],
    );
    const stored = mage.model._source.tracks.physical.max;
    same({ max: mage.tracks.physical.max, stored, ...mage.model.bonuses }, { max: 65, stored: 65, roll: -1 });
    present(timeLeft(effect), "duration.label");
  },

  async effectForm(check) {
    const foe = await check.actor("foe");
    const data = { name: check.name, ...adding("system.wounds.max", 1) };
    const effect = present(await ActiveEffect.implementation.create(data, { parent: foe }), "ActiveEffect");
    const form: unknown = effect.sheet;
    within(await check.show(form as foundry.applications.api.ApplicationV2), "[name=name]");
  },
};
