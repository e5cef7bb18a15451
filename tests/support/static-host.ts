// Serves dist/ under /chess/, as a static host would, with no proxy.
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { extname, resolve } from "node:path";
import { close, listen } from "./loopback.ts";
import { root } from "./site.ts";

export const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export class StaticHost {
  origin: string = "";
  config: string = "";
  /** Put before every hash, which makes the same files a release with names of its own. */
  release: string = "";
  /** Answers `elo` with `elo.html`, as many hosts do. Otherwise every page's address gets `index.html`. */
  findsDocuments: boolean = false;

  private readonly server: Server = createServer(async (request, response) => {
    const path = new URL(request.url!, "http://127.0.0.1").pathname.replace("/chess/", "");
    const body = path === "config.json" ? this.config : await (path.includes(".") ? this.file(path) : this.page(path));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/html", "cache-control": "no-store" }).end(body);
  });

  static async start(): Promise<StaticHost> {
    const host = new StaticHost();
    host.origin = await listen(host.server);
    return host;
  }

  private async page(path: string): Promise<Buffer | string | undefined> {
    return (this.findsDocuments && (await this.file(`${path}.html`))) || this.file("index.html");
  }

  private async file(path: string): Promise<Buffer | string | undefined> {
    if (path.startsWith("assets/") && !path.includes(`-${this.release}`)) return undefined;
    const bytes = await readFile(resolve(root, "dist", path.replace(`-${this.release}`, "-"))).catch(() => undefined);
    if (/\.(wasm|png)$/.test(path)) return bytes;
    const text = bytes?.toString().replaceAll(/\b[0-9a-f]{12}\b/g, `${this.release}$&`);
    // The one edit that docs/hosting.md asks for.
    return path === "index.html" ? text?.replace('<base href="/" />', '<base href="/chess/" />') : text;
  }

  close(): void {
    close(this.server);
  }
}
