import { changesOf } from "../effect-versions.ts";
import { adjust, type Adjusted, type Adjustment, isOperation, type Limits, numberIn } from "../rules/adjustment.ts";
import { valueAt } from "../rules/edit.ts";
import { clipped } from "../rules/names.ts";
import { type Phrase, text, type Text } from "../rules/text.ts";
import { LedgerModel } from "./ledger-model.ts";

/** A number that Active Effects can change. */
export interface EffectKey {
  label: Phrase;
  /** Its heading in the list that a new effect is picked from. */
  group?: Phrase;
  limits: Limits;
}

/** By path below `system`. */
export type EffectKeys = Record<string, EffectKey>;

/** Not a field, because Foundry prepares a model before its class fields exist. */
const adjustments = new WeakMap<object, Map<string, Adjustment[]>>();

/**
 * The data of an actor whose numbers Active Effects can change. Foundry applies the effects, but does not say what each
 * one did, nor keep the result whole and in range. So they are replayed here, and that result takes the place of its.
 */
export abstract class AffectedModel<Schema extends foundry.data.fields.DataSchema> extends LedgerModel<Schema> {
  abstract get effectKeys(): EffectKeys;

  /** Data can be prepared again without being reset, which would add the effects twice. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    adjustments.delete(this);
    for (const path in this.effectKeys) foundry.utils.setProperty(this, path, this.baseOf(path));
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const changes = this.parent.appliedEffects
      .flatMap((effect) => changesOf(effect).map((change) => ({ ...change, name: clipped(effect.name) })))
      .toSorted((a, b) => a.priority - b.priority);
    const found = new Map<string, Adjustment[]>();
    adjustments.set(this, found);
    for (const path of changes.length > 0 ? Object.keys(this.effectKeys) : []) {
      const own = changes.filter(({ key }) => key === `system.${path}`);
      const plain = own.flatMap(({ name, type, value: typed }): Adjustment[] => {
        const value = numberIn(typed);
        return isOperation(type) && value !== undefined ? [{ name, type, value }] : [];
      });
      found.set(path, plain);
      // Only Foundry can work out a formula or a module's own type of change, so that gets whatever else it added.
      const other = own.find(({ type, value }) => !isOperation(type) || String(value).includes("@"));
      const rest = Number(valueAt(this, path)) - this.adjusted(path).total;
      if (other && rest) plain.push({ name: other.name, type: "add", value: rest });
      foundry.utils.setProperty(this, path, this.adjusted(path).total);
    }
  }

  /** What Active Effects do to a number, in the order in which they do it. */
  adjustmentsTo(path: string): Adjustment[] {
    return adjustments.get(this)?.get(path) ?? [];
  }

  adjusted(path: string, base = this.baseOf(path)): Adjusted {
    return adjust(base, this.adjustmentsTo(path), this.effectKeys[path]?.limits ?? { min: base, max: base });
  }

  /** Why the effects of an Item that the actor does not use are left out. */
  whyUnused({ name }: Item.Implementation): Text {
    return text("DFS.Effects.Why.dropped", { name });
  }

  /** Whether an Active Effect is only there to show some of this data. */
  isShownBy(_effect: ActiveEffect.Implementation): boolean {
    return false;
  }

  /** A number before Active Effects. One that is not stored, such as a bonus to rolls, starts at 0. */
  protected baseOf(path: string): number {
    return Number(valueAt(this.data, path) ?? 0);
  }
}

export function affectedModelOf(actor: Actor.Implementation | null | undefined) {
  const system: unknown = actor?.system;
  return system instanceof AffectedModel ? (system as AffectedModel<foundry.data.fields.DataSchema>) : undefined;
}
