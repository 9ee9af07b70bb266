import { SYSTEM_ID } from "../../../core/system.ts";
import { shownOnToken } from "../../../core/versions.ts";
import { present, same } from "../assertions.ts";
import type { CheckStep } from "../context.ts";

/** With any die, this Might beats both d8s. */
export const UNBEATABLE = { stats: { might: 8 } };

const KEY = "0check-0";

export const dataSteps: Record<string, CheckStep> = {
  async classes(check) {
    for (const type of ["adventurer", "foe", "sorcerer", "creature"] as const) {
      const actor: Actor.Implementation = await check.actor(type);
      const own = present(CONFIG.DFS.actorClasses[type], type);
      const { actorLink } = actor.prototypeToken;
      const model = actor.system.constructor === CONFIG.Actor.dataModels[type];
      same(
        { type, class: actor instanceof own, model, actorLink, img: actor.img },
        { type, class: true, model: true, actorLink: own.tokenDefaults.actorLink, img: own.icon },
      );
    }
  },

  async keys(check) {
    const hero = await check.actor("adventurer");
    const entry = { kind: "skill", name: "a", source: "", slot: 0, claim: 0 };
    await hero.edit({ set: { [`psyche.${KEY}`]: entry, "psyche.other": entry, [`dropped.${KEY}`]: [] } });
    await hero.edit({ set: { [`psyche.${KEY}.slot`]: 2 }, unset: ["psyche.other"] });
    const { psyche, dropped } = hero.system;
    same([Object.keys(psyche), psyche[KEY]?.name, psyche[KEY]?.slot, dropped], [[KEY], "a", 2, { [KEY]: [] }]);
    await hero.edit({ unset: [`psyche.${KEY}`] });
    same(hero.system.psyche, {});
  },

  async tallies(check) {
    const [hero, foe] = [await check.actor("adventurer", UNBEATABLE), await check.actor("foe")];
    await (await hero.makeMove("attack", { target: foe })).system.apply();
    same({ shown: foe.system.wounds.value, stored: foe.system._source.wounds.value }, { shown: 1, stored: 1 });
    await foe.update({ system: { wounds: { value: 0 } } });
    same({ shown: foe.system.wounds.value, stored: foe.system._source.wounds.value }, { shown: 0, stored: 0 });
  },

  async tracks(check) {
    const mage = await check.actor("sorcerer");
    await check.update(mage, { "system.tracks.mental.value": -5 });
    mage.reset();
    const stored = mage.model._source.tracks.mental.value;
    same({ shown: mage.tracks.mental.value, stored }, { shown: -5, stored: -5 });
  },

  async options(check) {
    const foe = await check.actor("foe", { wounds: { value: 1 } });
    let floatingNumbers: unknown;
    check.listen("updateActor", (actor: unknown, _changes: object, options: { floatingNumbers?: unknown }) => {
      if (actor === foe) floatingNumbers = options.floatingNumbers;
    });
    await foe.update({ system: { wounds: { value: 2 } } });
    same(floatingNumbers, { [foe.id ?? ""]: [1] });
  },

  async items(check) {
    const hero = await check.actor("adventurer");
    const _id = foundry.utils.randomID();
    const item = await check.item(hero, { _id, type: "background", system: { stat: "spirit" } });
    const granted = foundry.utils.getProperty(item, "system.granted");
    same({ id: item.id, granted, spirit: hero.system.stats.spirit }, { id: _id, granted: "spirit", spirit: 1 });
    await item.delete();
    same({ spirit: hero.system.stats.spirit }, { spirit: 0 });
  },

  async statuses(check) {
    const hero = await check.actor("adventurer");
    for (const status of ["dead", "broken"]) {
      const fixed = present(CONFIG.statusEffects.find(({ id }) => id === status)?._id, status) as string;
      await hero.toggleStatusEffect(status);
      same({ status, on: hero.statuses.has(status), id: hero.effects.has(fixed) }, { status, on: true, id: true });
      await hero.toggleStatusEffect(status);
      same({ status, on: hero.statuses.has(status) }, { status, on: false });
    }
  },

  async effects(check) {
    const mage = await check.actor("sorcerer");
    await (await mage.addEffect({ name: check.name, scope: "physical", amount: 2 })).system.apply();
    const key = present(Object.keys(mage.lasting)[0], "lasting");
    const effect = present(mage.effects.contents[0], "ActiveEffect");
    const wanted = { ...shownOnToken("sorcery-effect"), [`flags.${SYSTEM_ID}.lasting`]: key };
    for (const [path, value] of Object.entries(wanted)) {
      same({ [path]: foundry.utils.getProperty(effect._source, path) }, { [path]: value });
    }
    same({ physical: mage.model.chart.physical, stored: mage.model.ratings.physical }, { physical: 3, stored: 1 });
    await effect.update({ disabled: true });
    same({ max: mage.model._source.tracks.physical.max }, { max: 30 });
    same({ physical: mage.model.chart.physical }, { physical: 1 });
  },

  async imports(check) {
    const [mage, copy] = [await check.actor("sorcerer"), await check.actor("sorcerer")];
    await (await mage.takeDamage(4)).system.apply();
    await (await copy.takeDamage(9)).system.apply();
    await copy.importFromJSON(JSON.stringify(mage.toObject()));
    same(copy.tracks.physical.value, mage.tracks.physical.max - 4);
  },

  async sanitizing(check) {
    const foe = await check.actor("foe");
    await foe.update({ system: { notes: '<p onclick="void 0">a</p>' } });
    same(foe.system.notes, "<p>a</p>");
  },
};
