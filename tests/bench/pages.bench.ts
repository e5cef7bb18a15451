// Time to the answer, for a phone on a slow link. Each figure stands beside the least that a plain page needs.
import { type Browser, type BrowserContext, expect, type Page, test } from "@playwright/test";
import { randomBytes } from "node:crypto";
import { createServer, type Server } from "node:http";
import { Site } from "../support/site.ts";
import { median, report } from "./measure.ts";
import { type Link, Relay } from "./relay.ts";
import { close, listen } from "../support/loopback.ts";
import { released } from "./released.ts";

const SLOW_LINK: Link = { bitsPerSecond: 1_600_000, latency: 150 };
const SLOWDOWN: number = 4;
const RUNS: number = 5;
const KEY_PAUSE: number = 200;

/** The first figure of this name must come this near to the value. */
interface Figure {
  name: string;
  value: number;
  within: number;
}

interface Visit {
  address: string;
  answer: Figure[];
}

/** What the scripts below leave in the page: milliseconds until a paint. */
type Timed = typeof window & { painted: Promise<number> };

function visit(start: string, names: string[]): Visit {
  const { link, figures } = released(start);
  // A chance is sampled: 0.04 is four standard errors of the difference from the released one.
  const answer = names.map((name) => ({ name, value: figures[name][0], within: name === "win-chance" ? 0.04 : 1e-6 }));
  return { address: link, answer };
}

const CALCULATORS: Record<string, Visit> = {
  "US Chess estimator": visit("/us-chess?rating=1300", ["new-rating"]),
  "FIDE estimator": visit("/fide?rating=1842", ["new-rating"]),
  "Elo calculator": visit("/elo?rating=1500&k=32", ["new-rating"]),
};
const OTHERS: Record<string, Visit> = {
  "A player": visit("/player/90000001", ["official-rating", "live-rating"]),
  "The predictor, 7 players and 4,000 runs": visit("/predict?players=2100", ["runs-done", "win-chance"]),
  "A Lichess report, 200 games": visit("/lichess/", ["games-counted", "wins"]),
};

const PLAIN_HEAD: string = '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
const PLAIN_PAGES: Record<string, string> = {
  "/download": `${PLAIN_HEAD}<data data-figure="bytes"></data><script>
    const data = document.querySelector("data");
    fetch("bytes" + location.search).then((reply) => reply.arrayBuffer()).then((all) => (data.textContent = data.value = all.byteLength));
  </script>`,
  "/input": `${PLAIN_HEAD}<input value="1500"><data data-figure="new-rating" value="1500">1500</data><script>
    const data = document.querySelector("data");
    oninput = (event) => (data.textContent = data.value = event.target.value);
  </script>`,
};
const plain: Server = createServer((request, reply) => {
  const { pathname, search } = new URL(request.url!, "http://127.0.0.1");
  if (pathname === "/bytes") reply.writeHead(200, { "cache-control": "max-age=3600" }).end(randomBytes(Number(search.slice(1))));
  else reply.writeHead(200, { "content-type": "text/html", "cache-control": "max-age=3600" }).end(PLAIN_PAGES[pathname]);
});

let site: Site;
let plainUrl: string;
let relay: Relay;

test.beforeAll(async () => {
  [site, plainUrl] = [await Site.start(["--today=2026-12-25"]), await listen(plain)];
  relay = await Relay.start([site.url, site.standinUrl, plainUrl]);
});
test.beforeEach(() => void Object.assign(relay, { link: SLOW_LINK, withheld: undefined }));
test.afterAll(async () => {
  relay.stop();
  close(plain);
  await site.stop();
});

/** A browser with nothing stored. DevTools throttles a page's requests only, so the relay plays the link. */
function phone(browser: Browser): Promise<BrowserContext> {
  const screen = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };
  const proxy = { server: relay.url, bypass: "<-loopback>" };
  return browser.newContext({ ...screen, proxy, serviceWorkers: "allow", timezoneId: "America/Chicago" });
}

/** Chromium slows only a page's main thread: workers and background compiling keep their speed. */
async function slowDown(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/** Runs in the page, before its own scripts. */
function watchAnswer(answer: Figure[]): void {
  const shows = ({ name, value, within }: Figure): boolean => {
    const figure = document.querySelector<HTMLDataElement>(`[data-figure="${name}"]`);
    return figure !== null && Math.abs(Number(figure.value) - value) <= within;
  };
  (window as Timed).painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!answer.every(shows)) return;
      observer.disconnect();
      // A message sent during a frame arrives once that frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener("message", () => resolve(performance.now()));
      port1.start();
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["value"] });
  });
}

/** Opens `url` in a new tab. Gives the seconds from the start of navigation to the painted answer, and the bytes by then. */
async function load(context: BrowserContext, url: string, answer: Figure[]): Promise<{ seconds: number; bytes: number }> {
  const page = await context.newPage();
  await slowDown(page);
  await page.addInitScript(watchAnswer, answer);
  await page.goto(url, { waitUntil: "commit" });
  const [start, time] = await page.evaluate(async () => {
    const late = new Promise<number>((_, reject) => setTimeout(() => reject(new Error("The right answer did not appear.")), 30_000));
    return [performance.timeOrigin, await Promise.race([(window as Timed).painted, late])];
  });
  const shown = await page.locator(`[data-figure="${answer.at(-1)!.name}"]`).first().isVisible();
  expect(shown, "the answer is visible").toBe(true);
  await page.close();
  return { seconds: time / 1000, bytes: relay.bytes(start, start + time) };
}

