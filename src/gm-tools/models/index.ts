import { RequestModel } from "./request-model.ts";
import { TimeModel } from "./time-model.ts";

export const models = { ChatMessage: { request: RequestModel, time: TimeModel } };
