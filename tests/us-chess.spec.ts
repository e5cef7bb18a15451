import { button, enterGame, expect, expectFigure, expectProblem, figure, open, openTab, rows, search, test } from "./support/test.ts";

const example = "/us-chess?rating=1300&games=W1250,W1400,D1500,W1550";

test("a link gives the worked example, and one tap updates every figure", async ({ page }) => {
  await open(page, example);
  await expectFigure(page, "new-rating", 1468.805);
  await expect(figure(page, "change")).toHaveText("+169");
  await expectFigure(page, "highest-norm", 1400);
  const entries = await page.evaluate(() => history.length);
  await enterGame(page, 4, "1550", "Loss");
  // One point fewer costs K = 44.182, and as much again in bonus.
  await expectFigure(page, "new-rating", 1468.805 - 2 * 44.182);
  await expectFigure(page, "highest-norm", 1200);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await expect(page).toHaveURL(/games=W1250,W1400,D1500,L1550/);
});

test("the date, the time control and a repeat change the rules", async ({ page }) => {
  await open(page, example);
  await page.getByLabel("First day").fill("2020-01-01");
  await expectFigure(page, "new-rating", 1468.805 - 8);
  await open(page, "/us-chess?rating=2350&games=W2300,D2400,W2250,L2450");
  await page.getByLabel("Or time control").fill("G/60;d5");
  await expect(button(page, "Dual")).toHaveAttribute("aria-pressed", "true");
  await expectFigure(page, "new-rating", 2354.665);
  await open(page, "/us-chess?rating=1300&games=W1250,W1400,W");
  await button(page, "Round 3 options").click();
  await page.getByLabel("This round was").selectOption("Same opponent as round 1");
  await openTab(page, "Why");
  await expect(page.getByText("Three games must be against three different people")).toBeVisible();
});

test("pasted results are added, and an unread line stays to be fixed", async ({ page }) => {
  await open(page, "/us-chess?rating=1300");
  await page.getByText("Paste results").click();
  await page.getByLabel("Results", { exact: true }).fill("W 1250\n+1400, 1500 1/2\nbye\n15500 w");
  await expectProblem(page.getByLabel("Results", { exact: true }), /Line 4, “15500 w”: 15500 is not a rating/);
  await button(page, "Add these results").click();
  await expect(page.getByText("Added 4 rounds. 1 line left in the box to fix.")).toBeVisible();
  await expect(page.getByLabel("Results", { exact: true })).toHaveValue("15500 w");
  await page.getByLabel("Results", { exact: true }).fill("1550 w");
  await button(page, "Add these results").click();
  await expectFigure(page, "new-rating", 1468.805);
  await expect(page.getByText("Full-point bye, not rated")).toBeVisible();
});

test("bad input is named at its field and the rest is kept", async ({ page }) => {
  await open(page, "/us-chess?rating=15oo&played=-1&games=W1400,Q99,L9999,D&event=speedy&date=2026-02-30");
  await expectProblem(page.getByLabel("Your rating"), /digits only/);
  await expectProblem(page.getByLabel("Earlier games", { exact: true }), /whole number/);
  await expectProblem(page.getByLabel("Round 2 opponent’s rating"), /digits only/);
  await expectProblem(page.getByLabel("Round 3 opponent’s rating"), /100 to 3500/);
  await expectProblem(page.getByLabel("Round 4 opponent’s rating"), /Enter a rating/);
  await expectProblem(page.getByLabel("First day"), /real date/);
  await expect(page.getByText("The link says “speedy”")).toBeVisible();
  await expect(page.getByLabel("Round 1 opponent’s rating")).toHaveValue("1400");
  await expect(figure(page, "new-rating")).toHaveCount(0);
  await page.getByLabel("Your rating").fill("");
  await expectProblem(page.getByLabel("Your rating"), /Enter your rating/);
  await open(page, `/us-chess?rating=1500&games=${"W1400,".repeat(201)}`);
  await expect(page.getByText("at most 200 games")).toBeVisible();
});

test("the needs table covers games to come, and another event continues from this one", async ({ page }) => {
  await open(page, "/us-chess?rating=1300&played=20&games=W1250,W1400,1500,1550&target=1450");
  await expect(page.getByText("Reaching 1450 takes 3½ of 4: 1½ more")).toBeVisible();
  await openTab(page, "What I need");
  await expect(rows(page, "Rating and norm at each score").nth(1)).toContainText(/1469.*Target.*\+169.*bonus 74.*3rd Category/);
  await openTab(page, "My games");
  await enterGame(page, 3, "1500", "Draw");
  await enterGame(page, 4, "1550", "Win");
  await button(page, "Add another event").click();
  await enterGame(page, 1, "1468.8", "Draw", 2);
  await expect(page.getByText("1300 → 1469")).toBeVisible();
  await expectFigure(page, "new-rating", 1468.805);
  await openTab(page, "Why");
  await expect(page.getByText("24 earlier games is more than 8")).toBeVisible();
  await openTab(page, "My games");
  await button(page, "Remove event 2").click();
  await expect(page).toHaveURL(/games=W1250,W1400,D1500,W1550&/);
  await expectFigure(page, "new-rating", 1468.805);
});

test("an unrated player starts from an age", async ({ page }) => {
  await open(page, "/us-chess?games=W500,L2100");
  await page.getByLabel("No rating of this kind yet").check();
  await expectFigure(page, "new-rating", 900);
  await page.getByLabel("Age at the event").fill("40");
  await expectFigure(page, "new-rating", 1300);
});

test("an opponent is looked up, and their other results bring the second pass", async ({ page }) => {
  await open(page, "/us-chess?rating=1500&games=W");
  await button(page, "Round 1 options").click();
  await search(page, "90000002", "Look up this opponent");
  await expect(page.getByLabel("Round 1 opponent’s rating")).toHaveValue(/^1\d{3}/);
  await expect(page.locator(".round").first()).toContainText("Theo Brandt");
  const before = Number(await figure(page, "new-rating").getAttribute("value"));
  await page.getByLabel("Their other results here").fill("W 2000, W 2100, W 1900");
  await expect(page.getByText("Adjusted for the opponents’ other results")).toBeVisible();
  expect(Number(await figure(page, "new-rating").getAttribute("value"))).toBeGreaterThan(before + 1);
});

test("the estimator works with the proxy down", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await open(page, "/us-chess?games=W1250,W1400,D1500,W1550");
  await page.getByText("Look up my rating").click();
  await expect(page.getByLabel("Name or US Chess ID", { exact: true })).toBeVisible();
  await site.stopProxy();
  await search(page, "90000001");
  await expect(page.getByText(/server can’t be reached|Waking the server/)).toBeVisible();
  await page.getByLabel("Your rating").fill("1300");
  await expectFigure(page, "new-rating", 1468.805);
});

test("the estimator works when the server goes before the look-up's code has come", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await open(page, "/us-chess?games=W1250,W1400,D1500,W1550");
  await site.stopProxy();
  await page.getByText("Look up my rating").click();
  await expect(page.getByText(/could not be loaded/).or(page.getByLabel("Name or US Chess ID", { exact: true }))).toBeVisible();
  await page.getByLabel("Your rating").fill("1300");
  await expectFigure(page, "new-rating", 1468.805);
});
