import {
  HOME_SEARCH, button, enterGame, expect, expectAccessible, expectFigure, expectProblem, figure, open, rows, search, settled, test,
} from "./support/test.ts";

test.describe("the recorded career", () => {
  test.use({ recorded: true });

  test("is looked up, carried to the estimator, and survives a reload", async ({ page, allowFailedRequests }) => {
    // Most of this career's standings were not recorded.
    allowFailedRequests();
    await page.clock.setFixedTime(new Date("2026-06-02T18:00:00Z"));
    await open(page, "/");
    await search(page, "12345678", HOME_SEARCH);
    await expect(figure(page, "official-rating")).toHaveText("1545");
    await expect(figure(page, "live-rating")).toHaveText("1571");
    await page.getByText("Every rating, the floor and membership").click();
    for (const text of ["Events use 1545 in June, and 1571 in July, most likely.", "Jun 17, 2026", "11,719", "Jul 31, 2028"]) {
      await expect(page.locator("main")).toContainText(text);
    }
    await expect(rows(page, "Every rating")).toHaveText([/Established.*1545.*1571.*1300/, /Quick.*9 games to go/, /Online Regular/]);

    await page.getByRole("link", { name: "Estimate the next rating" }).click();
    await expect(page.getByLabel("Your rating")).toHaveValue("1570.72");
    await enterGame(page, 1, "1570.72", "Win");
    await enterGame(page, 2, "1570.72", "Draw");
    // N* = 50 / sqrt(0.662 + 0.00000739 × 998.28²) = 17.648, so K = 800 / 19.648 = 40.716.
    await expectFigure(page, "new-rating", 1570.72 + 40.716 * 0.5);
    await page.reload();
    await expectFigure(page, "new-rating", 1591.078);
    await expect(page.getByText("Morgan Quill’s live Regular rating")).toBeVisible();
    await page.goBack();
    await expect(page.locator("h1")).toHaveText("Morgan Quill");
  });
});

test("a child with only losses is estimated by the all-losses rule, and the way there waits for their games", async ({ page }) => {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/members/90000900/games?*", (route) => held.then(() => route.continue()));
  await page.goto("/player/90000900");
  const estimate = page.getByRole("link", { name: "Estimate the next rating" });
  await expect(figure(page, "live-rating")).toHaveText("400");
  await expect(estimate).toBeHidden();
  release();
  await estimate.click();
  for (const [index, rating] of ["450", "700", "620", "380"].entries()) await enterGame(page, index + 1, rating, "Loss");
  // As a mix of results, these games would give 281.
  await expect(figure(page, "new-rating")).toHaveText("101");
});

test("the estimator is told when an event on the record could not be read", async ({ page }) => {
  await page.route("**/members/90000900/sections?*", async (route) => {
    const list = (await (await route.fetch()).json()) as { items: object[] };
    await route.fulfill({ json: { ...list, items: [{}, ...list.items] } });
  });
  await open(page, "/player/90000900");
  await expect(page.getByText("1 of the events came in a form that can’t be read")).toBeVisible();
  await page.getByRole("link", { name: "Estimate the next rating" }).click();
  await expect(page.getByLabel("Your rating")).toHaveValue("400");
  await expect(page.getByText("It may be old")).toBeVisible();
});

test("forgetting asks first, and says what will go", async ({ page }) => {
  const saved = JSON.stringify({ version: 1, me: { id: "90000001", name: "Maya Okafor" }, rosters: [["Tuesday class", "90000002"]] });
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  await open(page, "/");
  await page.evaluate((text) => localStorage.setItem("chess-stats", text), saved);
  await open(page, "/");
  const before = await stored();
  expect(JSON.stringify(before)).toContain("Tuesday class");
  const forget = button(page, "Forget everything on this device");
  await forget.click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Tuesday class/, /Maya Okafor/, /copies of players’ records/]);
  await expectAccessible(page);
  await button(page, "Keep them").click();
  await expect(forget).toBeFocused();
  expect(await stored()).toEqual(before);
  await forget.click();
  await button(page, "Forget them").click();
  await expect(page.getByRole("link", { name: "Tuesday class" })).toHaveCount(0);
  await expect(page.locator("main")).toBeFocused();
  expect(await stored()).toEqual({});
});

