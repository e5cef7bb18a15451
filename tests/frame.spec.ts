// What every page gets from the frame: tabs, Back, the address, Share and Retry.
import { button, expect, open, openTab, rows, settled, test } from "./support/test.ts";

const example = "/us-chess?rating=1300&games=W1250,W1400,D1500,W1550";

test("a tab is in the address, adds no history, and loads its own code", async ({ page }) => {
  await open(page, example);
  const entries = await page.evaluate(() => history.length);
  await Promise.all([page.waitForRequest(/\.wasm$/), openTab(page, "Norms")]);
  await expect(page).toHaveURL(/&tab=norms$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(rows(page, "Norms at each level").first()).toBeVisible();
});

test("Back, Forward and a reload return to the scroll position, on a page that has to load", async ({ page }) => {
  await open(page, "/player/90000001?months=3");
  const top = () => page.evaluate(() => Math.round(scrollY));
  await page.evaluate(() => scrollTo(0, 1500));
  await page.locator(".jobs").getByRole("link", { name: "Tools" }).click();
  await settled(page);
  expect(await top()).toBe(0);
  await page.evaluate(() => scrollTo(0, 200));
  await page.goBack();
  await expect.poll(top).toBe(1500);
  await settled(page);
  await page.reload();
  await settled(page);
  await expect.poll(top).toBe(1500);
  await page.goForward();
  await expect.poll(top).toBe(200);
});

test("a held key writes the address at a pace that Safari keeps, and a reload loses none of it", async ({ page }) => {
  await open(page, "/us-chess?rating=1500&games=W1400");
  await button(page, "Round 1 options").click();
  const reloaded = page.waitForEvent("load");
  const writes = await page.getByLabel("Opponent’s name").evaluate(async (field: HTMLInputElement) => {
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...given) => (count++, replace(...given));
    for (let length = 1; length <= 250; length++) {
      field.value = "x".repeat(length);
      field.dispatchEvent(new Event("input", { bubbles: true }));
      await Promise.resolve();
    }
    setTimeout(() => location.reload());
    return count;
  });
  expect(writes).toBeLessThan(100);
  await reloaded;
  await expect(page).toHaveURL(/#names=x{250}$/);
  await expect(page.getByText("x".repeat(250))).toBeVisible();
});

test("what is typed while a slow reload is on its way is not lost", async ({ page }) => {
  await open(page, "/us-chess?rating=1500&games=W1400");
  await page.route("**/us-chess?*", async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 1500));
    await route.continue();
  });
  const reloaded = page.waitForEvent("load");
  await page.getByLabel("Your rating").evaluate((field: HTMLInputElement) => {
    location.reload();
    setTimeout(() => {
      field.value = "1620";
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }, 300);
  });
  await reloaded;
  await settled(page);
  await expect(page).toHaveURL(/rating=1620/);
});

test("Share copies the link, or hands it to the phone", async ({ context, page, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, example);
  await button(page, "Share").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(site.url + example);
  await page.evaluate(() => void (navigator.share = async (data) => void (document.body.dataset.shared = data?.url)));
  await button(page, "Share").click();
  await expect(page.locator("body")).toHaveAttribute("data-shared", site.url + example);
});

test("one Retry mends everything that failed", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  for (const path of ["/games", "/max-ranks"]) await site.fault({ kind: "html", path });
  await open(page, "/player/90000001?months=3");
  await expect(button(page, "Retry")).toHaveCount(2);
  await site.heal();
  await button(page, "Retry").first().click();
  await settled(page);
  await expect(button(page, "Retry")).toHaveCount(0);
  await expect(rows(page, "Games").first()).toBeVisible();
});
