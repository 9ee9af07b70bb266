import type { FloatingNumber } from "../../core/documents/floating-text.ts";
import { LedgerActor } from "../../core/documents/ledger-actor.ts";
import { OPPONENTS_TOKEN } from "../../core/documents/system-actor.ts";
import { mirrorLight } from "../../core/documents/token-light.ts";
import { type ActorState, actorStateOf } from "../../core/rules/consequence.ts";
import { countOf } from "../../core/rules/counter.ts";
import type { Edit } from "../../core/rules/edit.ts";
import type { Ledger } from "../../core/rules/ledger.ts";
import { type Text, text } from "../../core/rules/text.ts";
import { advanceFoe } from "../rules/consequences/foe.ts";
import type { Target } from "../rules/moves/plan.ts";
import { DARK_FANTASY, harmName } from "../rules/terms.ts";
import { postThreat, type ThreatOptions } from "./threats.ts";

export const FOE_BAR = "endurance";

/** House: an opponent is a name, notes, threats and the Wounds it can take. It never rolls. */
export class Foe extends LedgerActor<"foe"> {
  static override icon = "systems/dark-fantasy-sorcery/icons/daemon-skull.svg";

  static override portraits = {
    opponent: this.icon,
    bystander: "systems/dark-fantasy-sorcery/icons/farmer.svg",
    follower: "systems/dark-fantasy-sorcery/icons/hiking.svg",
  };

  static override tokenDefaults = { ...OPPONENTS_TOKEN, "bar1.attribute": FOE_BAR };

  override get gameId(): string {
    return DARK_FANTASY;
  }

  /** Foundry's combat tracker counts "dead" as defeated. */
  protected override get managedStatuses(): string[] {
    return ["dead"];
  }

  protected override mirror(): Promise<boolean> {
    return mirrorLight(this);
  }

  protected override get floatingNumbers(): FloatingNumber[] {
    return [{ label: harmName("wound"), value: this.system.wounds.value, harm: true }];
  }

  override get dueStatuses(): string[] {
    return this.system.endurance.value === 0 ? ["dead"] : super.dueStatuses;
  }

  protected override get gameState(): ActorState {
    return actorStateOf(
      { taken: this.system.wounds.value, max: this.system.wounds.max },
      this.consequenceTypes,
      advanceFoe,
    );
  }

  get asTarget(): Target {
    const { wounds } = this.system;
    return {
      uuid: this.uuid,
      name: this.cardName,
      foe: true,
      wounds: wounds.value,
      falls: wounds.max - wounds.value <= 1,
    };
  }

  /** Asks some adventurers for the roll that one of its threats calls for, and resolves to that request. */
  threaten(options: ThreatOptions): Promise<ChatMessage.Implementation> {
    return postThreat(this, this.system.threats, options);
  }

  protected override get tags(): Text[] {
    return [text("DARK.Tag.woundsItTakes", { max: this.system.wounds.max })];
  }

  protected override isDeadIn(ledger: Ledger): boolean {
    const { value, max } = this.system.wounds;
    return (countOf(ledger, "wounds") ?? value) >= max || super.isDeadIn(ledger);
  }

  /** A foe that gets back up has one Wound left to take. */
  protected override removeStatus(statusId: string): Edit {
    const { value, max } = this.system.wounds;
    return { ...super.removeStatus(statusId), set: value < max ? {} : { "wounds.value": max - 1 } };
  }
}
