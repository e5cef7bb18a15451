// Stands before the proxy as a CDN does, putting its own page in place of a 502 or 504.
import { once } from "node:events";
import { createServer, request, type Server } from "node:http";
import type { AddressInfo } from "node:net";

export class FrontEnd {
  private readonly server: Server;

  private constructor(origin: string) {
    this.server = createServer((asked, response) => {
      const passed = request(origin + asked.url, { headers: asked.headers }, (reply) => {
        const status = reply.statusCode ?? 502;
        if (status === 502 || status === 504) response.writeHead(status, { "content-type": "text/html" }).end("<h1>Bad gateway</h1>");
        else reply.pipe(response.writeHead(status, reply.headers));
      });
      passed.on("error", () => response.destroy()).end();
    });
  }

  static async start(origin: string): Promise<FrontEnd> {
    const front = new FrontEnd(origin);
    await once(front.server.listen(0, "127.0.0.1"), "listening");
    return front;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
