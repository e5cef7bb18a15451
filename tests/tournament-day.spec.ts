// The viewport is a 375 px phone's.
import {
  HOME_SEARCH, button, downloaded, expect, expectFigure, expectProblem, figure, open, openTab, rows, search, settled, test, values,
} from "./support/test.ts";

test("a parent finds the newest rating, and the one that counts, in two taps", async ({ page }) => {
  await open(page, "/");
  await search(page, "sam rivera", HOME_SEARCH);
  await button(page, /Sam Rivera OK/).click();
  await expect(figure(page, "live-rating")).toBeInViewport();
  await expect(page.getByText(/^Events use \d+ in/)).toBeInViewport();
});

test("results are one tap, pairings can be corrected, and a wall chart's contradiction is named", async ({ page }) => {
  await open(page, "/predict?tab=standings&rounds=2&runs=100&players=1800,1700,1600,1500#prizes=100");
  await page.getByText("Enter pairings and results").click();
  await button(page.getByRole("group", { name: "Player 1 against Player 3" }), "0–1").click();
  await expect(rows(page, "Standings").first()).toContainText("Player 3");
  await button(page.locator(".boards"), "Player 1").click();
  await page.getByLabel("Round 1 opponent").selectOption("Player 4 (1500)");
  await button(page, "Close").click();
  await expect(page.getByRole("group", { name: "Player 2 against Player 3" })).toBeVisible();

  await page.getByLabel("Wall chart").fill("1 Ann 1800 L3 W4\n2 Bo 1700 W4 L3\n3 Cy 1600 W1 W2\n4 Di 1500 L2 W1");
  await expect(page.getByText("The lines disagree about round 2 for Ann.")).toBeVisible();
  await expect(button(page, "Use this wall chart")).toBeDisabled();
  await button(page, "Beat Di, as line 1 says").click();
  await button(page, "Use this wall chart").click();
  await openTab(page, "Field");
  await button(page, "Edit Di").click();
  await expect(page.getByLabel("Rounds so far")).toHaveValue("L2 L1");
  await page.getByLabel("Rounds so far").fill("L2 W3");
  await expectProblem(page.getByLabel("Rounds so far"), /Round 2/);
  await button(page, "Close").click();
  await openTab(page, "Standings");
  await expect(rows(page, "Standings").first()).toContainText(/Cy.*\$100/);
  await openTab(page, "Forecast");
  await expect(page.getByText("Cy won with 2 of 2.")).toBeVisible();
  await expect.poll(() => values(page, "win-chance")).toEqual([0, 0, 1, 0]);
});

test("a wall chart keeps who is followed, and a late entry gets no free point", async ({ page }) => {
  await open(page, "/predict?rounds=2&runs=100&me=1#field=1500;Di,1800;Ann,1700;Bo,1600;Cy");
  await page.getByText("Paste a wall chart").click();
  await page.getByLabel("Wall chart").fill("1 Ann 1800 W3\n2 Bo 1700 W4\n3 Cy 1600 L1\n4 Di 1500 L2");
  await button(page, "Use this wall chart").click();
  await openTab(page, "My games");
  await expect(page.getByText("Di’s rating so far")).toBeVisible();
  await expect(page.getByRole("list", { name: "Games so far" })).toContainText(/Bo.*L/);
  await openTab(page, "Field");
  await page.getByText("Paste players").click();
  await page.getByLabel("Entry list").fill("Eve 2000");
  await button(page, "Add these players").click();
  await expect(page.getByText("Eve gets no points for the rounds already entered")).toBeVisible();
  await openTab(page, "Standings");
  await expect(rows(page, "Standings").filter({ hasText: "Eve" }).locator(".turn")).toHaveText(["U"]);
});

test("playing up means a lower score against a stronger field", async ({ page }) => {
  await open(page, "/predict?rounds=3&runs=300&me=1&players=1590,1500,1450,1400,1350,1300");
  await page.getByText("Paste another section").click();
  await page.getByLabel("The other section’s entries").fill("2000\n1950\n1900\n1850\n1800");
  await button(page, "Add these players").last().click();
  const trade = /^Playing up to Other section means stronger opponents .* a smaller chance of the top three/;
  await expect(page.getByText(trade)).toBeVisible();
  await page.getByText("Side by side").click();
  const pair = async (row: number) => (await rows(page, "Playing every round").nth(row).locator("td").allTextContents()).map(Number);
  await expect(rows(page, "With a bye in round 1")).toHaveCount(8);
  const [[own, up], [near, far]] = [await pair(0), await pair(1)];
  expect(own > up + 1 && far > near + 300).toBe(true);
});

