import { expect, type Page, test } from "@playwright/test";
import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Site } from "../support/site.ts";
import { median, report, tabMemory } from "./measure.ts";

const GAMES = 5000;
let site: Site;
let pgns: string[];

test.beforeAll(async () => {
  site = await Site.start();
  const get = async (path: string) => (await fetch(`${site.standinUrl}/chess-com/player/marathon/games/${path}`)).json();
  const months = await Promise.all((await get("archives")).archives.map((url: string) => get(url.slice(-7))));
  pgns = months.flatMap((month) => month.games.map((game: { pgn: string }) => game.pgn)).slice(-GAMES);
});
test.afterAll(() => site.stop());

/** Milliseconds from the `event` that `act` causes until a report of `games` has been painted. */
async function untilReport(page: Page, event: string, games: number, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(
    ([type, count]) => ({
      time: new Promise<number>((resolve) => {
        const begin = () => {
          const start = performance.now();
          const done = `main[aria-busy=false] [data-figure=games-counted][value="${count}"]`;
          const observer = new MutationObserver(() => {
            if (!document.querySelector(done)) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
          });
          observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
        };
        addEventListener(type, begin, { once: true, capture: true });
      }),
    }),
    [event, games] as const,
  );
  await act();
  return watch.evaluate(({ time }) => time);
}

/** Milliseconds a game for chess.js to load `texts`. */
async function peer(page: Page, texts: string[]): Promise<number> {
  const { each, loaded } = await page.evaluate((all) => {
    const { Chess } = (window as unknown as { exports: typeof import("chess.js") }).exports;
    const start = performance.now();
    const whole = all.filter((text) => {
      const game = new Chess();
      game.loadPgn(text);
      return game.moveNumber() > 1;
    });
    return { each: (performance.now() - start) / all.length, loaded: whole.length };
  }, texts);
  expect(loaded).toBe(texts.length);
  return each;
}

/** Milliseconds from the `event` that `act` causes until the text of `selector` has changed and been painted. */
async function untilChanged(page: Page, event: string, selector: string, act: () => Promise<unknown>): Promise<number> {
  await page.locator("main[aria-busy=false]").waitFor();
  const watch = await page.evaluateHandle(
    ([type, wanted]) => ({
      time: new Promise<number>((resolve) => {
        const text = () => document.querySelector(wanted)?.textContent;
        const before = text();
        const begin = () => {
          const start = performance.now();
          const observer = new MutationObserver(() => {
            if (text() === before) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
          });
          observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        };
        addEventListener(type, begin, { once: true, capture: true });
      }),
    }),
    [event, selector] as const,
  );
  await act();
  return watch.evaluate(({ time }) => time);
}

const tab = (page: Page, name: string) => page.getByRole("navigation", { name: "Tabs" }).getByRole("button", { name });

/** The time for each step down the most played line, to the twentieth move. */
async function treeSteps(page: Page): Promise<number[]> {
  const times: number[] = [];
  for (let ply = 0; ply < 40; ply++) {
    const first = await page.locator("button.branch").first().elementHandle();
    times.push(await untilChanged(page, "click", ".on-board", () => first!.dispatchEvent("click")));
  }
  return times;
}

/** Milliseconds a game from Analyze to the painted summary, with no games kept from an earlier run. */
async function analyze(page: Page): Promise<number> {
  await page.goto(`${site.url}/help`);
  await page.evaluate(() => new Promise((resolve) => indexedDB.deleteDatabase("chess-stats").addEventListener("success", resolve)));
  await page.goto(`${site.url}/chess-com?months=12`);
  await page.getByLabel("Chess.com username").pressSequentially("marathon", { delay: 150 });
  const before = (await site.calls()).length;
  const time = await untilReport(page, "submit", GAMES, () => page.keyboard.press("Enter"));
  expect((await site.calls()).length - before).toBeGreaterThan(12);
  return time / GAMES;
}

