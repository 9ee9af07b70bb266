import { DataModel } from "./data-model.ts";
import type { Data } from "./objects.ts";

export type Verdict = Promise<boolean | void>;

export class TypeDataModel extends DataModel {
  static override get schema(): typeof DataModel.schema {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async toEmbed(_config: Data, _options: Data): Promise<unknown> {
    return null;
  }

  async _preCreate(_data: Data, _options: Data, _user: object): Verdict {}

  async _preUpdate(_changes: Data, _options: Data, _user: object): Verdict {}

  async _preDelete(_options: Data, _user: object): Verdict {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
