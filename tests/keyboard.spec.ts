import { pages } from "./support/pages.ts";
import { expect, expectAccessible, expectFigure, open, test } from "./support/test.ts";

test.use({ viewport: { width: 1280, height: 800 }, proxyFlags: "--rate-limit=1000", standinFlags: "--limit=1000" });

test("Tab reaches every control of every page, and each shows its focus", async ({ page }) => {
  test.slow();
  for (const [address] of pages) {
    await open(page, address);
    const count = await page.evaluate(() => {
      const controls = [...document.querySelectorAll<HTMLElement>("a[href], button, input, select, textarea, summary, [tabindex='0']")];
      controls.filter((control) => control.checkVisibility() && !control.matches(":disabled")).forEach((control) => (control.dataset.unreached = ""));
      addEventListener("focusin", ({ target }) => {
        const control = target as HTMLElement;
        if (getComputedStyle(control).outlineStyle !== "none") delete control.dataset.unreached;
      });
      // A date field takes a stop for each of its parts.
      return document.querySelectorAll("[data-unreached]").length + 3 * document.querySelectorAll("[type=date]").length;
    });
    expect(count).toBeGreaterThan(10);
    for (let step = 0; step < count + 2; step++) await page.keyboard.press("Tab");
    expect(await page.locator("[data-unreached]").evaluateAll((all) => all.map((one) => one.outerHTML)), address).toEqual([]);
  }
});

for (const width of [320, 1280]) {
  test(`the skip button covers no link at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(page, "/help");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("button", { name: "Skip to the page" })).toBeFocused();
    await expectAccessible(page);
  });
}

test("an estimate takes no pointer", async ({ page }) => {
  await open(page, "/us-chess");
  const tabTo = async (name: string) => {
    const focused = () => page.evaluate(() => ((element: HTMLInputElement) => element.ariaLabel ?? (element.labels?.[0] ?? element).textContent)(document.activeElement as HTMLInputElement));
    for (let step = 0; step < 20 && (await focused()) !== name; step++) await page.keyboard.press("Tab");
  };
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator("main")).toBeFocused();
  await tabTo("Your rating");
  await page.keyboard.type("1300");
  for (const [index, [rating, result]] of [["1250", "Win"], ["1400", "Win"], ["1500", "Draw"], ["1550", "Win"]].entries()) {
    await tabTo(`Round ${index + 1} opponent’s rating`);
    await page.keyboard.type(rating);
    await tabTo(result);
    await page.keyboard.press("Space");
  }
  await expectFigure(page, "new-rating", 1468.805);
});

test("a chart is read with the arrow keys, and a dialog gives the focus back", async ({ page }) => {
  await open(page, "/lichess/theobrandt");
  await page.getByRole("img", { name: "Rating by day" }).focus();
  const last = await page.locator("figcaption strong").locator("..").textContent();
  await page.keyboard.press("Home");
  await expect(page.locator("figcaption")).not.toHaveText(last!);
  await open(page, "/");
  const row = page.getByRole("button", { name: "Forget everything on this device", exact: true });
  await row.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(row).toBeFocused();
});