test("namesakes are told apart, and Back returns to them", async ({ page, site }) => {
  await open(page, "/");
  await page.getByLabel(HOME_SEARCH).pressSequentially("RIVERA, sam");
  expect(await site.calls()).toEqual([]);
  await button(page, "Search").click();
  await expect(button(page, /Sam Rivera TX · ID 90000003 \d+/)).toBeVisible();
  await button(page, /Sam Rivera OK · ID 90000004 \d+/).click();
  await expect(page).toHaveURL(/player\/90000004\?tab=events$/);
  await page.goBack();
  await expect(button(page, /Sam Rivera/)).toHaveCount(2);
  await page.getByLabel("State").selectOption("OK");
  await button(page, "Search").click();
  await expect(button(page, /Sam Rivera/)).toHaveCount(1);
  await search(page, "Núñez, José", HOME_SEARCH);
  await expect(page.getByText("No member has that name")).toBeVisible();
  await page.getByLabel("State").selectOption("");
  await button(page, "Search").click();
  await expect(button(page, /Jose Luis Nunez/)).toBeVisible();
});

test("a wrong ID says what is wrong with it", async ({ page, allowFailedRequests }) => {
  allowFailedRequests();
  await open(page, "/player");
  await search(page, "1234567");
  await expectProblem(page.getByLabel("Name or US Chess ID"), /8 digits; this one has 7/);
  await search(page, "11111111");
  await expect(page.getByText("US Chess has no member with the ID 11111111")).toBeVisible();
  await open(page, "/player/12%zz");
  await expect(page.getByText("digits only")).toBeVisible();
});

test("an outage is explained, and Retry recovers", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await site.fault({ kind: "status", status: 503 });
  await open(page, "/player/90000001");
  await expect(page.getByText("US Chess is down or cannot be reached.")).toBeVisible();
  await site.heal();
  await button(page, "Retry").click();
  await expect(figure(page, "live-rating")).toBeVisible();
});

test("with the budget spent, the page says why it waits and then goes on", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await site.fault({ kind: "limited", seconds: 7, times: 1 });
  await page.goto("/player/90000001");
  await expect(page.getByText("only so many look-ups a minute")).toBeVisible();
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await expect(figure(page, "live-rating")).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText("only so many look-ups a minute")).toBeHidden();
});

test("a saved copy is marked as one", async ({ page }) => {
  await page.route("**/members/90000001", async (route) => {
    await route.fulfill({ json: await (await route.fetch()).json(), headers: { "x-stale-seconds": "10800" } });
  });
  await open(page, "/player/90000001");
  await expect(page.getByText("a copy saved 3 hours ago")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Retry").click();
  await settled(page);
  await expect(page.getByText("a copy saved")).toHaveCount(0);
});

test("a page that is told to wait many times still goes on by itself", async ({ page, allowFailedRequests }) => {
  allowFailedRequests();
  const busy = { status: 503, headers: { "retry-after": "1" }, json: { error: { code: "busy", message: "Used up." } } };
  await page.route("**/members/90000062", (route) => route.fulfill(busy), { times: 8 });
  await open(page, "/player/90000062");
  await expect(button(page, "Retry")).toHaveCount(0);
  await expect(page.locator("h1")).not.toHaveText("Individual Stats");
});

test("ten cards need no wait while 60 IDs load from the same address", async ({ context, page, site, allowFailedRequests }) => {
  allowFailedRequests();
  const ids = Array.from({ length: 60 }, (_, n) => 90000070 + n);
  await page.goto(`/predict?rounds=5&players=${ids.join(",")}`);
  await expect(page.getByText("You have a place in line")).toBeVisible({ timeout: 30_000 });
  const tab = await context.newPage();
  const turnedAway: string[] = [];
  tab.on("response", (reply) => reply.status() === 503 && !reply.url().includes("lane=background") && turnedAway.push(reply.url()));
  for (let id = 90000001; id <= 90000010; id++) {
    await tab.goto(`/player/${id}`);
    await expect(figure(tab, "live-rating")).toBeVisible();
  }
  expect([turnedAway, (await site.calls()).filter((call) => call.status === 429)]).toEqual([[], []]);
  await page.close();
});