async function firstLoad(browser: Browser, url: string, answer: Figure[]): Promise<{ seconds: number; bytes: number }> {
  const context = await phone(browser);
  return load(context, url, answer).finally(() => context.close());
}

function download(bytes: number): [string, Figure[]] {
  return [`${plainUrl}/download?${bytes}`, [{ name: "bytes", value: bytes, within: 0 }]];
}

for (const [name, { address, answer }] of Object.entries({ ...CALCULATORS, ...OTHERS })) {
  test(`first visit: ${name}`, async ({ browser }) => {
    const runs: { seconds: number; bytes: number }[] = [];
    for (let run = 0; run < RUNS; run++) runs.push(await firstLoad(browser, site.url + address, answer));
    const bytes = median(runs.map((run) => run.bytes));
    // The link sets the floor's time, so one run is enough.
    const floor = await firstLoad(browser, ...download(bytes));
    expect(floor.seconds, "the link is slow").toBeGreaterThan((bytes * 8) / SLOW_LINK.bitsPerSecond);
    report("To the answer, median of five", median(runs.map((run) => run.seconds)), "s", name in CALCULATORS ? { atMost: 2.8 } : undefined);
    report("Downloaded by then", bytes / 1000, "KB");
    report("A plain page that only downloads as much", floor.seconds, "s");
  });
}

test("return visits, with the service worker installed", async ({ browser }) => {
  const context = await phone(browser);
  const again = async (url: string, answer: Figure[]): Promise<number> => {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push((await load(context, url, answer)).seconds);
    return median(times);
  };
  relay.link = undefined;
  const [page, start] = [await context.newPage(), Date.now()];
  await page.goto(site.url + Object.values(CALCULATORS)[0].address);
  await page.locator("main#main[aria-busy=false]").waitFor();
  const floor = download(relay.bytes(start, Date.now()));
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  expect(relay.bytes(start, Date.now()), "the service worker downloads through the relay").toBeGreaterThan(2 * floor[1][0].value);
  await page.close();
  await load(context, ...floor);
  relay.link = SLOW_LINK;
  for (const [name, { address, answer }] of Object.entries(CALCULATORS)) {
    report(`${name}, median of five`, await again(site.url + address, answer), "s", { atMost: 1 });
  }
  report("The plain page, from the browser's cache", await again(...floor), "s");
  await context.close();
});

/** Runs in the page. Times the next key, from its event to the first paint after the figure has changed. */
function watchKey(): void {
  const read = (): string | undefined => document.querySelector<HTMLDataElement>("[data-figure=new-rating]")?.value;
  const before = read();
  let pressed = NaN;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true, capture: true });
  (window as Timed).painted = new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
      if ([before, undefined].includes(read())) return;
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener("message", () => resolve(performance.now() - pressed));
      port1.start();
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["value"] });
    setTimeout(() => reject(new Error("The key did not change the figure.")), 5000);
  });
}

/** Types over the hundreds digit of a rating of 1500, so that every key leaves a valid rating. Gives each key's milliseconds. */
async function keystrokes(browser: Browser, url: string, selector: string): Promise<number[]> {
  const context = await phone(browser);
  const page = await context.newPage();
  await page.goto(url);
  const [input, figure] = [page.locator(selector), page.locator("[data-figure=new-rating]").first()];
  await expect(page.locator("main[aria-busy=true]")).toHaveCount(0);
  await expect(input).toHaveValue("1500");
  const first = await figure.getAttribute("value");
  await input.tap();
  await slowDown(page);
  const times: number[] = [];
  for (const digit of "848484848484845") {
    await input.evaluate((field: HTMLInputElement) => field.setSelectionRange(1, 2));
    await page.evaluate(watchKey);
    await page.waitForTimeout(KEY_PAUSE);
    await page.keyboard.press(digit);
    times.push(await page.evaluate(() => (window as Timed).painted));
  }
  await expect(input).toHaveValue("1500");
  await expect(figure).toHaveAttribute("value", first!);
  await context.close();
  return times;
}

test("a keystroke in an opponent's rating, with 20 games entered", async ({ browser }) => {
  relay.link = undefined;
  // The service worker's downloads would begin among the keys.
  relay.withheld = /service-worker\.js$/;
  const games = Array.from({ length: 20 }, (_, round) => `${"WDL"[round % 3]}${1500 + 15 * round}`).join(",");
  for (const path of ["/us-chess", "/fide"]) {
    const url = `${site.url}${path}?rating=1650&games=${games}&date=2026-06-01`;
    const times = await keystrokes(browser, url, '[aria-label="Round 1 opponent’s rating"]');
    report(`${path}, median of ${times.length}`, median(times), "ms", { atMost: 50 });
    report(`${path}, slowest`, Math.max(...times), "ms");
  }
  report("A plain input that writes a number, median", median(await keystrokes(browser, `${plainUrl}/input`, "input")), "ms");
});
