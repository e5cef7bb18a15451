// Serves dist/ under /chess/, as a static host would, with no proxy.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, resolve } from "node:path";
import { root } from "./site.ts";

const TYPES: Record<string, string> = { ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml", ".png": "image/png" };

export class StaticHost {
  config: string = "";
  /** Put before every hash, which makes the same files a release with names of its own. */
  release: string = "";

  private readonly server: Server = createServer(async (request, response) => {
    const path = new URL(request.url!, "http://127.0.0.1").pathname.replace("/chess/", "");
    const body = path === "config.json" ? this.config : await this.file(path.includes(".") ? path : "index.html");
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/html", "cache-control": "no-store" }).end(body);
  });

  static async start(): Promise<StaticHost> {
    const host = new StaticHost();
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    return host;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  private async file(path: string): Promise<Buffer | string | undefined> {
    if (path.startsWith("assets/") && !path.includes(`-${this.release}`)) return undefined;
    const bytes = await readFile(resolve(root, "dist", path.replace(`-${this.release}`, "-"))).catch(() => undefined);
    if (/\.(wasm|png)$/.test(path)) return bytes;
    return bytes?.toString().replace('<base href="/"', '<base href="/chess/"').replaceAll(/\b[0-9a-f]{12}\b/g, `${this.release}$&`);
  }

  close(): void {
    this.server.close();
  }
}
