import type { FloatingNumber } from "../../core/documents/floating-text.ts";
import { LedgerActor } from "../../core/documents/ledger-actor.ts";
import { OPPONENTS_TOKEN } from "../../core/documents/system-actor.ts";
import { type ActorState, actorStateOf } from "../../core/rules/consequence.ts";
import type { Edit } from "../../core/rules/ledger.ts";
import { baseFor } from "../../core/rules/tally.ts";
import { advanceFoe } from "../rules/consequences/foe.ts";
import type { Target } from "../rules/moves/plan.ts";
import { DARK_FANTASY, harmName } from "../rules/terms.ts";

export const FOE_BAR = "endurance";

/** House: an opponent is a name, notes and the Wounds it can take. It never rolls. */
export class Foe extends LedgerActor<"foe"> {
  static override icon = "systems/dark-fantasy-sorcery/icons/daemon-skull.svg";

  static override tokenDefaults = { ...OPPONENTS_TOKEN, "bar1.attribute": FOE_BAR };

  override get gameId(): string {
    return DARK_FANTASY;
  }

  /** Foundry's combat tracker counts "dead" as defeated. */
  protected override get managedStatuses(): string[] {
    return ["dead"];
  }

  protected override get floatingNumbers(): FloatingNumber[] {
    return [{ label: harmName("wound"), value: this.system.wounds.value, harm: true }];
  }

  override get dueStatuses(): string[] {
    return this.system.endurance.value === 0 ? ["dead"] : super.dueStatuses;
  }

  override get actorState(): ActorState {
    return actorStateOf(
      { tally: this.system.wounds.value, max: this.system.wounds.max },
      this.consequenceTypes,
      advanceFoe,
    );
  }

  get asTarget(): Target {
    const { wounds, endurance } = this.system;
    return { uuid: this.uuid, name: this.cardName, foe: true, wounds: wounds.value, falls: endurance.value <= 1 };
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta?: boolean,
    isBar?: boolean,
  ): Promise<this | undefined> {
    if (attribute !== FOE_BAR) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const { value: left, max } = this.system.endurance;
    return this.update({ system: { wounds: { value: max - Math.clamp(isDelta ? left + value : value, 0, max) } } });
  }

  /** A foe that gets back up has one Wound left to take. */
  protected override removeStatus(statusId: string): Edit {
    const { value, max } = this.system.wounds;
    const base = baseFor(Math.min(value, max - 1), this.system.tally("wounds"));
    return { ...super.removeStatus(statusId), set: { "wounds.value": base } };
  }
}
