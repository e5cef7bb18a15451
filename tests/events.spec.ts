import { button, downloaded, expect, expectFigure, items, open, rows, search, settled, test } from "./support/test.ts";

/** The proxy's answer when US Chess is down. */
const outage = { status: 502, json: { error: { code: "unavailable", message: "The service is down." } } };

test("upcoming events are in date order, once each, and go to a calendar as text", async ({ page, site }) => {
  await open(page, "/events");
  const whens = await page.locator(".upcoming p > strong").allTextContents();
  expect(whens.pop()).toBe("A running series");
  const firstDays = whens.map((when) => when.split(" to ")[0]);
  const days = firstDays.map((day) => Date.parse(day.includes(",") ? day : `${day}, ${new Date().getFullYear()}`));
  expect(days).toEqual(days.toSorted((a, b) => a - b));
  expect(days[0]).toBeGreaterThan(Date.now() - 3 * 86_400_000);
  const links = await page.locator(".upcoming a").evaluateAll((all) => all.map((one) => one.getAttribute("href")));
  expect(new Set(links).size).toBe(links.length);
  expect(await site.calls()).toHaveLength(2);

  await page.getByLabel("Keyword").fill("rooks");
  await button(page, "Search").click();
  await expect(page.locator(".upcoming h3")).toHaveText(['=Rooks, <b>Pawns</b>; "Kings"']);
  expect(await downloaded(page, /Add to calendar/)).toContain('SUMMARY:=Rooks\\, <b>Pawns</b>\\; "Kings"\r\n');
  await page.getByLabel("Near city or ZIP").fill("78701");
  await button(page, "Search").click();
  await expect(page.getByText("0 events found")).toBeVisible();
});

test("a changed layout is not shown as no events", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await site.fault({ kind: "html" });
  await open(page, "/events");
  await expect(page.getByText("has changed its layout")).toBeVisible();
  await expect(page.getByText("events found")).toHaveCount(0);
});

test("past events are paged, and a section of 130 loads whole in four calls", async ({ page, site }) => {
  await open(page, "/events?view=past");
  const first = await items(page, "Rated events").first().textContent();
  await button(page, "Older").click();
  await expect(page.getByText("Page 2")).toBeVisible();
  await expect(items(page, "Rated events").first()).not.toHaveText(first!);
  await page.getByLabel("Event name").fill("tri-state");
  await button(page, "Search").click();
  await page.getByRole("link", { name: "Tri-State Open" }).click();
  await expect(rows(page, "Crosstable")).toHaveCount(130);
  await settled(page);
  expect(await site.calls("rated-events/")).toHaveLength(4);
  await page.getByLabel("Player", { exact: true }).selectOption("90000001");
  await page.getByText("on tiebreaks: the arithmetic").click();
  await expect(page.getByText(/Opponents’ scores, less.*( \+ [\d.]+){5} − [\d.]+/)).toBeVisible();
  await page.getByText("Order on tiebreaks").click();
  await expect(rows(page, "Tiebreaks")).toHaveCount(10);
  await page.pdf();
  await expect(rows(page, "Tiebreaks")).toHaveCount(130);
});

test("a player's events", async ({ page }) => {
  await open(page, "/events?view=player");
  await search(page, "okafor");
  await button(page, /Maya Okafor/).click();
  await expect(items(page, "Rated events")).toHaveCount(25);
  await items(page, "Rated events").first().getByRole("link").click();
  await expect(page.getByLabel("Player", { exact: true })).toHaveValue("90000001");
  await page.getByRole("link", { name: "Reserve" }).click();
  await expect(rows(page, "Crosstable").first()).toContainText(/W\d+/);
});

test("a page number stays with its tab, and a distance or a series says what it lacks", async ({ page }) => {
  await open(page, "/events?view=past&page=2&member=90000061");
  await button(page, "By player").click();
  await expect(items(page, "Rated events")).toHaveCount(1);
  const series = [{ name: "Thursdays", url: "https://example.org/1", start: "2099-01-07", end: "2099-01-28" }];
  await page.route("**/api/upcoming?*", (route) => route.fulfill({ json: { items: series, hasNextPage: false } }));
  await open(page, "/events?miles=25");
  await expect(page.getByText("A distance needs a city or ZIP")).toBeVisible();
  await downloaded(page, /Add to calendar/);
  await expect(page.getByText("only its first was saved")).toBeVisible();
});

test("a long listing pauses after eight pages, and goes on from the page that failed", async ({ page, allowFailedRequests }) => {
  allowFailedRequests();
  const asked: number[] = [];
  await page.route("**/api/upcoming?*", (route) => {
    const number = Number(new URL(route.request().url()).searchParams.get("page"));
    asked.push(number);
    if (asked.length === 10) return route.fulfill(outage);
    const items = [{ name: `Open ${number}`, url: `https://example.org/${number}`, start: "2099-01-01" }];
    return route.fulfill({ json: { items, hasNextPage: number < 10 } });
  });
  await open(page, "/events");
  await expect(page.getByText("8 events so far. The listing goes on")).toBeVisible();
  await button(page, "Load more").click();
  await expect(page.getByText("9 events so far.")).toBeVisible();
  await button(page, "Retry").click();
  await expect(page.getByText("11 events found")).toBeVisible();
  expect(asked).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 10]);
});

test("a page of finished series, which comes empty, does not end the listing", async ({ page }) => {
  await page.route("**/api/upcoming?*", (route) => {
    const isFirst = new URL(route.request().url()).searchParams.get("page") !== "1";
    const items = isFirst ? [] : [{ name: "Open", url: "https://example.org/1", start: "2099-01-01" }];
    return route.fulfill({ json: { items, hasNextPage: isFirst } });
  });
  await open(page, "/events");
  await expect(page.getByText("1 event found")).toBeVisible();
});

test.describe("the Winter Open", () => {
  test.use({ standinFlags: "--today=2026-12-25" });

  test("a section that does not exist offers no Retry", async ({ page, allowFailedRequests }) => {
    allowFailedRequests();
    await open(page, "/event/202612190653/9");
    await expect(page.getByText("no standings for section 9")).toBeVisible();
    await expect(button(page, "Retry")).toBeHidden();
  });

  test("a section opens on its player, game by game, and the estimator gives the same number", async ({ page }) => {
    await open(page, "/event/202612190653/1?player=90000001");
    await expect(items(page, "Game by game").first()).toBeInViewport();
    const points = await items(page, "Game by game").locator("strong.up, strong.down").allTextContents();
    // Released figures: 1837 before, and 1873.62 after.
    expect(points.reduce((sum, text) => sum + Number(text.replace("−", "-")), 1837)).toBeCloseTo(1873.62, -0.2);
    await page.getByRole("link", { name: "Open this event in the estimator" }).click();
    await expectFigure(page, "new-rating", 1873.62, 1);
  });

  test("a section is shown without its event and its details, and one Retry gets both", async ({ page, allowFailedRequests }) => {
    allowFailedRequests();
    await page.route(/rated-events\/\d+(\/sections\/1)?$/, (route) => route.fulfill(outage), { times: 2 });
    await open(page, "/event/202612190653/1");
    await expect(rows(page, "Crosstable").first()).toBeVisible();
    await expect(page.getByText("The section’s details did not load")).toBeVisible();
    await expect(page.getByText("The event’s name and its other sections did not load")).toBeVisible();
    await button(page, "Retry").first().click();
    await expect(page.getByRole("link", { name: "Reserve" })).toBeVisible();
    await expect(rows(page, "Crosstable").first()).toBeVisible();
    await expect(button(page, "Retry")).toHaveCount(0);
  });
});
