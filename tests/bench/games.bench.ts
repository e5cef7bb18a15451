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

/** Milliseconds from the `event` that `act` causes until a report of `games` has been painted, whole or just its answer. */
async function untilReport(page: Page, event: string, games: number, act: () => Promise<unknown>, whole: boolean = true): Promise<number> {
  const watch = await page.evaluateHandle(
    ([type, count, all]) => ({
      time: new Promise<number>((resolve) => {
        const begin = () => {
          const start = performance.now();
          const done = `main[aria-busy=false] [data-figure=games-counted][value="${count}"]`;
          const wins = () => document.querySelector("[data-figure=wins]")?.textContent;
          const before = wins();
          const observer = new MutationObserver(() => {
            if (all ? !document.querySelector(done) : wins() === before) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
          });
          observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
        };
        addEventListener(type, begin, { once: true, capture: true });
      }),
    }),
    [event, games, whole] as const,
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

test("5,000 Chess.com games, beside chess.js", async ({ page, browser }) => {
  const [ours, theirs, filters, tables, longest]: number[][] = [[], [], [], [], []];
  const other = await browser.newPage();
  await other.addScriptTag({ content: `var exports = {};${await readFile(createRequire(import.meta.url).resolve("chess.js"), "utf8")}` });
  // The two take turns, so that a slow spell on the machine falls on both.
  for (let run = 0; run < 5; run++) {
    await page.goto(`${site.url}/chess-com?months=12`);
    await page.getByLabel("Chess.com username").pressSequentially("marathon", { delay: 150 });
    const tasks = await page.evaluateHandle(() => {
      const durations = [0];
      new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
      return durations;
    });
    const time = await untilReport(page, "submit", GAMES, () => page.keyboard.press("Enter"));
    ours.push(time / GAMES);
    for (const [turn, color] of ["white", "black", "", "white", "black", ""].entries()) {
      await page.locator("main[aria-busy=false]").waitFor();
      const select = await page.getByLabel("Color", { exact: true }).elementHandle();
      (turn < 3 ? tables : filters).push(await untilReport(page, "change", GAMES, () => select!.selectOption(color), turn < 3));
    }
    longest.push(Math.max(...(await tasks.jsonValue())));
    theirs.push(await peer(other, pgns.slice(run * 1000, run * 1000 + 1000)));
  }
  await other.close();
  report("Chess Stats, from Analyze to the painted report", median(ours), "ms a game");
  report("chess.js loadPgn", median(theirs), "ms a game");
  report("Speed-up", median(theirs) / median(ours), "times", { atLeast: 25 });
  report("Filter change to the painted answer, median", median(filters), "ms", { atMost: 50 });
  report("Filter change to the last table, median", median(tables), "ms");
  report("Longest main-thread task (0 is under 50)", Math.max(...longest), "ms", { atMost: 100 });
});

test("50,000 PGN games against 5,000", async ({ browser }, info) => {
  const times: number[] = [];
  for (const copies of [1, 10]) {
    const file = info.outputPath(`${copies}.pgn`);
    // Without clock comments, so that 50,000 games fit the 100 MB limit.
    await writeFile(file, `${pgns.join("\n\n").replaceAll(/ \{.*?\}| \d+\.\.\./g, "")}\n\n`.repeat(copies));
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}/games`);
    const input = page.getByLabel("Choose PGN files");
    await input.waitFor({ state: "attached" });
    times.push(await untilReport(page, "change", GAMES * copies, () => input.setInputFiles(file)));
    report(`${GAMES * copies} games`, times.at(-1)!, "ms");
    if (copies === 10) report("Peak memory of the tab", await tabMemory(browser), "MB", { atMost: 300 });
    await page.close();
  }
  report("Ten times the games takes", times[1] / times[0], "times as long", { atMost: 12 });
});
