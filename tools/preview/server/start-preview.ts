import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readBuiltSystem } from "./built-system.ts";
import { bundleClient } from "./bundle-client.ts";
import { HOST } from "./loopback.ts";
import { PreviewError } from "./preview-error.ts";
import { createRoutes, MANIFEST_PATH } from "./routes.ts";
import { serveWorlds } from "./sockets.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export interface PreviewOptions {
  /** 0 takes any free port. */
  port: number;
  /** The built system's folder; `dist/` by default. */
  system?: string;
  /** Lets browsers keep every file without asking again. For a run in which nothing is rebuilt. */
  cached?: boolean;
}

export interface Preview {
  url: string;
  manifestUrl: string;
  close(): Promise<void>;
}

export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const { port, system: folder = join(ROOT, "dist"), cached = false } = options;
  const [system, client] = await Promise.all([readBuiltSystem(folder), bundleClient()]);
  const archive = join(ROOT, "release", `${system.manifest.id}.zip`);
  const server = createServer(createRoutes(system, client, archive, cached));
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`;
    throw new PreviewError(`Port ${port} ${problem}. Set PORT to another one.`);
  }
  const sockets = serveWorlds(server, system.manifest);
  const origin = `http://${HOST}:${(server.address() as AddressInfo).port}`;
  return {
    url: `${origin}/`,
    manifestUrl: origin + MANIFEST_PATH,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
