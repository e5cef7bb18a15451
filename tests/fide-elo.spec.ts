import { button, enterGame, expect, expectFigure, expectProblem, figure, open, openTab, rows, search, test } from "./support/test.ts";

test("FIDE: the table, the 400-point rule and rounding", async ({ page }) => {
  await open(page, "/fide?rating=2000&k=20&games=W1400,Wunrated,X");
  await expectFigure(page, "change", 1.6);
  await expect(figure(page, "new-rating")).toHaveText("2002");
  await openTab(page, "Why");
  await expect(rows(page, "Game by game")).toContainText([/1400.*\+1\.60.*0\.92.*\+600.*\+400/, /Unrated.*Not rated/]);
  await open(page, "/fide?rating=2813&date=2025-11-07&games=W1787,W2025,W2310,W2400,D2505");
  // FIDE published 2810 for these games.
  await expectFigure(page, "new-rating", 2810);
  await expect(figure(page, "change")).toHaveText("−3");
});

test("FIDE: K is worked out, cut by the 700 rule, and can be overridden", async ({ page }) => {
  await open(page, "/fide?rating=1800&date=2026-03-01&games=W1800");
  await page.getByLabel("Birth year").fill("2012");
  await expect(page.getByText("is 40 because you are 18 or under")).toBeVisible();
  await page.getByText("Peak rating and other events").click();
  await page.getByLabel("Other games this month").fill("19");
  await expectFigure(page, "change", 17.5);
  await page.getByLabel("K (optional)").fill("10");
  await page.reload();
  await expectFigure(page, "change", 5);
});

test("FIDE: a first rating, and falling below 1400", async ({ page }) => {
  await open(page, "/fide?rating=unrated&games=W2000,W2000,W2000,W2000");
  await expect(page.getByText("1 more to go")).toBeVisible();
  await enterGame(page, 5, "2000", "Loss");
  await expectFigure(page, "new-rating", 2101);
  await expect(page.getByText("Reading between the table’s rows would give 2104")).toBeVisible();
  await open(page, "/fide?rating=1405&games=L1405");
  await expect(page.getByText("you would become unrated")).toBeVisible();
});

test("FIDE: the example makes an IM norm and misses a GM norm", async ({ page }) => {
  await open(page, "/fide");
  await page.getByRole("link", { name: "Load an example" }).click();
  await openTab(page, "Norms");
  await expect(page.getByText(/^IM norm: enough points, with 1 game still to play/)).toBeVisible();
  await openTab(page, "My games");
  await enterGame(page, 9, "2390", "Loss");
  await openTab(page, "Norms");
  await expect(page.getByText("IM norm: made").first()).toBeVisible();
  await expect(page.getByText("GM norm: no", { exact: true })).toBeVisible();
  await expect(rows(page, "IM norm checklist").nth(5)).toHaveText(/GMs or IMs63Met/);
});

test("FIDE: a look-up fills the form, and the history sets K", async ({ page }) => {
  await open(page, "/fide?games=W");
  await page.getByText("Look up my rating").click();
  await search(page, "lindqvist", "Name or FIDE ID");
  await button(page, /Lindqvist, Soren IM · SWE · born 1984/).click();
  await expect(page.getByLabel("Your rating")).toHaveValue("2371");
  await page.getByRole("img", { name: "FIDE rating history" }).focus();
  await expect(page.locator("figcaption")).toContainText("Nov 1, 2026");
  await button(page, "Round 1 options").click();
  await search(page, "99000003", "Look up this opponent");
  await button(page, /Iyer, Nikhil/).click();
  await expect(page.getByText("is 10 because you have reached 2400")).toBeVisible();
  await expectFigure(page, "change", 7.5);
});

test("FIDE: a failed look-up and bad input leave typing working", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await open(page, "/fide?rating=2000.5&k=0&fed=US&games=W2000");
  await expectProblem(page.getByLabel("Your rating"), /whole numbers/);
  await expectProblem(page.getByLabel("K (optional)"), /1 to 100/);
  await expectProblem(page.getByLabel("Your federation"), /three letters/);
  await page.getByText("Look up my rating").click();
  await search(page, "5", "Name or FIDE ID");
  await expect(page.getByText("no player with that ID")).toBeVisible();
  await site.fault({ kind: "status", status: 429 });
  await search(page, "okafor", "Name or FIDE ID");
  await expect(page.getByText("asks you to wait a minute")).toBeVisible();
  await page.getByLabel("Your rating").fill("2000");
  await page.getByLabel("K (optional)").fill("");
  await page.getByLabel("Your federation").fill("");
  await expectFigure(page, "new-rating", 2010);
});

test("Elo: one game, before and after its result", async ({ page }) => {
  await open(page, "/elo");
  await page.getByRole("link", { name: "Load an example" }).click();
  await expectFigure(page, "expected", 0.24);
  await expect(rows(page, "Each result")).toContainText(["+15.2", "+5.2", "−4.8"]);
  await button(page, "Win").click();
  await expectFigure(page, "new-rating", 1515.19);
  await page.getByLabel("How K is chosen").selectOption("website");
  await page.getByLabel("Earlier games").fill("3");
  await expect(figure(page, "new-rating")).toHaveText("1530?");
});

test("Elo: a tournament both ways, a time control, and bad input", async ({ page }) => {
  await open(page, "/elo?rating=1500&k=20&games=W1500,W1700");
  await expectFigure(page, "change", 25.19);
  await openTab(page, "Why");
  await expect(page.getByText("A perfect score has no true one")).toBeVisible();
  await openTab(page, "My games");
  await button(page, "Totals").click();
  await page.getByLabel("Wins").fill("3");
  await expectProblem(page.getByLabel("Average opponent"), /Enter/);
  await page.getByLabel("Average opponent").fill("1500");
  await page.getByLabel("Losses").fill("1");
  await expectFigure(page, "performance", 1690.85);
  await openTab(page, "Time controls");
  await page.getByLabel("Time control").fill("15+10");
  await expect(page.locator("main")).toContainText("US ChessQuickFIDERapidOnlineRapid");
  await page.getByLabel("Time control").fill("slow");
  await expectProblem(page.getByLabel("Time control"), /Write it like/);
  await openTab(page, "My games");
  await page.getByLabel("K", { exact: true }).fill("x");
  await expectProblem(page.getByLabel("K", { exact: true }), /1 to 200/);
});
