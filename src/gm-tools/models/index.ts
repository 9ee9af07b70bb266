import { ContainerModel } from "./container-model.ts";
import { RequestModel } from "./request-model.ts";
import { SuccessorModel } from "./successor-model.ts";
import { TimeModel } from "./time-model.ts";
import { TransferModel } from "./transfer-model.ts";

export const models = {
  Actor: { container: ContainerModel },
  ChatMessage: { transfer: TransferModel, request: RequestModel, successor: SuccessorModel, time: TimeModel },
};
