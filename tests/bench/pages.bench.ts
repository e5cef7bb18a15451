import { chromium, test } from "@playwright/test";
import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { launchOptions, Site } from "../support/site.ts";
import { median, report } from "./measure.ts";

interface Audit {
  categories: Record<string, { title: string; score: number }>;
  audits: Record<string, { numericValue: number }>;
}

const PAGES = ["/", "/us-chess?rating=1300&games=W1250,W1400,D1500,W1550", "/fide?rating=2000&games=W1900,D2100", "/elo?rating=1500&opponent=1700", "/player/90000001", "/predict?rounds=3&players=2100,1950,1800,1600,1500,1400", "/lichess/theobrandt"];

/** On its default settings: a mid-range phone on slow 4G. */
async function lighthouse(url: string): Promise<Audit> {
  const flags = ["--headless", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), ...launchOptions.args.map((flag) => flag.replace(/=(.*)/, '="$1"'))];
  const words = [url, "--quiet", "--output=json", "--no-enable-error-reporting", `--chrome-flags=${flags.join(" ")}`];
  const env = { ...process.env, CHROME_PATH: launchOptions.executablePath ?? chromium.executablePath() };
  const { stdout } = await promisify(execFile)(resolve(import.meta.dirname, "node_modules/.bin/lighthouse"), words, { env, maxBuffer: 1e8 });
  return JSON.parse(stdout) as Audit;
}

for (const address of PAGES) {
  test(`Lighthouse, mobile, median of three: ${address}`, async () => {
    const site = await Site.start();
    const runs: Audit[] = [];
    try {
      for (let run = 0; run < 3; run++) runs.push(await lighthouse(site.url + address));
    } finally {
      await site.stop();
    }
    for (const [id, { title }] of Object.entries(runs[0].categories)) {
      report(title, median(runs.map((run) => run.categories[id].score * 100)), "of 100", { atLeast: 95 });
    }
    for (const [id, unit] of [["largest-contentful-paint", "ms"], ["interactive", "ms"], ["total-blocking-time", "ms"], ["cumulative-layout-shift", ""]]) {
      report(id, median(runs.map((run) => run.audits[id].numericValue)), unit);
    }
  });
}
