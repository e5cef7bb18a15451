// Starts the real proxy and the stand-in, both on loopback.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

export const root: string = resolve(import.meta.dirname, "../..");
export const binaries: string = process.env.CHESS_STATS_BINARIES ?? resolve(root, "target/release");
export const recordings: string | undefined = process.env.CHESS_STATS_RECORDINGS
  ? resolve(root, process.env.CHESS_STATS_RECORDINGS)
  : undefined;

export const launchOptions: { executablePath?: string; args: string[] } = {
  executablePath: process.env.CHESS_STATS_CHROMIUM,
  // No name resolves, so a mistake in a test cannot reach a live service.
  args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};

export interface Call {
  path: string;
  status: number;
}

/** See `Fault` in the stand-in. */
export interface Fault {
  kind: "status" | "limited" | "slow" | "cut" | "html" | "oversized" | "body";
  path?: string;
  skip?: number;
  times?: number;
  status?: number;
  seconds?: number;
  millis?: number;
  bytes?: number;
  body?: string;
}

async function launch(name: string, flags: string[], lines: number, cwd?: string): Promise<[ChildProcess, string[]]> {
  const child = spawn(resolve(binaries, name), flags, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  const printed: string[] = [];
  for await (const line of createInterface({ input: child.stdout })) {
    if (printed.push(line) === lines) return [child, printed];
  }
  throw new Error(`${name} ${flags.join(" ")} did not start`);
}

async function end(child: ChildProcess, signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, "exit");
}

export class Site {
  constructor(
    readonly url: string,
    readonly standinUrl: string,
    /** The flags that point a proxy at this stand-in. */
    readonly upstreamFlags: string[],
    readonly proxy: ChildProcess,
    private readonly standin: ChildProcess,
  ) {}

  /** `packaged` is a binary with the app inside, to run in place of the one just built. */
  static async start(standinFlags: string[] = [], proxyFlags: string[] = [], packaged?: { path: string; cwd: string }): Promise<Site> {
    const [standin, [standinUrl, pointers]] = await launch("standin", standinFlags, 2);
    const upstream = pointers.split(" ");
    const files = packaged ? [] : [`--static-dir=${resolve(root, "dist")}`];
    const flags = [...upstream, "--listen=127.0.0.1:0", ...files, ...proxyFlags];
    const [proxy, [line]] = await launch(packaged?.path ?? "chess-stats", flags, 1, packaged?.cwd);
    return new Site(line.slice(line.indexOf("http")), standinUrl, upstream, proxy, standin);
  }

  /** The calls that reached the stand-in and whose address contains `part`. */
  async calls(part: string = ""): Promise<Call[]> {
    const calls = (await (await fetch(`${this.standinUrl}/_standin/calls`)).json()) as Call[];
    return calls.filter((call) => call.path.includes(part));
  }

  async fault(fault: Fault): Promise<void> {
    const headers = { "content-type": "application/json" };
    const reply = await fetch(`${this.standinUrl}/_standin/faults`, { method: "POST", headers, body: JSON.stringify(fault) });
    if (!reply.ok) throw new Error(await reply.text());
  }

  async heal(): Promise<void> {
    await fetch(`${this.standinUrl}/_standin/faults`, { method: "DELETE" });
  }

  async stopProxy(): Promise<void> {
    await end(this.proxy);
  }

  async stop(): Promise<void> {
    await Promise.all([end(this.proxy), end(this.standin, "SIGINT")]);
  }
}
