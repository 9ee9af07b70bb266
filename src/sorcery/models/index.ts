import { ActionCardModel } from "./action-card-model.ts";
import { CreatureModel } from "./creature-model.ts";
import { InitiativeModel } from "./initiative-model.ts";
import { DamageTypeModel, EquipmentModel, FlawModel, KnackModel, RaceModel } from "./item-models.ts";
import { SorcererModel } from "./sorcerer-model.ts";
import { SorcerySpellModel } from "./spell-model.ts";

export const models = {
  Actor: { sorcerer: SorcererModel, creature: CreatureModel },
  Item: {
    race: RaceModel,
    knack: KnackModel,
    flaw: FlawModel,
    equipment: EquipmentModel,
    damageType: DamageTypeModel,
    sorcerySpell: SorcerySpellModel,
  },
  ChatMessage: { action: ActionCardModel, initiative: InitiativeModel },
};
