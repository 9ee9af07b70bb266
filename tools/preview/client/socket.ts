import type { ClientMessage, Operation, ServerMessage } from "../common/protocol.ts";
import { address } from "./address.ts";
import { t } from "./i18n.ts";
import { notifications } from "./notifications.ts";

type Welcome = Extract<ServerMessage, { kind: "welcome" }>;

interface Receiver {
  written(operation: Operation, userId: string): Promise<unknown>;
  presence(active: string[]): void;
  show(uuid: string): Promise<void>;
}

const requests = new Map<number, PromiseWithResolvers<unknown>>();
const furnishing = Promise.withResolvers<void>();
const backlog: ServerMessage[] = [];
let socket: WebSocket;
let receiver: Receiver | undefined;
let lastRequest = 0;

export const furnished = furnishing.promise;

function handle(message: ServerMessage): void {
  if (!receiver) return void backlog.push(message);
  if (message.kind === "furnished") furnishing.resolve();
  if (message.kind === "show") void receiver.show(message.uuid);
  if (message.kind === "presence") receiver.presence(message.active);
  if (message.kind !== "written" && message.kind !== "refused") return;
  const request = requests.get(message.request ?? 0);
  requests.delete(message.request ?? 0);
  if (message.kind === "refused") return request?.reject(new Error(message.reason));
  const result = receiver.written(message.operation, message.userId);
  request?.resolve(result);
}

export function connect(): Promise<Welcome> {
  const query = new URLSearchParams({ user: address.user, core: String(address.core), world: address.world });
  socket = new WebSocket(`ws://${location.host}/?${query}`);
  return new Promise((resolve, reject) => {
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.kind === "welcome") resolve(message);
      else handle(message);
    });
    socket.addEventListener("close", () => {
      const error = new Error("The connection to the preview's server is closed.");
      for (const waiting of [{ reject }, ...requests.values()]) waiting.reject(error);
      if (receiver) notifications.error(t("Disconnected"), { permanent: true });
    });
  });
}

/** Messages that came while the page was starting are handled now, in order. */
export function listen(to: Receiver): void {
  receiver = to;
  for (const message of backlog.splice(0)) handle(message);
}

export function send(message: ClientMessage): void {
  if (socket.readyState !== WebSocket.OPEN) throw new Error(t("Disconnected"));
  socket.send(JSON.stringify(message));
}

/** Resolves to what the receiver made of the server's answer. */
export function write(operation: Operation): Promise<unknown> {
  const request = Promise.withResolvers<unknown>();
  send({ kind: "write", request: ++lastRequest, operation });
  requests.set(lastRequest, request);
  return request.promise;
}
