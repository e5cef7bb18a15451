import { expect, type Page, test } from "@playwright/test";
import { build } from "esbuild";
import { availableParallelism } from "node:os";
import { Site } from "../support/site.ts";
import { median, report, tabMemory } from "./measure.ts";

const ROUNDS = 5;
const field = (players: number): number[] => Array.from({ length: players }, (_, n) => Math.round(2200 - (1200 * n) / (players - 1)));
let site: Site;

test.beforeAll(async () => void (site = await Site.start()));
test.afterAll(() => site.stop());

/** Milliseconds an event, from the page's request to the worker's last answer, in a warm worker. `cores` overrides the machine's. */
async function simulate(page: Page, players: number, runs: number, cores?: number): Promise<number> {
  await page.addInitScript((allowed) => {
    if (allowed) Object.defineProperty(navigator, "hardwareConcurrency", { value: allowed });
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: unknown) {
      const start = performance.now();
      this.addEventListener("message", () => (document.body.dataset.ms = String(performance.now() - start)));
      send.call(this, message, {});
    };
  }, cores);
  await page.goto(`${site.url}/predict?model=measured&players=${field(players)}&rounds=${ROUNDS}&runs=${runs}`);
  await page.getByText("Name, date and rounds", { exact: true }).click();
  await page.getByLabel("Seed", { exact: true }).waitFor();
  const times: number[] = [];
  for (const seed of ["1", "2", "3", "4"]) {
    await page.getByLabel("Seed", { exact: true }).fill(seed);
    await page.locator(`main[aria-busy=false] [data-figure=runs-done][value="${runs}"]`).waitFor({ timeout: 300_000 });
    times.push(Number(await page.locator("body").getAttribute("data-ms")) / runs);
  }
  return median(times.slice(1));
}

async function peer(page: Page): Promise<number> {
  // The peer is GPL. It is bundled here, in memory, and is no part of what is shipped.
  const stdin = { contents: 'export { Swiss } from "tournament-pairings";', resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, globalName: "peer", write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
  const { each, boards } = await page.evaluate(
    ([ratings, rounds]) => {
      type Match = { player1: number; player2: number };
      const { Swiss } = (window as unknown as { peer: { Swiss: (...given: unknown[]) => Match[] } }).peer;
      const [events, start] = [200, performance.now()];
      let paired = 0;
      for (let event = 0; event < events; event++) {
        const players = ratings.map((rating, id) => ({ id, rating, score: 0, avoid: [] as number[], seating: [] as number[] }));
        for (let round = 1; round <= rounds; round++) {
          for (const match of Swiss(players, round, true, true)) {
            const [white, black] = [match.player1, match.player2].map((id) => players.find((player) => player.id === id)!);
            (Math.random() < 1 / (1 + 10 ** ((black.rating - white.rating) / 400)) ? white : black).score += 1;
            white.avoid.push(black.id);
            black.avoid.push(white.id);
            white.seating.push(1);
            black.seating.push(-1);
            paired++;
          }
        }
      }
      return { each: (performance.now() - start) / events, boards: paired / events };
    },
    [field(64), ROUNDS] as const,
  );
  expect(boards).toBe(32 * ROUNDS);
  return each;
}

test("64 players and 5 rounds, beside tournament-pairings", async ({ context }) => {
  const measure = async (work: (page: Page) => Promise<number>) => {
    const page = await context.newPage();
    const figures = [await work(page), await tabMemory(context.browser()!)];
    await page.close();
    return figures;
  };
  const [small, fewRuns] = await measure((page) => simulate(page, 64, 10_000, 1));
  const [theirs] = await measure(peer);
  const [shared] = await measure((page) => simulate(page, 64, 10_000));
  const [sharedLong, manyRuns] = await measure((page) => simulate(page, 64, 100_000));
  const [large] = await measure((page) => simulate(page, 640, 2000, 1));
  report("Chess Stats on one core: pairing, games, norms and ratings", small, "ms an event");
  report("tournament-pairings: pairing", theirs, "ms an event");
  report("Speed-up", theirs / small, "times", { atLeast: 200 });
  report(`Shared among ${availableParallelism()} cores, 10,000 runs`, shared, "ms an event");
  report("The same, 100,000 runs", sharedLong, "ms an event");
  report("640 players cost", large / small, "times as much", { atMost: 20 });
  report("Peak memory of the tab, 10,000 runs", fewRuns, "MB");
  report("Peak memory of the tab, 100,000 runs", manyRuns, "MB");
});
