import type { Page } from "@playwright/test";
import { button, downloaded, expect, expectFigure, figure, open, openTab, rows, search, settled, test, values } from "./support/test.ts";
import type { Site } from "./support/site.ts";

const veteran = "/player/90000063";

async function counts(site: Site): Promise<Record<string, number>> {
  const tally: Record<string, number> = {};
  for (const { path } of await site.calls()) {
    const kind = /(games|sections|norms|standings)(\?|$)/.exec(path)?.[1] ?? "other";
    tally[kind] = (tally[kind] ?? 0) + 1;
  }
  return tally;
}

/** Holds back matching requests until the returned function is called. */
async function hold(page: Page, pattern: RegExp): Promise<() => void> {
  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, (route) => held.then(() => route.continue()).catch(() => {}));
  return () => release();
}

test.describe("recorded", () => {
  test.use({ recorded: true });

  test("the career has the right counts in each pool, and says which standings are missing", async ({ page, allowFailedRequests }) => {
    allowFailedRequests();
    await open(page, "/player/12345678");
    await expect(page.getByText("62 games in 23 sections.")).toBeVisible();
    await openTab(page, "Opponents");
    await button(page, /^Load all/).click();
    await expect(page.getByText("Standings are missing at US Chess for 18 sections")).toBeVisible();
    await expect(page.getByText(/Based on 1\d of 62 games/)).toBeVisible();
    await page.getByLabel("Rating", { exact: true }).selectOption("Q");
    await expect(page.getByText("8 games in 3 sections.")).toBeVisible();
    await page.getByLabel("Rating", { exact: true }).selectOption("OR");
    await page.reload();
    await expect(page.getByText("1 game in 1 section.")).toBeVisible();
  });

  test("a section is recomputed, and one tap opens it in the estimator", async ({ page, allowFailedRequests }) => {
    allowFailedRequests();
    await open(page, "/event/202605290393/1");
    await expect(rows(page, "Crosstable")).toHaveCount(116);
    await page.getByText("Everyone’s rating, recomputed").click();
    await expect(rows(page, "Ratings recomputed").nth(24)).toContainText("Floor");
    await open(page, "/event/202508311982/2");
    expect((await values(page, "recomputed-rating"))[1]).toBeCloseTo(1284.07, 1);
    await page.getByLabel("Player", { exact: true }).selectOption({ index: 2 });
    await page.getByText("The exact figures").click();
    await expect(page.getByText("+46.72")).toBeVisible();
    await page.getByRole("link", { name: "Open this event in the estimator" }).click();
    await expectFigure(page, "new-rating", 1284.07, 1);
  });
});

// A long career takes 60 background calls, which is more than a minute's share of the usual 90.
test.describe("with a larger allowance", () => {
  test.use({ proxyFlags: "--rate-limit=300", standinFlags: "--limit=300" });

  test("a long career shows each part as soon as it can, with the fewest calls", async ({ page, site }) => {
    const [games, standings] = [await hold(page, /\/games/), await hold(page, /standings/)];
    await page.goto(veteran);
    await expect(figure(page, "live-rating")).toBeVisible();
    await expect(figure(page, "games")).toHaveCount(0);
    games();
    await expectFigure(page, "games", 3000);
    await expect(page.getByRole("img", { name: "Rating by event" })).toBeVisible();
    expect(await counts(site)).toEqual({ other: 2, sections: 6, games: 30 });
    await button(page, "Opponents").click();
    await expect(page.getByText("Based on 0 of 3,000 games")).toBeVisible();
    standings();
    await expect(page.getByText("Based on 50 of 3,000 games")).toBeVisible();
    await button(page, "Load 10 more sections").click();
    await expect(page.getByText("Based on 100 of 3,000 games")).toBeVisible();
    await expect(button(page, "Load all 580")).toBeVisible();
    expect(await counts(site)).toEqual({ other: 2, sections: 6, games: 30, standings: 20 });
  });

  test("a 429 or a 500 in the middle loses nothing", async ({ page, site, allowFailedRequests }) => {
    allowFailedRequests();
    await site.fault({ kind: "limited", seconds: 1, path: "games?Offset=500", times: 1 });
    await site.fault({ kind: "status", status: 500, path: "games?Offset=1200" });
    await open(page, veteran);
    await expect(page.getByText("Only 1,200 games have loaded")).toBeVisible();
    await site.heal();
    await button(page, "Retry").click();
    await settled(page);
    await expectFigure(page, "games", 3000);
    expect((await site.calls("/games")).filter((call) => call.status === 200)).toHaveLength(30);
  });

  test("sections that fail do not stop the rest, and Retry asks only for them", async ({ page, allowFailedRequests }) => {
    allowFailedRequests();
    let asked = 0;
    const outage = { status: 502, json: { error: { code: "unavailable", message: "The service is down." } } };
    await page.route(/standings/, (route) => (++asked <= 3 ? route.fulfill(outage) : route.continue()));
    await open(page, `${veteran}?months=36`);
    await expect(page.getByText("3 sections did not load")).toBeVisible();
    await expect(page.getByText(/Based on 110 of/)).toBeVisible();
    await button(page, "Retry").click();
    await expect(page.getByText(/Based on 125 of/)).toBeVisible();
    expect(asked).toBe(28);
  });
});

