// A family's players, from page to page.
import type { Page } from "@playwright/test";
import {
  HOME_SEARCH, button, enterGame, expect, expectAccessible, expectFigure, figure, items, open, rows, search, settled, test,
} from "./support/test.ts";

test.use({ standinFlags: "--today=2026-12-25 --limit=1000", proxyFlags: "--rate-limit=1000" });
test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-25T18:00:00Z"));

async function follow(page: Page, ...ids: string[]): Promise<void> {
  for (const id of ids) {
    await open(page, `/player/${id}?tab=events`);
    await button(page, "Follow").click();
  }
}

const link = (page: Page, name: string | RegExp) => page.getByRole("main").getByRole("link", { name, exact: true });

test("every page that asks for a player offers the followed ones, or fills them in", { tag: "@quick" }, async ({ page }) => {
  await follow(page, "90000001", "90000002");
  await open(page, "/");
  await expect(items(page, "My players")).toContainText([/Maya Okafor 1874 \+37 .*official 1829/, /Theo Brandt 1788/]);
  await expect(page.locator(".sparkline")).toHaveCount(2);
  await expectAccessible(page);
  for (const address of ["/us-chess", "/predict"]) {
    await open(page, address);
    await button(page, "Theo Brandt").click();
    await expect(page).toHaveURL(/rating=1788.35/);
  }
  await open(page, "/compare");
  await button(page, "Maya Okafor").first().click();
  await expect(page).toHaveURL(/compare\/90000001$/);
  await button(page, "Theo Brandt").click();
  await expect(page.locator("h1")).toHaveText("Maya Okafor and Theo Brandt");
  await open(page, "/events?view=player");
  await expect(page.getByRole("heading", { name: "Events of Maya Okafor" })).toBeVisible();
  await open(page, "/event/202612190653/1");
  await expect(page.getByLabel("Player", { exact: true })).toHaveValue("90000001");
  await expect(rows(page, "Crosstable").and(page.locator(".marked"))).toContainText(["Maya Okafor", "Theo Brandt"]);
  await open(page, "/predict?players=90000003,90000002,90000001,1500&rounds=2&runs=100");
  await expect(page.locator(".who").getByRole("button")).toHaveText(["Maya Okafor", "Theo Brandt"]);

  await open(page, "/");
  await button(page, "Edit").click();
  await button(page, "Unfollow Maya Okafor").click();
  await button(page, "Undo").click();
  await button(page, "Unfollow Theo Brandt").click();
  await page.reload();
  await expect(items(page, "My players")).toHaveText([/Maya Okafor/]);
});

test("the home page leads back into an event in progress", async ({ page }) => {
  await open(page, "/predict?tab=me&rating=1070#name=Winter+Open");
  await enterGame(page, 1, "985", "Win");
  const rating = await figure(page, "new-rating").first().textContent();
  await open(page, "/");
  await link(page, new RegExp(`^In progress · Winter Open You have 1 of 1, and are at about ${rating}\\..*Enter round 2`)).click();
  await expect(page.getByLabel("Round 1 opponent’s rating")).toHaveValue("985");
});

test("a first visitor's examples all give answers", async ({ page }) => {
  const examples = [[/^What will my rating/, "new-rating"], [/^Who will win/, "win-chance"], [/^Who gets which/, "payout"]] as const;
  for (const [name, answer] of examples) {
    await open(page, "/");
    await link(page, name).click();
    await expect(figure(page, answer).first()).toBeAttached();
  }
});

