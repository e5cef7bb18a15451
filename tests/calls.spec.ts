// What each page spends of US Chess's allowance, and what it says when one of those calls fails.
import type { Page } from "@playwright/test";
import type { Site } from "./support/site.ts";
import { HOME_SEARCH, button, expect, expectFigure, figure, items, open, openTab, search, settled, test } from "./support/test.ts";

const TODAY = "2026-12-25T18:00:00Z";
const NEXT_WEEK = "2026-12-31T18:00:00Z";
const outage = { status: 502, json: { error: { code: "unavailable", message: "The service is down." } } };

test.use({ standinFlags: "--today=2026-12-25 --limit=1000", proxyFlags: "--rate-limit=1000" });
test.beforeEach(({ page }) => page.clock.setFixedTime(TODAY));

/** The page's own requests from now on, as the browser's cache and the proxy's would hide some. */
function watch(page: Page): string[] {
  const asked: string[] = [];
  page.on("request", (request) => {
    const path = request.url().split("/api/us-chess/")[1];
    // These lists are the same for every visitor.
    if (path && !/max-ranks|rank-lookup/.test(path)) asked.push(path.replace(/.lane=background|&$/g, ""));
  });
  return asked;
}

async function list<T>(site: Site, path: string): Promise<{ items: T[]; hasNextPage: boolean }> {
  return (await fetch(`${site.standinUrl}/api/v1/${path}`)).json();
}

/** Two club members with over 100 games, and no more than 200. */
async function ordinaryPlayers(site: Site): Promise<string[]> {
  const found: string[] = [];
  for (let id = 90000006; found.length < 2; id++) {
    const second = await list(site, `members/${id}/games?Offset=100&Size=100`);
    if (second.items.length > 0 && !second.hasNextPage) found.push(String(id));
  }
  return found;
}

test("a player with up to 200 games costs five calls, and next week two", { tag: "@quick" }, async ({ page, site }) => {
  const [[id], asked] = [await ordinaryPlayers(site), watch(page)];
  await open(page, `/player/${id}`);
  await expect(page.getByText(/^Events use \d+ in December, and \d+ in January\.$/)).toBeVisible();
  const games = await figure(page, "games").textContent();
  await openTab(page, "Results");
  expect(asked).toHaveLength(5);

  asked.length = 0;
  await page.clock.setFixedTime("2027-01-02T18:00:00Z");
  await open(page, `/player/${id}`);
  await expect(figure(page, "games")).toHaveText(games!);
  expect(asked).toEqual([`members/${id}`, `members/${id}/sections?OnOrAfterDate=2026-09-01&Offset=0&Size=100`]);
});

test("a search's result is the card, and a long career loads only the period shown", async ({ page }) => {
  const asked = watch(page);
  await open(page, "/");
  await search(page, "maya okafor", HOME_SEARCH);
  await button(page, /^Maya Okafor/).click();
  await expectFigure(page, "live-rating", 1873.62);
  await settled(page);
  expect(asked).toHaveLength(5);
  expect(asked).not.toContain("members/90000001");

  asked.length = 0;
  await open(page, "/player/90000063?tab=results&months=3");
  await expect(figure(page, "games")).toBeVisible();
  expect(asked).toHaveLength(4);
});

test("comparing two such players costs eight calls and ten crosstables, and next week four", async ({ page, site }) => {
  const [ids, asked] = [await ordinaryPlayers(site), watch(page)];
  await open(page, `/compare/${ids.join("/")}`);
  const text = await page.locator("#page").innerText();
  expect(text).toMatch(/In \d+ of the \d+ shared games, .* The other games could change that\./);
  const crosstables = asked.filter((path) => path.includes("standings")).map((path) => path.split("?")[0]);
  expect([asked.length - crosstables.length, new Set(crosstables).size]).toEqual([8, 10]);

  asked.length = 0;
  await page.clock.setFixedTime(NEXT_WEEK);
  await page.reload();
  await settled(page);
  expect(await page.locator("#page").innerText()).toBe(text);
  expect(asked).toHaveLength(4);
});

interface Section {
  event: { id: string };
  ratingRecords: { preRating: number; preRatingDecimal: number; postRating: number; postRatingDecimal: number }[];
}

/** From now on, Maya's list of sections is what `change` makes of it. */
async function editSections(page: Page, change: (sections: Section[]) => Section[]): Promise<void> {
  await page.unrouteAll();
  await page.route("**/members/90000001/sections?*", async (route) => {
    const answer = await (await route.fetch()).json();
    await route.fulfill({ json: { ...answer, items: change(answer.items) } });
  });
}

