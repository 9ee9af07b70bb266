import type { AddressedConsequence } from "../../core/models/card-model.ts";
import { isWeaponUse } from "../rules/consequences/weapons.ts";
import { ActionCardModel } from "./action-card-model.ts";

/** It is below the slots that `rules/resolution.ts` numbers, and above those of an attack's stored consequences. */
const UNUSED_SLOT = 8;

/** Sorcery's card, which also gives a weapon back the uses of attacks that were not made. */
export class WeaponCardModel extends ActionCardModel {
  override get listed(): AddressedConsequence[] {
    const use = this.consequences.find(isWeaponUse);
    if (!use || use.data.count <= 1) return super.listed;
    const count = Math.max(1, this.resolution.contests.length) - use.data.count;
    return [...super.listed, ...(count < 0 ? [{ ...use, data: { ...use.data, count }, slot: UNUSED_SLOT }] : [])];
  }
}
