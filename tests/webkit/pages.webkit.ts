// The main pages in WebKit, the engine of every browser on an iPhone.
import { expect } from "@playwright/test";
import { createServer } from "node:http";
import { Key } from "selenium-webdriver";
import { close, listen } from "../support/loopback.ts";
import { released } from "../bench/released.ts";
import { test } from "./browser.ts";

test("the browser reaches only the site and the stand-in", async ({ tab, relay }) => {
  let connections = 0;
  const other = createServer((_, reply) => reply.end()).on("connection", () => connections++);
  const { host } = new URL(await listen(other));
  try {
    await tab.driver.get(`http://${host}/`);
    await tab.driver.executeScript((url: string) => void fetch(url).catch(() => {}), `https://${host}/`);
    await expect.poll(() => relay.refused).toEqual(expect.arrayContaining([`http://${host}/`, "https:"]));
    expect(connections).toBe(0);
  } finally {
    await tab.driver.get("about:blank");
    relay.refused.length = 0;
    close(other);
  }
});

test("home opens, and a link and Back work within the app", async ({ tab }) => {
  await tab.open("/");
  await tab.expectNoSidewaysScroll();
  const home = await tab.heading();
  expect(home).not.toBe("");
  const loadedAt = (): Promise<number> => tab.driver.executeScript(() => performance.timeOrigin);
  const first = await loadedAt();

  await tab.tap(await tab.find('main a[href$="us-chess"]'));
  await tab.field("Your rating");
  expect((await tab.address()).pathname).toBe("/us-chess");
  expect(await tab.heading()).not.toBe(home);

  await tab.driver.navigate().back();
  await expect.poll(() => tab.heading()).toBe(home);
  expect((await tab.address()).pathname).toBe("/");
  expect(await loadedAt(), "the page was not loaded again").toBeCloseTo(first, -2);
});

for (const start of ["/us-chess?rating=1300", "/fide?rating=1842", "/elo?rating=1500&k=32", "/lichess/", "/prizes#"]) {
  const { link, figures } = released(start);
  test(`${link.slice(0, 60)} shows its figures`, async ({ tab }) => {
    await tab.open(link);
    await tab.expectFigures(figures);
    await tab.expectNoSidewaysScroll();
  });
}

test("a player shows their ratings, and their record is kept", async ({ tab }) => {
  const { link, figures } = released("/player/90000001");
  await tab.open(link);
  // The other figures depend on today's date, which WebDriver cannot set.
  await tab.expectFigures({ "official-rating": figures["official-rating"], "live-rating": figures["live-rating"] });
  await tab.expectNoSidewaysScroll();
  const kept = await tab.driver.executeAsyncScript((done: (keys: IDBValidKey[]) => void) => {
    const opening = indexedDB.open("chess-stats");
    opening.addEventListener("success", () => {
      const keys = opening.result.transaction("careers").objectStore("careers").getAllKeys();
      keys.addEventListener("success", () => done(keys.result));
    });
  });
  expect(kept).toEqual(["games/90000001", "member/90000001", "sections/90000001"]);
});

test("a forecast runs to its end", async ({ tab }) => {
  const { link, figures } = released("/predict?players=2100");
  await tab.open(link);
  // To within 0.05, which is over four standard errors at this many runs.
  await tab.expectFigures(figures, 1);
  await tab.expectNoSidewaysScroll();
});

test("typed ratings and tapped results give the answer, and survive a reload", async ({ tab }) => {
  const { figures } = released("/us-chess?rating=1500&control=G/15;d3&games=W1600,W1650,L1700&");
  await tab.open("/us-chess?control=G/15;d3&games=W1600,1650,L&date=2026-06-01");
  await (await tab.field("Your rating")).sendKeys("1500");
  await (await tab.field("Round 3 opponent’s rating")).sendKeys("1700");
  await tab.tap(await tab.find('[aria-label="Round 2 result"] [aria-label="Win"]'));
  await tab.expectFigures(figures);
  await tab.reload();
  await tab.expectFigures(figures);
  expect(await (await tab.field("Your rating")).getAttribute("value")).toBe("1500");
  await tab.expectNoSidewaysScroll();
});

// WebKit throws on more than 100 calls of replaceState in 10 seconds.
test("over 100 quick keystrokes lose nothing", async ({ tab }) => {
  const { link, figures } = released("/us-chess?rating=1300");
  await tab.open(link.replace("rating=1300&", ""));
  await (await tab.field("Your rating")).sendKeys(`18${`5${Key.BACK_SPACE}`.repeat(60)}${Key.BACK_SPACE}300`);
  await tab.expectFigures(figures);
  await expect.poll(async () => (await tab.address()).searchParams.get("rating"), { intervals: [250] }).toBe("1300");
  await tab.reload();
  expect(await (await tab.field("Your rating")).getAttribute("value")).toBe("1300");
  await tab.expectFigures(figures);
});

test("a first load downloads each script and wasm file once", async ({ tab, relay }) => {
  const { link, figures } = released("/us-chess?rating=1300");
  relay.uncacheable = true;
  // The service worker would download every file for its own store.
  relay.withheld = /service-worker\.js$/;
  await tab.open(link);
  await tab.expectFigures(figures);
  const files = relay.passed.filter((url) => /\.(wasm|js)$/.test(url)).map((url) => new URL(url).pathname);
  expect(files).not.toEqual([]);
  expect(files.filter((file, index) => files.indexOf(file) !== index), "files downloaded again").toEqual([]);
});
