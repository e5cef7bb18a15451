// What the calculators share: look-ups, chained events, targets, and a form that holds still.
import type { Page } from "@playwright/test";
import { button, enterGame, expect, expectFigure, expectProblem, figure, open, search, settled, test } from "./support/test.ts";

const answer = (page: Page) => page.getByRole("region", { name: "Answer" });

async function lookUp(page: Page, text: string, label?: string): Promise<void> {
  await page.getByText("Look up my rating").click();
  await search(page, text, label);
}

test("a child with only losses is rated by the all-losses rule", async ({ page }) => {
  await open(page, "/us-chess?games=L450,L700,L620,L380");
  await lookUp(page, "90000900");
  await expect(figure(page, "new-rating")).toHaveText("101");
  await expect(page.getByLabel("Earlier games were")).toHaveValue("losses");
});

test("a looked-up floor goes when a sibling's rating is typed", async ({ page }) => {
  await open(page, "/us-chess?games=L1400,L1450,L1500,L1350,L1420");
  await lookUp(page, "90000001");
  await expect(page.getByLabel("Floor", { exact: true })).toHaveValue("1600");
  await page.getByLabel("Your rating").fill("1620");
  await expect(figure(page, "new-rating")).toHaveText("1492");
  await expect(page.getByText("Maya Okafor’s live")).toBeHidden();
  await expect(page.getByText("the other looked-up details were cleared")).toBeVisible();
  await page.getByLabel("Earlier games", { exact: true }).fill("5");
  await search(page, "90000002");
  await expect(page.getByText("The details that you typed are kept")).toBeVisible();
});

test("a look-up that replaces a typed rating can be undone", async ({ page }) => {
  await open(page, "/us-chess?rating=1300&games=D1300");
  await lookUp(page, "90000001");
  await expect(page.getByText("Maya Okafor’s rating took the place of 1300.")).toBeVisible();
  await button(page, "Undo").click();
  await settled(page);
  await expect(page).toHaveURL(/us-chess\?rating=1300&games=D1300$/);
});

test("FIDE look-ups follow the list after a reload, and leave typed values alone", async ({ page }) => {
  await open(page, "/fide?games=W");
  await lookUp(page, "99000001", "Name or FIDE ID");
  await button(page, /Okafor, Maya/).click();
  await button(page, "Round 1 options").click();
  await search(page, "lindqvist", "Look up this opponent");
  await button(page, /Lindqvist/).click();
  await expect(page.getByLabel("Round 1 opponent’s rating")).toHaveValue("2371");
  await page.getByLabel("Rated games so far").fill("12");
  await page.reload();
  await button(page, "Rapid").click();
  await expect(answer(page)).toContainText("New rapid rating, from 1760");
  await expect(page.getByLabel("Rated games so far")).toHaveValue("12");
  await page.getByLabel("Your rating").fill("1900");
  await button(page, "Blitz").click();
  await expect(page.getByLabel("Round 1 opponent’s rating")).toHaveValue("2310");
  await expect(answer(page)).toContainText("New blitz rating, from 1900");
});

test("a FIDE history that fails says that K is affected, and Retry puts K right", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await site.fault({ kind: "status", status: 503, path: "/ratings" });
  await open(page, "/fide?games=W2371");
  await lookUp(page, "lindqvist", "Name or FIDE ID");
  await button(page, /Lindqvist/).click();
  await expect(page.getByText("K may be too high")).toBeVisible();
  await site.heal();
  await button(page, "Retry").click();
  await expectFigure(page, "change", 5);
});

test("a rating is not called live when the events could not all be read", async ({ page }) => {
  await page.route("**/members/90000001/sections*", async (route) => {
    const list = await (await route.fetch()).json();
    await route.fulfill({ json: { ...list, items: [7], hasNextPage: false } });
  });
  await open(page, "/us-chess");
  await lookUp(page, "90000001");
  await expect(page.getByText("Maya Okafor’s Regular rating. It may be old")).toBeVisible();
});

test("an opponent's look-up outlives its panel, and typing a rating drops the name", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "/us-chess?rating=1500&games=W");
  await site.fault({ kind: "slow", millis: 400 });
  await button(page, "Round 1 options").click();
  await search(page, "90000002", "Look up this opponent");
  await button(page, "Round 1 options").click();
  const rating = page.getByLabel("Round 1 opponent’s rating");
  await expect(rating).toHaveValue(/^1\d{3}\.\d+$/);
  expect(await rating.evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
  await expect(page.getByText("Theo Brandt")).toBeVisible();
  await rating.fill("900");
  await expect(page.getByText("Theo Brandt")).toBeHidden();
});

test("a look-up that finds nobody says so, and can be left", async ({ page, allowFailedRequests }) => {
  allowFailedRequests();
  await open(page, "/us-chess?rating=1500&games=D1500");
  await lookUp(page, "11111111");
  await expect(page.getByText("US Chess has no member with the ID 11111111")).toBeVisible();
  await button(page, "I’ll type it instead").click();
  await expectFigure(page, "new-rating", 1500);
});

test("a second FIDE event cuts K for the whole month", async ({ page }) => {
  const first = "W1900,W1950,D2000,W1880,L2100,W1920,D2050,W1990,W2010,D1900,W1850";
  await open(page, `/fide?rating=1842&date=2026-06-01&games=${first}#born=2011`);
  await button(page, "Add another event this month").click();
  await page.getByText("Paste results").click();
  await page.getByLabel("Results", { exact: true }).fill("W1900,D1950,D2000,W1880,L2100,W1920,L2050,W1990,D2010,L1900,D1850");
  await button(page, "Add these results").dblclick();
  await expect(page.getByText("Added 11 rounds to event 2.")).toBeVisible();
  await expectFigure(page, "new-rating", 2056);
  await expect(answer(page)).toContainText("31, cut from 40");
});

