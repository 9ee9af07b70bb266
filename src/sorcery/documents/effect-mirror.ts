/*
 * A lasting effect is a record in the actor's data, where Undo can reach it. Its Active Effect only shows it: on the
 * token, and to modules. Whoever writes to the actor brings the two back in step.
 */
import { paragraph } from "../../core/documents/summaries.ts";
import { writeOptions } from "../../core/documents/write-options.ts";
import { translate } from "../../core/language.ts";
import { grantId } from "../../core/rules/consequence.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { durationData, shownOnToken } from "../../core/versions.ts";
import { lastingKeyOf } from "../models/chart-model.ts";
import { describeModifiers } from "../rules/consequences/effects.ts";
import { type Lasting, timeLeft } from "../rules/lasting.ts";

function durationOf(effect: Lasting): Record<string, unknown> {
  const { time, combat } = effect.began;
  const seconds = timeLeft(effect, time);
  return seconds ? durationData({ time, seconds, combat: effect.duration === "round" ? combat : null }) : {};
}

function wordsOf(effect: Lasting): { name: string; description: string } {
  const lines = [effect.detail, describeModifiers(effect)].map(translate).filter(Boolean);
  return { name: translate(effect.name), description: lines.map(paragraph).join("") };
}

/** What is stored is in the language of whoever wrote it, so each client prepares the words again. */
export function translateMirrors({ effects }: Actor.Implementation, lasting: Record<string, Lasting>): void {
  for (const effect of effects) {
    const record = lasting[lastingKeyOf(effect) ?? ""];
    if (record) Object.assign(effect, wordsOf(record));
  }
}

function sourceOf(key: string, effect: Lasting): ActiveEffect.CreateData {
  return {
    _id: grantId(key, 0),
    ...wordsOf(effect),
    img: effect.img,
    flags: { [SYSTEM_ID]: { lasting: key } },
    ...shownOnToken(`sorcery-${effect.source || "effect"}`),
    ...foundry.utils.expandObject(durationOf(effect)),
  } as ActiveEffect.CreateData;
}

/** Resolves to whether it wrote. */
export async function mirrorEffects(actor: Actor.Implementation, lasting: Record<string, Lasting>): Promise<boolean> {
  const { effects } = actor;
  const stale = effects
    .filter((effect) => lastingKeyOf(effect) !== undefined && !lasting[lastingKeyOf(effect) ?? ""])
    .flatMap(({ id }) => id ?? []);
  if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale, writeOptions({ syncing: true }));
  const missing = Object.entries(lasting)
    .filter(([key]) => !effects.has(grantId(key, 0)))
    .map(([key, effect]) => sourceOf(key, effect));
  if (missing.length > 0)
    await actor.createEmbeddedDocuments("ActiveEffect", missing, writeOptions({ syncing: true, keepId: true }));
  // An Active Effect from before durations were shown has none, and one that is edited by hand would mislead.
  const untimed = Object.entries(lasting).flatMap(([key, effect]) => {
    const [_id, duration] = [grantId(key, 0), durationOf(effect)];
    const [length] = Object.entries(duration);
    const source = effects.get(_id)?._source;
    return source && length && foundry.utils.getProperty(source, length[0]) !== length[1] ? { _id, ...duration } : [];
  });
  if (untimed.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", untimed, writeOptions({ syncing: true }));
  return stale.length + missing.length + untimed.length > 0;
}
