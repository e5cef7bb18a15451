import { expect, test } from "@playwright/test";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { type AddressInfo, connect, createServer } from "node:net";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { type Fault, Site } from "../support/site.ts";
import { peakMemory, report } from "./measure.ts";

const UNLIMITED: [string[], string[]] = [["--limit=1000000"], ["--rate-limit=1000000"]];
const MEMBER = "api/us-chess/members/90000001";

async function rate(url: string): Promise<number> {
  const { stdout } = await promisify(execFile)("wrk", ["-t1", "-c32", "-d5s", "-H", "Accept-Encoding: gzip", url]);
  expect(stdout).not.toContain("Non-2xx");
  return Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)?.[1]);
}

test("cached answers, beside nginx", async () => {
  const site = await Site.start();
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const info = test.info();
  await writeFile(info.outputPath("answer"), gzipSync(await (await fetch(`${site.url}/${MEMBER}`)).text(), { level: 4 }));
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${info.outputDir};`).join(" ");
  const http = `access_log off; open_file_cache max=9; keepalive_requests 1000000; ${temporary} server { listen 127.0.0.1:${port}; root ${info.outputDir}; }`;
  await writeFile(info.outputPath("nginx.conf"), `daemon off; worker_processes auto; pid nginx.pid; events {} http { ${http} }`);
  const nginx = spawn("nginx", ["-p", info.outputDir, "-e", "stderr", "-c", "nginx.conf"], { stdio: "ignore" });
  try {
    const [ours, theirs] = [await rate(`${site.url}/${MEMBER}`), await rate(`http://127.0.0.1:${port}/answer`)];
    report("Chess Stats", ours, "answers a second");
    report("nginx", theirs, "answers a second");
    report("Share of nginx's rate", (100 * ours) / theirs, "%", { atLeast: 50 });
  } finally {
    nginx.kill();
    await site.stop();
  }
});

test("memory after 100,000 distinct requests", async () => {
  const site = await Site.start(...UNLIMITED);
  let next = 0;
  const visitor = async () => {
    for (let n = next++; n < 100_000; n = next++) {
      const reply = await fetch(`${site.url}/api/us-chess/members/${90000001 + (n % 60)}/events?Size=${1 + (Math.floor(n / 60) % 100)}&Offset=${Math.floor(n / 6000)}`);
      if (!(await reply.text()).includes('"playerCount"')) throw new Error(`Request ${n} was not answered in full.`);
    }
  };
  try {
    await Promise.all(Array.from({ length: 16 }, visitor));
    report("Peak resident memory", await peakMemory(site.proxy.pid!), "MB", { atMost: 100 });
  } finally {
    await site.stop();
  }
});

for (const [kind, sent] of [["silent", ""], ["each with 70 KB of a head", `GET / HTTP/1.1\r\nhost: ${"x".repeat(70_000)}`]]) {
  test(`1,000 idle connections, ${kind}`, async () => {
    const site = await Site.start();
    const sockets = [];
    try {
      for (let n = 0; n < 1000; n++) {
        const socket = connect(Number(new URL(site.url).port), "127.0.0.1").on("error", () => {});
        sockets.push(socket);
        await new Promise((written) => socket.write(sent, written));
      }
      const start = performance.now();
      expect((await fetch(`${site.url}/api/health`)).status).toBe(200);
      report("/api/health", performance.now() - start, "ms");
      report("Peak resident memory", await peakMemory(site.proxy.pid!), "MB", { atMost: 100 });
    } finally {
      for (const socket of sockets) socket.destroy();
      await site.stop();
    }
  });
}

test("every fault gives a correct answer or a clear error, and service resumes", async () => {
  const site = await Site.start(UNLIMITED[0], [...UNLIMITED[1], "--timeout=1"]);
  const faults: Fault[] = [{ kind: "slow", millis: 3000 }, { kind: "status", status: 503 }, { kind: "limited", seconds: 1 }, { kind: "cut", bytes: 50 }, { kind: "oversized" }, { kind: "html" }];
  const ask = async (id: number): Promise<string> => {
    const answer = await (await fetch(`${site.url}/api/us-chess/members/${id}`)).json();
    return answer.id === String(id) ? "correct" : answer.error.code;
  };
  try {
    for (const [turn, fault] of faults.entries()) {
      const ids = Array.from({ length: 20 }, (_, n) => 90000001 + 20 * turn + n);
      await site.fault(fault);
      const outcomes = new Set(await Promise.all(ids.map(ask)));
      expect(outcomes.has("correct")).toBe(false);
      await site.heal();
      expect(new Set(await Promise.all(ids.map(ask)))).toEqual(new Set(["correct"]));
      console.log(`  ${fault.kind}: ${[...outcomes].join(", ")}; then correct`);
    }
  } finally {
    await site.stop();
  }
});
