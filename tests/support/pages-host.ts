// Serves dist/ as Cloudflare Pages and Netlify say that they do: `/elo` finds elo.html, an unknown path gets
// 404.html, and `_headers` and `_redirects` are obeyed. Without those two, it is what GitHub Pages does.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { extname, resolve } from "node:path";
import { close, listen } from "./loopback.ts";
import { root } from "./site.ts";
import { TYPES } from "./static-host.ts";

function matches(pattern: string, path: string): boolean {
  return new RegExp(`^${pattern.replaceAll("*", ".*").replaceAll(/:\w+/g, "[^/]+")}$`).test(path);
}

export class PagesHost {
  origin: string = "";
  config: string = "";
  headers: string = readFileSync(resolve(root, "dist/_headers"), "utf8");
  redirects: string = readFileSync(resolve(root, "dist/_redirects"), "utf8");

  private readonly server: Server = createServer(async (request, response) => {
    const asked = new URL(request.url!, "http://127.0.0.1").pathname;
    const path = this.rewritten(asked).replace(/\/$/, "/index");
    const file = extname(path) ? path : `${path}.html`;
    const read = (name: string): Promise<Buffer | undefined> => readFile(resolve(root, `dist${name}`)).catch(() => undefined);
    const body = file === "/config.json" ? this.config : await read(file);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/html", ...this.headersFor(asked) });
    response.end(body ?? (await read("/404.html")));
  });

  static async start(): Promise<PagesHost> {
    const host = new PagesHost();
    host.origin = await listen(host.server);
    return host;
  }

  private rewritten(path: string): string {
    const rules = this.redirects.split("\n").map((line) => line.split(" "));
    return rules.find(([from, , status]) => status === "200" && matches(from, path))?.[1] ?? path;
  }

  private headersFor(path: string): Record<string, string> {
    const headers: Record<string, string> = {};
    let applies = false;
    for (const line of this.headers.split("\n")) {
      const header = /^\s+([\w-]+): (.*)/.exec(line);
      if (!header) applies = matches(line, path);
      else if (applies) headers[header[1]] = header[2];
    }
    return headers;
  }

  close(): void {
    close(this.server);
  }
}