test("Prepare has our games, what each result is worth, and a note that stays private", async ({ page, site }) => {
  type Game = { opponent: { id: string }; player: { outcome: string } };
  const reply = await fetch(`${site.standinUrl}/api/v1/members/90000001/games?Size=100&OpponentId=90000002`);
  const theirs = (await reply.json()).items as Game[];
  await follow(page, "90000001");
  await open(page, "/player/90000002?tab=events");
  await link(page, "Prepare").click();
  await expect(page.getByText("That is 7 above their official 1781")).toBeVisible();
  await expect(items(page, "Past games")).toHaveCount(theirs.length);
  const wins = theirs.filter((game) => game.player.outcome === "Win").length;
  await expect(items(page, "Past games").getByRole("img", { name: /^1 win/ })).toHaveCount(wins);
  // 1873.62 counts as 24.30 games, so K is 31.62; against 1788.35 she expects 0.620.
  await expect(page.locator(".tiles dd:not(.hint)")).toHaveText(["+12", "−4", "−20"]);
  await expect(page.getByLabel("Lichess name")).toHaveValue("");
  await page.getByLabel("Lichess name").fill("https://lichess.org/@/TheoBrandt");
  await page.reload();
  expect(page.url()).not.toMatch(/theobrandt/i);
  await expectAccessible(page);
  await link(page, "Open Lichess games").click();
  await expect(page.locator("h1")).toHaveText("theobrandt on Lichess");
  await settled(page);
});

test("one search finds clubs and events, and a top list measures my players", async ({ page }) => {
  await follow(page, "90000001", "90000062");
  await open(page, "/");
  await search(page, "maple hollow", HOME_SEARCH);
  await expect(items(page, "Rated events").first()).toContainText("Maple Hollow Winter Open");
  await items(page, "Clubs").getByRole("link").click();
  await expect(page.locator("h1")).toHaveText("MAPLE HOLLOW CHESS CLUB");
  await expect(items(page, "Rated events")).toHaveCount(25);
  await open(page, "/top");
  await link(page, "Top Overall").click();
  await expect(page.getByText(/^No\. \d+ on this list\.$/)).toBeVisible();
  await expect(page.getByText("Has no rating of this kind.")).toBeVisible();
  await expect(rows(page, "Top players")).toHaveCount(100);
});

test("the pool and the period carry from page to page", async ({ page }) => {
  await open(page, "/player/90000001");
  await page.getByLabel("Rating", { exact: true }).selectOption("Q");
  await page.getByLabel("Period").selectOption("12");
  await page.reload();
  await items(page, "Events").first().getByRole("link").click();
  await link(page, "Reserve").click();
  await rows(page, "Crosstable").first().getByRole("link").click();
  await page.locator(".siblings").getByRole("link", { name: "Compare" }).click();
  await search(page, "90000001", "Second player’s name or ID");
  await expect(page).toHaveURL(/compare\/\d+\/90000001\?pool=Q&months=12$/);
  await settled(page);
});

test("a player with only a Quick rating opens on it", async ({ page }) => {
  const ratings = [{ ratingSystem: "Q", rating: 780 }];
  await page.route("**/members/90000062", (route) => route.fulfill({ json: { id: "90000062", firstName: "Al", rank: 11719, ratings } }));
  await open(page, "/player/90000062");
  await expectFigure(page, "live-rating", 780);
  await expect(page.getByLabel("Rating", { exact: true })).toHaveValue("Q");
  await expect(page.getByText("11,719")).toHaveCount(0);
});

test("Back returns to the same place in a long list of events", async ({ page }) => {
  await open(page, "/player/90000001?tab=events");
  await expect(items(page, "Events").first()).toBeInViewport();
  await button(page, "Show more").click();
  await items(page, "Events").nth(30).getByRole("link").click();
  await expect(page.getByText("Why did my rating move?")).toBeVisible();
  await page.goBack();
  await expect(items(page, "Events").nth(30)).toBeInViewport();
});

test("last month's copy is never given as this month's official rating", async ({ page, allowFailedRequests }) => {
  allowFailedRequests();
  await open(page, "/player/90000001?tab=events");
  await page.clock.setFixedTime("2027-01-06T18:00:00Z");
  const outage = { status: 502, json: { error: { code: "unavailable", message: "The service is down." } } };
  await page.route(/members\/90000001/, (route) => route.fulfill(outage));
  await page.reload();
  await settled(page);
  await expect(page.getByText("The official rating was 1829 as of 12 days ago.")).toBeVisible();
  await expect(page.getByText("Events use")).toHaveCount(0);
  await expect(button(page, "Retry")).toHaveCount(1);
});