test("an earlier event is corrected in place, and its game to come is not dropped in silence", async ({ page }) => {
  await open(page, "/us-chess?rating=1300&games=W1250,W1400,D1500,1550,next,D1380.44");
  await expect(answer(page)).toContainText("Event 1 has a game with no result");
  await enterGame(page, 4, "1550", "Loss");
  // The worked example's 1468.805, less 44.182 for the point and as much in bonus. A draw with an equal adds nothing.
  await expectFigure(page, "new-rating", 1380.44);
});

test("a target is safe, a draw away or out of reach, and says so beside its field", async ({ page }) => {
  // Against five equals, 2½ keeps the rating, and K is 800 ÷ (16.57 + 5) = 37.09.
  await open(page, "/us-chess?rating=1500&games=W1500,W1500,D1500,L1500,1500&tab=needs");
  for (const [target, verdict] of [["1490", "already safe"], ["1515", "A draw is enough"], ["1580", "out of reach"]]) {
    await page.getByLabel("Target rating").fill(target);
    await expect(page.locator(".goal")).toContainText(verdict);
  }
});

test("nothing moves or turns red while a rating is typed", async ({ page }) => {
  await open(page, "/fide?rating=1500&games=W1600,L1700");
  for (const field of [page.getByLabel("Your rating"), page.getByLabel("Round 2 opponent’s rating")]) {
    await field.selectText();
    const top = () => field.evaluate((own) => own.getBoundingClientRect().top + scrollY);
    const before = await top();
    for (const key of ["Backspace", "1", "6", "2", "0"]) {
      await page.keyboard.press(key);
      await page.waitForTimeout(50);
      expect([await top(), await field.getAttribute("aria-invalid")], key).toEqual([before, "false"]);
    }
  }
  await page.keyboard.press("0");
  await expectProblem(page.getByLabel("Round 2 opponent’s rating"), /100 to 3500/);
  await expect(figure(page, "new-rating")).toHaveCount(0);
});

test("a wrong field is never out of reach", async ({ page }) => {
  await open(page, "/us-chess?rating=950&floor=1600&games=W900;played:x&tab=working");
  await button(page, "Show me").click();
  await expect(page.getByLabel("Their earlier games")).toBeFocused();
  await expect(page.getByLabel("Floor", { exact: true })).toBeVisible();
  await expectProblem(page.getByLabel("Floor", { exact: true }), /can’t be above the rating/);
});

test("a removed round comes back with Undo, and unticking 'no rating' brings the rating back", async ({ page }) => {
  await open(page, "/us-chess?rating=1300&games=W1250,W1400,D1500,W1550");
  await button(page, "Round 2 options").click();
  await button(page, "Remove this round").click();
  await expect(page).toHaveURL(/games=W1250,D1500,W1550$/);
  await button(page, "Undo").click();
  await page.getByLabel("No rating of this kind yet").check();
  await page.getByLabel("No rating of this kind yet").uncheck();
  await expectFigure(page, "new-rating", 1468.805);
});

test("a beginner's performance is never below any rating", async ({ page }) => {
  await open(page, "/us-chess?rating=400&games=L380");
  await expect(figure(page, "performance")).toHaveText("Under 100");
});

test("the answer stays in sight through a long event", async ({ page }) => {
  await open(page, `/us-chess?rating=1500&games=${"D1500,".repeat(24)}`);
  await page.getByLabel("Round 24 opponent’s rating").focus();
  await expect(page.getByText("New rating 1500")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByLabel("Round 24 opponent’s rating").scrollIntoViewIfNeeded();
  await expect(figure(page, "new-rating")).toBeInViewport();
});

test("the menus lead back to what was typed, and Start over can be undone", async ({ page }) => {
  await open(page, "/us-chess?rating=1300&games=W1250,W1400,D1500,W1550");
  for (const name of ["US Chess", "FIDE", "US Chess"]) {
    await page.locator(".siblings").getByRole("link", { name }).click();
    await settled(page);
    await expect(page.getByLabel("Your rating")).toHaveValue(name === "FIDE" ? "" : "1300");
  }
  await button(page, "Start over").click();
  await expect(page).toHaveURL(/us-chess$/);
  await button(page, "Undo").click();
  await expectFigure(page, "new-rating", 1468.805);
});

test("Elo's one game starts its list of games", async ({ page }) => {
  await open(page, "/elo?rating=1500&opponent=1700&result=W");
  await button(page, "Each game").click();
  await expect(page.getByLabel("Round 1 opponent’s rating")).toHaveValue("1700");
  // 20 × (1 − 0.2403)
  await expectFigure(page, "new-rating", 1515.19);
});

test("a field that is wrong in two ways counts once", async ({ page }) => {
  await open(page, "/us-chess?rating=1500&games=Wunrated");
  await expect(answer(page)).toContainText("Fix 1 field marked");
});

test("a game to come that will cut FIDE's K is announced", async ({ page }) => {
  await open(page, `/fide?rating=1600&k=40&date=2026-06-01&games=${"W1600,".repeat(17)}1600`);
  // 700 ÷ 18 games
  await expect(answer(page)).toContainText("cut K from 40 to 38");
});
