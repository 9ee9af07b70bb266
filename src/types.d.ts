import type { SystemActor } from "./core/documents/system-actor.ts";
import type { SystemItem } from "./core/documents/system-item.ts";
import type { SystemMessage } from "./core/documents/system-message.ts";
import type { ItemCardModel } from "./core/models/item-card-model.ts";
import type { AdventurerModel } from "./dark-fantasy/models/adventurer-model.ts";
import type { MoveCardModel, SummaryCardModel } from "./dark-fantasy/models/card-models.ts";
import type { ArmorModel, GearModel, WeaponModel } from "./dark-fantasy/models/carried-models.ts";
import type { FoeModel } from "./dark-fantasy/models/foe-model.ts";
import type { BackgroundModel, SkillModel, SpellModel, TalentModel } from "./dark-fantasy/models/known-models.ts";
import type { ActionCardModel } from "./sorcery/models/action-card-model.ts";
import type { CreatureModel } from "./sorcery/models/creature-model.ts";
import type { InitiativeModel } from "./sorcery/models/initiative-model.ts";
import type {
  DamageTypeModel,
  EquipmentModel,
  FlawModel,
  KnackModel,
  RaceModel,
} from "./sorcery/models/item-models.ts";
import type { SorcererModel } from "./sorcery/models/sorcerer-model.ts";
import type { SorcerySpellModel } from "./sorcery/models/spell-model.ts";
import type { ContainerModel } from "./gm-tools/models/container-model.ts";
import type { RequestModel } from "./gm-tools/models/request-model.ts";
import type { SuccessorModel } from "./gm-tools/models/successor-model.ts";
import type { TimeModel } from "./gm-tools/models/time-model.ts";
import type { TransferModel } from "./gm-tools/models/transfer-model.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof SystemActor;
    Item: typeof SystemItem;
    ChatMessage: typeof SystemMessage;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: SystemActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: SystemItem<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: SystemMessage<SubType>;
  }

  interface DataModelConfig {
    Actor: {
      adventurer: typeof AdventurerModel;
      foe: typeof FoeModel;
      sorcerer: typeof SorcererModel;
      creature: typeof CreatureModel;
      container: typeof ContainerModel;
    };
    Item: {
      gear: typeof GearModel;
      weapon: typeof WeaponModel;
      armor: typeof ArmorModel;
      skill: typeof SkillModel;
      spell: typeof SpellModel;
      talent: typeof TalentModel;
      background: typeof BackgroundModel;
      race: typeof RaceModel;
      knack: typeof KnackModel;
      flaw: typeof FlawModel;
      equipment: typeof EquipmentModel;
      damageType: typeof DamageTypeModel;
      sorcerySpell: typeof SorcerySpellModel;
    };
    ChatMessage: {
      item: typeof ItemCardModel;
      transfer: typeof TransferModel;
      move: typeof MoveCardModel;
      summary: typeof SummaryCardModel;
      action: typeof ActionCardModel;
      initiative: typeof InitiativeModel;
      request: typeof RequestModel;
      successor: typeof SuccessorModel;
      time: typeof TimeModel;
    };
  }
}