test("two background calls at most; Stop and leaving both cancel them", async ({ page, site }) => {
  await site.fault({ kind: "slow", millis: 60_000, path: "standings", skip: 4 });
  let [asked, aborted] = [0, 0];
  page.on("request", (request) => request.url().includes("standings") && asked++);
  page.on("requestfailed", () => aborted++);
  await page.goto("/player/90000001?tab=opponents");
  await expect(page.getByText("4 of 10 sections")).toBeVisible();
  await expect.poll(async () => (await site.calls("standings")).length).toBe(6);
  await button(page, "Stop").click();
  await settled(page);
  await expect.poll(() => aborted).toBe(2);
  await button(page, "Go on loading ratings").click();
  await expect.poll(() => asked).toBe(8);
  await page.getByRole("link", { name: "Chess Stats" }).click();
  await expect.poll(() => aborted).toBe(4);
  await settled(page);
  // The proxy went on with the two that it had paid for.
  expect(await site.calls("standings")).toHaveLength(6);
});

test("names stay text in the page and the CSV, and tables sort and search", async ({ page }) => {
  await open(page, "/player/90000067?tab=opponents");
  await expect(rows(page, "Games")).toContainText(["<b>Bold</b> <img src=x>"]);
  await expect(page.locator("main img, main b, main i")).toHaveCount(0);
  const csv = await downloaded(page, "Download games as CSV");
  expect(csv).toContain(`"'=1+1 Formula"`);
  expect(csv).toContain(`"'=SUM(1,2) <i>""Quotes""</i>; Open"`);
  await page.getByLabel("Sort by").last().selectOption("Opponent ↑");
  await page.reload();
  await expect(rows(page, "Games")).toContainText(["Bold", "Formula", "Dee"]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await button(page.getByRole("table", { name: "Games", exact: true }), "Opponent").click();
  await expect(rows(page, "Games")).toContainText(["Dee", "Formula", "Bold"]);
  await page.getByLabel("Search games").fill("formula");
  await expect(rows(page, "Games")).toHaveCount(1);
});

// Who they have both met in three months depends on the day.
test.describe("on a fixed day", () => {
  test.use({ standinFlags: "--today=2026-12-25" });

  test("Compare opens from a player's page, and fetches only sections with a shared opponent", async ({ page, site }) => {
    await page.clock.setFixedTime("2026-12-25T18:00:00Z");
    await open(page, "/compare/90000063/90000001?ratings=all&months=3");
    type Game = { event: { id: string; endDate: string }; section: { number: number }; opponent: { id: string }; ratingSystem: string };
    const since = "2026-09-25";
    const fetched = (await site.calls("standings")).map(({ path }) => /(\d{12})\/sections\/(\d+)/.exec(path)!.slice(1).join("/"));
    const recent = async (id: string) => {
      const { items } = (await (await fetch(`${site.standinUrl}/api/v1/members/${id}/games?Size=100`)).json()) as { items: Game[] };
      return items.filter((game) => game.event.endDate >= since && game.ratingSystem !== "B");
    };
    const [first, second] = [await recent("90000063"), await recent("90000001")];
    const shared = new Set(first.map((game) => game.opponent.id).filter((id) => second.some((game) => game.opponent.id === id)));
    const againstThem = [...first, ...second].filter((game) => shared.has(game.opponent.id));
    const needed = againstThem.map((game) => `${game.event.id}/${game.section.number}`);
    expect(shared.size).toBeGreaterThan(0);
    await expectFigure(page, "shared-opponents", shared.size);
    expect(new Set(fetched)).toEqual(new Set(needed));
    expect(fetched.length).toBeLessThanOrEqual(new Set(needed).size + 1); // One section has two pages.

    await open(page, "/player/90000064");
    await page.getByRole("main").getByRole("link", { name: "Compare", exact: true }).click();
    await search(page, "90000065", "Second player’s name or ID");
    await expect(page).toHaveURL(/compare\/90000064\/90000065$/);
    await expect(page.getByText("too few games against the same opponents")).toBeVisible();
  });
});

test("no shared opponents, an unrated player and the same player twice", async ({ page }) => {
  await open(page, "/compare/90000001/90000062");
  await expect(page.getByText("They have no opponent in common")).toBeVisible();
  await expect(rows(page, "Ratings side by side").first()).toContainText("Unrated");
  await open(page, "/compare/90000001/90000001");
  await expect(page.getByText("the same player twice")).toBeVisible();
});

test("a verdict waits for the games but not for ratings, and one Retry mends both players", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  const standings = await hold(page, /standings/);
  await site.fault({ kind: "status", status: 500, path: "/games" });
  await open(page, "/compare/90000064/90000065");
  await expect(button(page, "Retry")).toHaveCount(1);
  await expect(figure(page, "shared-opponents")).toHaveCount(0);
  await expect(page.getByText(/no opponent in common|have not met/)).toHaveCount(0);
  await site.heal();
  await button(page, "Retry").first().click();
  await expect(page.getByText("too few games against the same opponents")).toBeVisible();
  await expect(button(page, "Retry")).toHaveCount(0);
  standings();
});

test.describe("on a phone", () => {
  test.use({ standinFlags: "--today=2026-12-25" });

  for (const address of ["/player/90000002?tab=opponents", "/compare/90000003/90000004", "/event/202612190653/1", "/top/RegularOverall"]) {
    test(`no table of ${address} has a column off a phone's screen`, async ({ page }) => {
      await page.setViewportSize({ width: 375, height: 667 });
      await open(page, address);
      const tables = await page.locator("#page .scroll").evaluateAll((all) =>
        all.map((one) => ({ name: one.ariaLabel, hiddenWidth: one.scrollWidth - one.clientWidth })));
      expect(tables.length).toBeGreaterThan(0);
      expect(tables.filter((table) => table.hiddenWidth > 0)).toEqual([]);
    });
  }
});
