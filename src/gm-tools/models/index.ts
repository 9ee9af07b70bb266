import { RequestModel } from "./request-model.ts";

export const models = { ChatMessage: { request: RequestModel } };
