// How long the main thread is kept from answering a tap.
import type { Page } from "@playwright/test";
import { settled } from "../support/test.ts";

export async function watchTasks(page: Page): Promise<void> {
  await page.addInitScript(() => {
    new PerformanceObserver((tasks) => {
      const { dataset } = document.documentElement;
      dataset.longest = String(Math.max(Number(dataset.longest ?? 0), ...tasks.getEntries().map((task) => task.duration)));
    }).observe({ type: "longtask" });
  });
}

/** The longest main-thread task from the start of `work` until the page has settled. The browser reports none under 50 ms. */
export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate(() => void (document.documentElement.dataset.longest = "0"));
  await work();
  await settled(page);
  // Waiting inside the page lets a task that is still running end, and be reported.
  await page.evaluate(async () => {
    for (let pause = 0; pause < 3; pause++) await new Promise((resolve) => setTimeout(resolve, 100));
  });
  return Number(await page.locator("html").getAttribute("data-longest"));
}