test("a director enters a prize list and gets 1000 and 1266.67, with the reason", async ({ page }) => {
  await open(page, "/prizes");
  await page.getByLabel("Prize list").fill("$1,000-800\nU1700 $2,000-1,000");
  await page.getByLabel("Standings").fill("Ann 1750 5\nBo 1690 5\nCy 1600\nDi 1650 5");
  await expectProblem(page.getByLabel("Standings"), /Line 3.*one score/);
  await page.getByLabel("Standings").fill("Ann 1750 5\nBo 1690 5\nCy 1600 5\nDi 1650 5");
  await page.reload();
  await expect.poll(() => values(page, "payout")).toEqual([1000, 1266.67, 1266.67, 1266.66]);
  await expect(page.getByText(/\$4,800.00 among 4. Ann: held to the most/)).toBeVisible();
});

// 59 background calls are more than a minute's share of the usual 90.
test.describe("with a larger allowance", () => {
  test.use({ proxyFlags: "--rate-limit=300", standinFlags: "--limit=300" });

  test("a coach pastes 30 IDs with one wrong; 29 load and one explains itself", async ({ page, allowFailedRequests }) => {
    allowFailedRequests();
    await open(page, "/roster");
    await page.getByLabel("US Chess IDs").fill([...Array.from({ length: 29 }, (_, n) => 90000001 + n), 11111111].join("\n"));
    await button(page, "Add these players").click();
    await expect(figure(page, "live-rating")).toHaveCount(29, { timeout: 40_000 });
    await expect(rows(page, "Roster").last()).toContainText("US Chess has no member with the ID 11111111");
    await expect(page.getByText("Ends soon").first()).toBeVisible();
    expect(await downloaded(page, "Download roster as CSV")).toContain('"Maya Okafor"');
    await button(page, "Save").click();
    await page.getByRole("link", { name: "Open in the predictor" }).click();
    await expect(figure(page, "win-chance")).toHaveCount(29, { timeout: 60_000 });
    await open(page, "/");
    await expect(page.getByRole("link", { name: "My roster" })).toBeVisible();
  });
});

test("blocked, damaged or newer storage never breaks a page", async ({ page }) => {
  const stored = () => page.evaluate(() => localStorage.getItem("chess-stats"));
  const claim = async (text: string) => {
    await page.evaluate((value) => localStorage.setItem("chess-stats", value), text);
    await open(page, "/player/90000062");
    await button(page, "Follow").click();
  };
  await open(page, "/");
  await claim("{oops");
  expect(await stored()).toContain("90000062");
  await claim('{"version":3,"me":7}');
  await expect(page.getByText("A newer version of this site")).toBeVisible();
  expect(await stored()).toBe('{"version":3,"me":7}');
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
  await open(page, "/player/90000062");
  await button(page, "Follow").click();
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  await expectFigure(page, "games", 0);
  await settled(page);
});

test("a correction says which results it cleared, and a withdrawal can be taken back under Field", async ({ page }) => {
  await open(page, "/predict?tab=standings&rounds=3&runs=100&players=1800,1700,1600,1500");
  await page.getByText("Enter pairings and results").click();
  for (const board of ["Player 1 against Player 3", "Player 4 against Player 2"]) {
    await button(page.getByRole("group", { name: board }), "1–0").click();
  }
  await button(page.locator(".boards"), "Player 1").click();
  await page.getByLabel("Round 1 opponent").selectOption("Player 4 (1500)");
  await button(page, "Close").click();
  await expect(page.getByText("Round 1 was changed. That cleared 2 results.")).toBeVisible();
  await button(page, "Undo").click();
  await page.getByLabel("Round", { exact: true }).selectOption("Round 2");
  await button(page.locator(".boards"), "Player 3").click();
  await button(page, "Withdraw from this round on").click();
  await openTab(page, "Field");
  await button(page, "Edit Player 3").click();
  await page.getByLabel("Withdrawn").uncheck();
  await button(page, "Close").click();
  await openTab(page, "Standings");
  await expect(rows(page, "Standings")).toHaveCount(4);
  await expect(page.getByText("withdrew")).toHaveCount(0);
});