test("a followed player costs two calls, is drawn from the last visit, and has their news", async ({ page }) => {
  await open(page, "/help");
  await page.evaluate(() => localStorage.setItem("chess-stats", '{"version":1,"me":{"id":"90000001","name":"Maya Okafor"}}'));
  const asked = watch(page);
  await editSections(page, (sections) => sections.slice(1));
  await open(page, "/");
  await expect(figure(page, "live-rating")).toHaveText("1837");
  expect(asked).toHaveLength(2);

  await page.clock.setFixedTime(NEXT_WEEK);
  await page.unrouteAll();
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/api/us-chess/**", (route) => held.then(() => route.continue()));
  await page.reload();
  await expect(items(page, "My players")).toContainText(/1837.*as of 6 days ago/);
  release();
  await expect(items(page, "My players")).toContainText(/1874 \+37.*Winter Open \(Dec 19\) was rated. Maya Okafor got 1874/);
  await expect(page.getByText("as of")).toHaveCount(0);
  expect(asked).toHaveLength(4);
  await page.getByRole("link", { name: "Why" }).click();
  await expect(page.getByLabel("Player", { exact: true })).toHaveValue("90000001");
});

test("a rerate has the list, the games and the crosstables read afresh", async ({ page }) => {
  await open(page, "/player/90000001?tab=opponents&months=3");
  await button(page, "Follow").click();
  await editSections(page, (sections) => {
    for (const record of sections.flatMap((section) => section.ratingRecords)) {
      for (const field of ["preRating", "preRatingDecimal", "postRating", "postRatingDecimal"] as const) record[field] += 3;
    }
    return sections;
  });
  await page.clock.setFixedTime("2026-12-25T22:00:00Z");
  const asked = watch(page);
  await page.reload();
  await settled(page);
  await expectFigure(page, "live-rating", 1876.62);
  const fresh = asked.filter((path) => path.endsWith("fresh=1")).map((path) => /(\w+)\?/.exec(path)![1]);
  expect(new Set(fresh)).toEqual(new Set(["sections", "games", "standings"]));
  await open(page, "/");
  await expect(page.getByText(/rerated Maya Okafor’s events.* is now 1877, not 1874/)).toBeVisible();
});

function keptItems(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await answer(indexedDB.open("chess-stats"));
    const count = (store: string) => answer(database.transaction(store).objectStore(store).count());
    return (await count("careers")) + (await count("crosstables"));
  });
}

test("the copies are bounded, damage costs only a call, and Forget clears them", async ({ page }) => {
  await open(page, "/player/90000064?tab=opponents");
  await page.evaluate(async () => {
    const request = indexedDB.open("chess-stats");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const store = request.result.transaction("careers", "readwrite").objectStore("careers");
    for (let item = 0; item < 1200; item++) store.put({ written: item }, `old/${item}`);
    store.put({ written: Date.now(), bytes: new Uint8Array([1, 255, 255]) }, "sections/90000064");
    store.put(7, "games/90000064");
    await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
  });
  await open(page, "/player/90000064");
  await expectFigure(page, "games", 3);
  await expect.poll(() => keptItems(page)).toBe(1000 + 1);
  await open(page, "/");
  await button(page, "Forget everything on this device").click();
  await button(page, "Forget them").click();
  await expect.poll(() => keptItems(page)).toBe(0);

  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { get: () => JSON.parse("blocked") }));
  await open(page, "/player/90000064");
  await expectFigure(page, "games", 3);
});

/** The figures and verdicts on the page. A performance is left out, since it says which games it rests on. */
function claims(page: Page): Promise<string[]> {
  const all = page.locator("[data-figure]:not([data-figure=performance]), .verdict .sentence, .rating .headline .hint:not(:empty)");
  return all.evaluateAll((found) =>
    found.map((one) => `${one.getAttribute("data-figure")} ${one.getAttribute("value") ?? one.textContent}`));
}

const FOLLOWING = '{"version":1,"me":{"id":"90000002","name":"Theo Brandt"}}';

for (const address of [
  "/",
  "/player/90000001",
  "/player/90000001?tab=titles",
  "/player/90000001?tab=prepare",
  "/compare/90000001/90000002?months=3",
  "/roster?ids=90000001,90000002",
  "/event/202612190653/1",
  "/club/A9000001",
  "/top/RegularOverall",
]) {
  test(`with any one call failing, ${address} claims nothing new, and one Retry mends it`, async ({ browser, site }) => {
    test.slow();
    const visit = async (failing?: string): Promise<{ page: Page; asked: Set<string> }> => {
      const origins = [{ origin: site.url, localStorage: [{ name: "chess-stats", value: FOLLOWING }] }];
      const page = await (await browser.newContext({ storageState: { cookies: [], origins }, serviceWorkers: "block" })).newPage();
      const asked = new Set<string>();
      await page.clock.setFixedTime(TODAY);
      page.on("request", (request) => request.url().includes("/api/us-chess/") && asked.add(request.url()));
      await page.route((url) => url.href === failing, (route) => route.fulfill(outage), { times: 1 });
      await open(page, site.url + address);
      return { page, asked };
    };
    const healthy = await visit();
    const [text, truths] = [await healthy.page.locator("#page").innerText(), await claims(healthy.page)];
    const calls = [...healthy.asked];
    const firstCrosstable = calls.find((url) => url.includes("standings"));
    expect(calls.length).toBeGreaterThan(1);
    for (const failing of calls.filter((url) => !url.includes("standings") || url === firstCrosstable)) {
      const { page } = await visit(failing);
      expect(truths, failing).toEqual(expect.arrayContaining(await claims(page)));
      await button(page, "Retry").first().click();
      await settled(page);
      await expect(page.locator("#page"), failing).toHaveText(text, { useInnerText: true });
      await page.context().close();
    }
    await healthy.page.context().close();
  });
}
