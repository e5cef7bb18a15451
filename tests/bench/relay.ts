// An HTTP proxy on loopback, for a browser to send everything through: the requests of pages, workers and the
// service worker alike. It passes on those for the given origins, refuses all others, and can imitate a slow link.
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { close, listen } from "../support/loopback.ts";

export interface Link {
  bitsPerSecond: number;
  /** Milliseconds added to each request. */
  latency: number;
}

/** Answers take turns on the link in pieces of this many bytes. */
const PIECE: number = 2920;
/** Timers fire late. A link that has been idle for fewer milliseconds than this counts as having stayed busy. */
const TIMER_SLACK: number = 5;
const TLS_HANDSHAKE: number = 0x16;

export class Relay {
  url: string = "";
  /** With none, answers pass at once. */
  link?: Link;
  /** Forbids the browser to keep answers, so that its cache cannot hide a second download. */
  uncacheable: boolean = false;
  /** Addresses to answer with "not found". */
  withheld?: RegExp;
  /** The addresses of the requests passed on. */
  readonly passed: string[] = [];
  readonly refused: string[] = [];
  /** Each piece of a body that was delivered, with the time as `Date.now` gives it. */
  private readonly pieces: { at: number; bytes: number }[] = [];
  private freeAt: number = 0;
  private readonly server: Server = createServer((asked, reply) => this.pass(asked, reply).catch(() => reply.destroy()));

  private constructor(private readonly origins: string[]) {
    this.server.on("connect", (asked, socket) => {
      this.refused.push(asked.url!);
      socket.destroy();
    });
    // WebKit asks for an HTTPS address by speaking TLS to its proxy, which leaves the address unknown.
    this.server.on("clientError", (error: Error & { rawPacket?: Buffer }, socket) => {
      if (error.rawPacket?.[0] === TLS_HANDSHAKE) this.refused.push("https:");
      socket.destroy();
    });
  }

  static async start(urls: string[]): Promise<Relay> {
    const relay = new Relay(urls.map((url) => new URL(url).origin));
    relay.url = await listen(relay.server);
    return relay;
  }

  /** The bytes of the bodies delivered between two times, as compressed. */
  bytes(from: number, to: number): number {
    return this.pieces.filter(({ at }) => at >= from && at <= to).reduce((sum, { bytes }) => sum + bytes, 0);
  }

  stop(): void {
    close(this.server);
  }

  private async pass(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    const url = new URL(asked.url!);
    if (!this.origins.includes(url.origin)) {
      this.refused.push(url.href);
      return void reply.writeHead(403).end();
    }
    if (this.withheld?.test(url.href)) return void reply.writeHead(404).end();
    this.passed.push(url.href);
    if (this.link) await sleep(this.link.latency);
    const onward = asked.pipe(request(url, { method: asked.method, headers: asked.headers })).on("error", () => reply.destroy());
    const [answer] = (await once(onward, "response")) as [IncomingMessage];
    const { "keep-alive": _, ...headers } = answer.headers;
    reply.writeHead(answer.statusCode!, this.uncacheable ? { ...headers, "cache-control": "no-store" } : headers);
    let headerBytes = answer.rawHeaders.join(": ").length;
    for await (const chunk of answer as AsyncIterable<Buffer>) {
      for (let start = 0; start < chunk.length; start += PIECE) {
        if (reply.destroyed) return;
        const piece = chunk.subarray(start, start + PIECE);
        await this.carry(headerBytes + piece.length);
        headerBytes = 0;
        reply.write(piece);
        this.pieces.push({ at: Date.now(), bytes: piece.length });
      }
    }
    reply.end();
  }

  /** Waits until the link, which all answers share, has carried `bytes` more. */
  private async carry(bytes: number): Promise<void> {
    if (!this.link) return;
    this.freeAt = Math.max(this.freeAt, performance.now() - TIMER_SLACK) + (bytes * 8000) / this.link.bitsPerSecond;
    await sleep(Math.max(0, this.freeAt - performance.now()));
  }
}
