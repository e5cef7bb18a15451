import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, expectFigure, open, rows, settled, test, values } from "./support/test.ts";

const TWELVE = "2100,1980,1915,1840,1795,1730,1688,1640,1575,1510,1445,1390";
const ROW_FIGURES = ["win-chance", "expected-score", "rating-low", "rating-mean", "rating-high"];

const rowFigures = (page: Page) => Promise.all(ROW_FIGURES.map((name) => values(page, name)));

test("a seed gives the same measured figures in wasm, for folded rows too", { tag: "@quick" }, async ({ page }) => {
  await open(page, `/predict?model=measured&players=${TWELVE}&rounds=4&date=2026-01-31`);
  const [first, score, low, mean, high] = await rowFigures(page);
  // The native test `a_seed_gives_one_measured_forecast` expects these same figures.
  expect([first[0], score[0], mean[0]]).toEqual([0.5998168498168498, 3.249084249084249, 2100 - 1.6540872151161725]);
  expect([first, score, low, high].map((column) => column.length)).toEqual([12, 12, 12, 12]);
  expect(mean.filter((rating, row) => low[row] < rating && rating < high[row])).toHaveLength(12);
});

test("a new event is measured, an old link is not, and the choice is the visitor's", async ({ page }) => {
  await open(page, "/predict?tab=forecast");
  await page.getByLabel("Entry list").fill("Ann 1500\nBo 1400\nCy 1300\nDi 1200\nEd 1100\nFay 1000");
  await button(page, "Add these players").click();
  await expect(page).toHaveURL(/model=measured/);
  await expect(page.getByText("Measured on real events, for a player who stays")).toBeVisible();

  await open(page, "/predict?players=1700,1350&rounds=1&runs=20000");
  // The official curve.
  expect((await values(page, "expected-score"))[0]).toBeCloseTo(0.882, 1);
  await page.getByText("Name, date and rounds", { exact: true }).click();
  await expect(page.getByLabel("Odds of each game")).toHaveValue("ordinary");
  await page.getByLabel("Odds of each game").selectOption("measured");
  await expect(page.getByText("Measured on real events, for a player who stays")).toBeVisible();
  await settled(page);
  // In 370 held-out first rounds of Regular events, a player of 1600 to 1799 who was 300 to 399 ahead scored this.
  expect(Math.abs((await values(page, "expected-score"))[0] - 0.792)).toBeLessThan(0.02);
});

test("a first-round opponent is likely, and not certain", async ({ page }) => {
  await open(page, `/predict?model=measured&players=${TWELVE}&rounds=4&me=1&tab=me`);
  await expect(page.getByRole("region", { name: "Next round" })).toContainText(/likely opponent \([3-8]\d%\).*Player 7/);
});

test("runs that are shared among workers give the same forecast, even if the helpers never start", async ({ context }) => {
  const field = Array.from({ length: 64 }, (_, number) => 2200 - 19 * number);
  const forecast = async (cores: number, beforeSharing?: (page: Page) => Promise<unknown>) => {
    const page = await context.newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    await open(page, `/predict?model=measured&players=${field}&rounds=5&runs=10`);
    await beforeSharing?.(page);
    await page.getByText("Name, date and rounds", { exact: true }).click();
    await page.getByLabel("Runs", { exact: true }).fill("20000");
    await expect.poll(() => values(page, "runs-done"), { timeout: 60_000 }).toEqual([20_000]);
    await expectFigure(page, "runs-done", 20_000);
    const found = { figures: await rowFigures(page), workers: page.workers().length };
    await page.close();
    return found;
  };
  const startBrokenHelpers = () => {
    const Real = Worker;
    const broken = function (address: string, options: WorkerOptions) {
      const helper = new Real(address, options);
      helper.terminate();
      return helper;
    };
    Object.assign(self, { Worker: broken });
  };
  const alone = await forecast(1);
  expect(alone.workers).toBe(1);
  expect(await forecast(3)).toEqual({ ...alone, workers: 3 });
  expect((await forecast(3, (page) => page.workers()[0].evaluate(startBrokenHelpers))).figures).toEqual(alone.figures);
});

test("a forecast leads to the evidence, which is the command's", async ({ page }) => {
  const figures = JSON.parse(readFileSync(new URL("../crates/evidence/figures.json", import.meta.url), "utf8"));
  const { hits, of } = figures.events.before_round_one.measured.in_range.all;
  await open(page, `/predict?players=${TWELVE}`);
  await page.getByRole("link", { name: "How often are they right?" }).click();
  await expect(page.getByRole("row", { name: /^All rated players/ })).toContainText(`${Math.round((100 * hits) / of)}%`);
  await expect(page.getByRole("img", { name: /The numbers follow/ })).toHaveCount(5);
  await page.getByText("The numbers").first().click();
  await expect(page.getByRole("table", { name: "Finishing first" }).getByRole("row")).toHaveCount(11);
});

test("the estimator's range is wide for a beginner and narrow for an expert", async ({ page }) => {
  const width = async (rating: number) => {
    await open(page, `/us-chess?rating=${rating}&games=W${rating},L${rating},D${rating},D${rating}`);
    const [, low, high] = (await page.getByText("The official one is probably").innerText()).match(/(\d+) to (\d+)/)!;
    return Number(high) - Number(low);
  };
  expect(await width(700)).toBeGreaterThan(25);
  expect(await width(2000)).toBeLessThan(8);
});

test("the estimator's range leaves out what the results rule out", async ({ page }) => {
  await open(page, "/us-chess?rating=1600&floor=1600&games=L1000,L1000,L1000,L1000");
  await expect(page.getByText("The official one is probably 1600 too.")).toBeVisible();
  await open(page, "/us-chess?rating=2300&games=W1000");
  await expect(page.getByText(/The official one is probably 2300 to/)).toBeVisible();
});

test("a likely bye comes first, and a forced pairing is short of certain until it is posted", async ({ page }) => {
  const odd = "/predict?model=measured&me=7&rounds=4&players=1100,1000,900,800,700,600,500";
  await open(page, odd);
  await expect(rows(page, "Likely opponents").first()).toContainText(/^Round 1Bye [5-9]\d%/);
  await open(page, `${odd}&tab=me`);
  await expect(page.getByRole("region", { name: "Next round" })).toContainText(/a bye is likely \([5-9]\d%\), or else/);
  await open(page, "/predict?model=measured&rounds=3&me=1&tab=me#field=1800;A;;;;;;;;;;W3w+W2b,1600;B;;;;;;;;;;W4b,1400;C;;;;;;;;;;.+W4w,1200;D");
  await expect(page.getByRole("region", { name: "Next round" })).toContainText("likely opponent (>99%)");
});

test("an unrated beginner who plays up is still a beginner", async ({ page }) => {
  const section = (name: string, ratings: number[]) => ratings.map((rating) => `${rating};;;;;;${name}`).join(",");
  const field = `Unr;Kid;;;;;K3,${section("K3", [900, 800, 700, 600, 500, 400, 300])},${section("Open", [2100, 2000, 1900, 1800, 1700, 1600, 1500])}`;
  await open(page, `/predict?model=measured&me=1#up=Open&field=${field}`);
  const [, inTheOpen, atHome] = (await page.getByText(/^Playing up to Open/).innerText()).match(/a score of ([\d.]+) against ([\d.]+)/)!;
  expect(Number(inTheOpen)).toBeLessThan(Number(atHome) / 2);
});
