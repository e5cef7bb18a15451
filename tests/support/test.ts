// Each test gets its own site. It fails on a console error, and on an axe violation in its last view.
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { recordings, Site } from "./site.ts";

interface Fixtures {
  /** Serve the recordings instead of the fictional club. */
  recorded: boolean;
  standinFlags: string;
  proxyFlags: string;
  site: Site;
  /** Call this in a test that makes requests fail: Chromium logs each as a console error. */
  allowFailedRequests: () => void;
}

const words = (flags: string): string[] => flags.split(" ").filter(Boolean);

export const test = base.extend<Fixtures>({
  recorded: [false, { option: true }],
  standinFlags: ["", { option: true }],
  proxyFlags: ["", { option: true }],
  site: async ({ recorded, standinFlags, proxyFlags }, use) => {
    base.skip(recorded && !recordings, "CHESS_STATS_RECORDINGS is not set");
    const source = recorded ? [`--recordings=${recordings}`] : [];
    const site = await Site.start([...source, ...words(standinFlags)], words(proxyFlags));
    await use(site);
    await site.stop();
  },
  baseURL: async ({ site }, use) => use(site.url),
  allowFailedRequests: [
    async ({ context, page }, use) => {
      const errors: string[] = [];
      let allowed = false;
      // Chromium also logs the status of the not-found page itself.
      const notFound = new Set<string>();
      context.on("response", (reply) => reply.request().isNavigationRequest() && reply.status() === 404 && notFound.add(reply.url()));
      context.on("console", (message) => {
        const isNotFoundPage = message.text().includes("status of 404") && notFound.has(message.location().url.split("#")[0]);
        if (message.type() === "error" && !isNotFoundPage) errors.push(message.text());
      });
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use(() => void (allowed = true));
      const failedRequest = /^(Failed to load resource|Access to fetch at|TypeError: Failed to fetch)/;
      expect(errors.filter((text) => !(allowed && failedRequest.test(text)))).toEqual([]);
      if (!page.isClosed() && page.url().startsWith("http")) await expectAccessible(page);
    },
    { auto: true },
  ],
});

export { expect };

export async function expectAccessible(page: Page): Promise<void> {
  // Otherwise axe opens a second page, to join up the results of frames. The site has none.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  axe.options({ preload: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

export async function settled(page: Page): Promise<void> {
  await expect(page.locator("main#main")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
}

export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await settled(page);
}

export function figure(page: Page, name: string): Locator {
  return page.locator(`[data-figure="${name}"]`);
}

export async function values(page: Page, name: string): Promise<number[]> {
  return figure(page, name).evaluateAll((all) => all.map((one) => Number(one.getAttribute("value"))));
}

export async function expectFigure(page: Page, name: string, value: number, digits: number = 2): Promise<void> {
  await expect.poll(async () => (await values(page, name))[0], { message: name }).toBeCloseTo(value, digits);
}

/** The message that a screen reader would read with `field`. */
export async function expectProblem(field: Locator, message: RegExp): Promise<void> {
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await expect(field).toHaveAccessibleDescription(message);
}

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export async function openTab(page: Page, name: string): Promise<void> {
  await button(page.getByRole("navigation", { name: "Tabs" }), name).click();
  await settled(page);
}

export function rows(page: Page, table: string): Locator {
  return page.getByRole("table", { name: table, exact: true }).locator("tbody tr");
}

export async function enterGame(page: Page, round: number, rating: string, result: string, event: number = 1): Promise<void> {
  const row = event === 1 ? `Round ${round}` : `Event ${event}, round ${round}`;
  await page.getByLabel(`${row} opponent’s rating`, { exact: true }).fill(rating);
  await button(page.getByRole("group", { name: `${row} result`, exact: true }), result).click();
}

/** The items of the list that has this name. */
export function items(page: Page, list: string): Locator {
  return page.getByRole("list", { name: list, exact: true }).getByRole("listitem");
}

export const HOME_SEARCH: string = "Find a player, event or club";

export async function search(page: Page, text: string, label: string = "Name or US Chess ID"): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel(label, { exact: true }).press("Enter");
}

/** Pastes as a person does, through the clipboard. `html` is what a copy from a web page carries beside its text. */
export async function paste(box: Locator, text: string, html?: string): Promise<void> {
  await box.focus();
  await box.evaluate((_, flavors) => {
    const fill = (event: ClipboardEvent): void => {
      for (const [type, content] of Object.entries(flavors)) if (content) event.clipboardData?.setData(type, content);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
  }, { "text/plain": text, "text/html": html });
  await box.press("ControlOrMeta+c");
  await box.press("ControlOrMeta+v");
}

/** The text of the file that a button saves. */
export async function downloaded(page: Page, name: string | RegExp): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path(), "utf8");
}

/** The names of the tables that go on past the right of the screen. */
export function tablesWithHiddenColumns(page: Page): Promise<(string | null)[]> {
  const tables = page.locator(".scroll");
  return tables.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.ariaLabel));
}