test("5,000 Chess.com games, beside chess.js", async ({ browser }) => {
  const [first, second, theirs, filters, trees, steps, longest]: number[][] = [[], [], [], [], [], [], []];
  const other = await browser.newPage();
  await other.addScriptTag({ content: `var exports = {};${await readFile(createRequire(import.meta.url).resolve("chess.js"), "utf8")}` });
  // The two take turns, so that a slow spell on the machine falls on both.
  for (let run = 0; run < 3; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(() => {
      const durations = [0];
      Object.assign(window, { durations });
      new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    });
    first.push(await analyze(page));
    second.push(await analyze(page));
    trees.push(await untilChanged(page, "click", ".branches", () => tab(page, "Openings").click()));
    steps.push(...(await treeSteps(page)));
    await tab(page, "Summary").click();
    await page.getByRole("button", { name: "Filter", exact: true }).click();
    for (const color of ["black", "", "white"]) {
      const select = await page.getByLabel("Color", { exact: true }).elementHandle();
      filters.push(await untilChanged(page, "change", "[data-figure=wins]", () => select!.selectOption(color)));
    }
    longest.push(await page.evaluate(() => Math.max(...(window as unknown as { durations: number[] }).durations)));
    await page.close();
    theirs.push(await peer(other, pgns.slice(run * 1000, run * 1000 + 1000)));
  }
  await other.close();
  report("chess.js loadPgn", median(theirs), "ms a game");
  for (const [name, ours] of [["a new tab", first], ["a tab that has run it before", second]] as const) {
    const ratios = ours.map((time, run) => theirs[run] / time);
    report(`From Analyze to the painted summary, in ${name}`, median(ours), "ms a game");
    report(`Speed-up (${ratios.map(Math.round).join(", ")})`, median(ratios), "times", { atLeast: 25 });
  }
  report("From the Openings tab to the painted tree", median(trees), "ms", { atMost: 1000 });
  report("A step in the tree, median", median(steps), "ms", { atMost: 50 });
  report("A step in the tree, slowest", Math.max(...steps), "ms", { atMost: 50 });
  report("Filter change to the painted answer, median", median(filters), "ms", { atMost: 50 });
  report("Longest main-thread task (0 is under 50)", Math.max(...longest), "ms", { atMost: 100 });
});

/** The games, so many times over. Each copy has its own links and opponents, so that none is a repeat. */
function manyGames(copies: number): string {
  // Without clock comments, so that 100,000 games fit the 100 MB limit.
  const once = `${pgns.join("\n\n").replaceAll(/ \{.*?\}| \d+\.\.\./g, "")}\n\n`;
  const copy = (number: number) => once.replaceAll("/live/", `/live/${number + 10}`).replaceAll('"rival', `"rival${number + 10}`);
  return Array.from({ length: copies }, (_, number) => copy(number)).join("");
}

test("100,000 PGN games against 5,000", async ({ browser }, info) => {
  const times: number[] = [];
  for (const copies of [1, 20]) {
    const file = info.outputPath(`${copies}.pgn`);
    await writeFile(file, manyGames(copies));
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}/games`);
    const input = page.getByLabel("Choose PGN files");
    await input.waitFor({ state: "attached" });
    times.push(await untilReport(page, "change", GAMES * copies, () => input.setInputFiles(file)));
    report(`${GAMES * copies} games`, times.at(-1)!, "ms");
    if (copies > 1) await useEveryTab(page);
    if (copies > 1) report("Peak memory of the tab, after every tab", await tabMemory(browser), "MB", { atMost: 400 });
    await page.close();
  }
  report("Twenty times the games takes", times[1] / times[0], "times as long", { atMost: 24 });
});

async function useEveryTab(page: Page): Promise<void> {
  report("Opening the list", await untilChanged(page, "click", ".game-rows li", () => tab(page, "Games").click()), "ms");
  const keys: number[] = [];
  for (const search of ["ru", "rival2", "rival25", "rival251", "rival2512", "si", "sicilian lost", "bullet", "zz", ""]) {
    const type = () => page.getByLabel("Search games").fill(search);
    keys.push(await untilChanged(page, "input", ".tab [role=status]", type));
  }
  report("A search keystroke, median", median(keys), "ms", { atMost: 100 });
  report("A search keystroke, slowest", Math.max(...keys), "ms", { atMost: 100 });
  report("Opening the tree", await untilChanged(page, "click", ".branches", () => tab(page, "Openings").click()), "ms");
  report("A step in it, median", median(await treeSteps(page)), "ms");
  await tab(page, "Habits").click();
  await page.locator("main[aria-busy=false]").waitFor();
}
