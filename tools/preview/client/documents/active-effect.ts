import { ACTIVE_EFFECT_MODES, ACTIVE_EFFECT_SHOW_ICON as SHOW_ICON } from "../../common/constants.ts";
import { ArrayField, ObjectField, type Schema, SchemaField, SetField } from "../../common/container-fields.ts";
import { DataField } from "../../common/data-field.ts";
import { only, unavailable } from "../../common/generation.ts";
import { type Data, getProperty, setProperty } from "../../common/objects.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../../common/scalar-fields.ts";
import { lacks } from "../../common/strict.ts";
import type { Verdict } from "../../common/type-data-model.ts";
import { address } from "../address.ts";
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import { label } from "../i18n.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import {
  type Duration,
  durationFields,
  lengthOf,
  migrateDuration,
  prepareDuration,
  startingNow,
} from "./effect-duration.ts";
import { image, integer, namedFields, optionalText, text } from "./fields.ts";
import { builtActor } from "./token.ts";
import type { User } from "./user.ts";

interface Change {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
  phase?: string;
  priority?: number | null;
}

/** In the order of v13's numeric modes, which is also the default order of application. */
const TYPES = Object.keys(ACTIVE_EFFECT_MODES).map((mode) => mode.toLowerCase());

const ARITHMETIC: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

function changeFields(): Schema {
  const shared = { key: text(), priority: new NumberField() };
  if (address.core === 13) {
    const change = new SchemaField({ ...shared, value: text(), mode: integer(ACTIVE_EFFECT_MODES.ADD) });
    return { changes: new ArrayField(change), system: new ObjectField() };
  }
  const type = new StringField({ initial: "add", choices: [...TYPES, "subtract"] });
  const phase = new StringField({ initial: "initial", choices: ["initial", "final"] });
  const change = new SchemaField({ ...shared, value: new DataField(), type, phase });
  return { system: new SchemaField({ changes: new ArrayField(change) }) };
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare statuses: Set<string>;
  declare showIcon: number;
  declare disabled: boolean;
  declare duration: Duration;
  declare transfer: boolean;

  static override defineSchema(): Schema {
    return {
      ...namedFields(),
      ...changeFields(),
      ...durationFields(),
      type: new StringField({ initial: "base", choices: ["base"] }),
      ...only(14, { showIcon: new NumberField({ initial: SHOW_ICON.CONDITIONAL, choices: Object.values(SHOW_ICON) }) }),
      img: image(address.core === 14 ? "icons/svg/aura.svg" : null),
      description: new HTMLField(),
      origin: optionalText(),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
    };
  }

  static override migrateData(source: Data): Data {
    if (address.core === 14) migrateDuration(source);
    if (address.core === 14 && Array.isArray(source.changes)) {
      const changes = (source.changes as Change[]).map(({ mode = 2, ...rest }) => ({ type: TYPES[mode], ...rest }));
      setProperty(source, "system.changes", changes);
      delete source.changes;
    }
    return source;
  }

  static async fromStatusEffect(statusId: string): Promise<Document> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const statuses = [statusId, ...((status.statuses ?? []) as string[])];
    return new this.implementation({
      ...only(14, { showIcon: SHOW_ICON.ALWAYS }),
      ...status,
      name: label(status.name),
      statuses,
    });
  }

  /** Internal: applies the actor's changes of one phase. Only numbers are supported, and a key that is missing is made. */
  static _applyAll(actor: Actor, phase?: string): void {
    const path = address.core === 13 ? "changes" : "system.changes";
    const changes = actor.appliedEffects
      .flatMap((effect) => getProperty(effect, path) as Change[])
      .filter((change) => change.phase === phase)
      .map((change) => ({ ...change, type: change.type ?? TYPES[change.mode ?? 0] ?? "" }));
    const rank = ({ priority, type }: Change) =>
      priority ?? 10 * TYPES.indexOf(type === "subtract" ? "add" : (type ?? ""));
    for (const { key, type, value } of changes.sort((a, b) => rank(a) - rank(b))) {
      const current = getProperty(actor, key);
      const arithmetic = ARITHMETIC[type];
      if (!key || !arithmetic) continue;
      if (typeof current !== "number" && current != null)
        throw unavailable(`An effect on "${key}", which is no number,`);
      const result = arithmetic(current ?? 0, Number(value) || 0);
      setProperty(actor, key, result);
      setProperty(actor.overrides, key, result);
    }
  }

  get target(): Document | null {
    if (this.parent?.documentName === "Actor") return this.parent;
    return this.transfer ? (this.parent?.parent ?? null) : null;
  }

  get isTemporary(): boolean {
    return lengthOf(this._source).value !== null || (address.core === 13 && this.statuses.size > 0);
  }

  get isExpiryTrackable(): boolean {
    return this.active;
  }

  get isSuppressed(): boolean {
    return address.core === 14 && getProperty(this._source, "duration.expired") === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  override prepareDerivedData(): void {
    this.updateDuration();
  }

  updateDuration(): Duration {
    return (this.duration = prepareDuration(this._source));
  }

  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName === "Actor") this.updateSource(startingNow(this._source));
  }

  /** A saved world's effects may lack a duration. */
  protected override _initialize(): void {
    if (!this._source.duration) Object.assign(this._source, ActiveEffect.cleanData(this._source));
    super._initialize();
  }
}

lacks(ActiveEffect, ["actor", "changes", "item", "showIcon", "sourceName", "start"]);

/** On v14 one GM marks the effects whose time has run out. On v13 they go on applying. */
export async function expireEffects(): Promise<void> {
  if (!game.user.isActiveGM) return;
  const unlinked = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap((each) => builtActor(each) ?? []),
  );
  const effects = [...game.actors, ...unlinked].flatMap((actor) => actor.appliedEffects);
  const over = effects.filter(
    ({ duration, isExpiryTrackable }) =>
      isExpiryTrackable && duration.seconds !== null && Number(duration.secondsRemaining) <= 0,
  );
  await Promise.all(over.map((effect) => effect.update({ "duration.expired": true })));
}
