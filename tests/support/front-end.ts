// Stands before the proxy as a CDN does, putting its own page in place of a 502 or 504.
import { createServer, request, type Server } from "node:http";
import { close, listen } from "./loopback.ts";

export class FrontEnd {
  url: string = "";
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
    front.url = await listen(front.server);
    return front;
  }

  close(): void {
    close(this.server);
  }
}
