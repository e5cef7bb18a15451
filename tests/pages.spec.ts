import type { Locator } from "@playwright/test";
import { button, expect, expectAccessible, open, settled, tablesWithHiddenColumns, test } from "./support/test.ts";
import { pages } from "./support/pages.ts";

for (const [address, title] of pages) {
  test(`${address} is titled, fits 320 px and paper, and is accessible in light and dark`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, address);
    await expect(page).toHaveTitle(new RegExp(`^${title}`));
    // A fold's content is built when it opens, and may hold more folds.
    for (let depth = 0; depth < 2; depth++) {
      await page.locator("details:not([open]) > summary").evaluateAll((all) => all.forEach((one) => (one as HTMLElement).click()));
      await settled(page);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    await expectAccessible(page);
    await page.setViewportSize({ width: 375, height: 740 });
    expect(await tablesWithHiddenColumns(page)).toEqual([]);
    await page.setViewportSize({ width: 720, height: 960 });
    await page.emulateMedia({ media: "print" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(720);
    // The fixture checks this last view.
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.emulateMedia({ media: "screen", colorScheme: "dark" });
  });
}

test("the bottom bar leads to each job, and each job to its pages", async ({ page }) => {
  await open(page, "/help");
  const reached = new Set<string>();
  const follow = async (link: Locator): Promise<void> => {
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
    await expect(page.locator("h1")).not.toHaveText("Page not found");
    await expect(page.locator("main")).toBeFocused();
    await settled(page);
    reached.add(await page.locator("h1").innerText());
  };
  // These two list their pages in place of a row of them.
  const listed: Record<string, RegExp> = { Home: /^Compare Players/, Tools: /^Elo Calculator/ };
  for (const job of ["Home", "Events", "Games", "Tools"]) {
    await follow(page.locator(".jobs").getByRole("link", { name: job }));
    if (job in listed) {
      await page.getByRole("link", { name: listed[job] }).click();
      await expect(page.locator(".siblings")).toBeVisible();
    }
    for (const link of await page.locator(".siblings a").all()) await follow(link);
  }
  const seed = ["Individual Stats", "Compare Players", "Tournament Predictor", "Find Tournaments", "US Chess Rating Estimator"];
  expect([...reached]).toEqual(expect.arrayContaining([...seed, "FIDE Rating Estimator", "Chess.com Analysis", "Lichess Analysis"]));
});

test("there is something to see while the app loads", async ({ page }) => {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("/us-chess", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("status")).toContainText("Loading");
  release();
  await expect(page.locator("h1")).toHaveText("US Chess Rating Estimator");
});

test.describe("the demo", () => {
  test.use({ proxyFlags: "--demo" });
  test("says that it is fictional", async ({ page }) => {
    await open(page, "/");
    await expect(page.getByText("every player, event and game here is fictional")).toBeVisible();
  });
});

test("a part of the app that does not load says so, and Retry gets it", async ({ page, allowFailedRequests }) => {
  allowFailedRequests();
  await open(page, "/");
  await page.route("**/split_elo*", (route) => route.abort(), { times: 2 });
  await page.getByRole("link", { name: /^Elo Calculator/ }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await button(page, "Retry").click();
  await expect(page.locator("h1")).toHaveText("Elo Calculator");
});

test("each question in the help opens its note", async ({ page }) => {
  await open(page, "/help");
  const links = await page.locator("a[href*='#note=']").evaluateAll((all) => all.map((link) => link.getAttribute("href")!));
  expect(links.length).toBeGreaterThan(5);
  for (const href of links) {
    await page.locator(`a[href="${href}"]`).click();
    await settled(page);
    await expect(page.locator("details[open] > summary:focus")).toHaveText(decodeURIComponent(href.split("#note=")[1]));
    await expect(page.locator("summary:focus")).toBeInViewport();
    await page.goBack();
  }
});
