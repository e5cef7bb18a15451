// The calls that each kind of visit makes, recorded from the real pages in a browser with nothing stored.
import type { Browser, Page, Request } from "@playwright/test";
import type { Site } from "../support/site.ts";
import { HOME_SEARCH, button, open, search, settled } from "../support/test.ts";

export interface Step {
  /** Under `/api/`. */
  path: string;
  /** The indexes of the steps that had been answered when it was asked. */
  after: number[];
}

export interface Kind {
  name: string;
  /** Of 100 visits. */
  share: number;
  visit: (page: Page, site: Site) => Promise<void>;
}

const ids = (count: number): string => Array.from({ length: count }, (_, n) => 90000006 + n).join(",");

async function fromSearch(page: Page, site: Site, name: string): Promise<void> {
  await open(page, site.url);
  await search(page, name, HOME_SEARCH);
  await button(page, new RegExp(`^${name}`)).click();
  await page.locator("[data-figure=live-rating]").waitFor();
}

async function lookUp(page: Page, site: Site): Promise<void> {
  await open(page, `${site.url}/us-chess`);
  await page.getByText("Look up my rating").click();
  await search(page, "90000006");
  await page.waitForURL(/rating=\d/);
}

export const KINDS: Kind[] = [
  { name: "A player, from a search", share: 30, visit: (page, site) => fromSearch(page, site, "Maya Okafor") },
  { name: "A player, from a link", share: 30, visit: (page, site) => open(page, `${site.url}/player/90000006`) },
  { name: "A look-up in the estimator", share: 12, visit: lookUp },
  { name: "A comparison", share: 6, visit: (page, site) => open(page, `${site.url}/compare/90000006/90000007`) },
  { name: "A rated section", share: 10, visit: (page, site) => open(page, `${site.url}/event/202612190653/1`) },
  { name: "A roster of 25", share: 2, visit: (page, site) => open(page, `${site.url}/roster?ids=${ids(25)}`) },
  { name: "An event with 8 IDs", share: 5, visit: (page, site) => open(page, `${site.url}/predict?me=1&rounds=3&players=${ids(8)}`) },
  { name: "A search of past events", share: 5, visit: (page, site) => open(page, `${site.url}/events?view=past&keyword=open`) },
];

export async function record(browser: Browser, site: Site, kind: Kind): Promise<Step[]> {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  // After the monthly cut-off, when a player's page costs most.
  await page.clock.setFixedTime("2026-12-25T18:00:00Z");
  const steps: Step[] = [];
  const [indexes, answered] = [new Map<Request, number>(), [] as number[]];
  page.on("request", (request) => {
    const path = request.url().split("/api/")[1];
    if (path?.startsWith("us-chess/")) indexes.set(request, steps.push({ path, after: [...answered] }) - 1);
  });
  page.on("response", (reply) => indexes.has(reply.request()) && answered.push(indexes.get(reply.request())!));
  await kind.visit(page, site);
  await settled(page);
  await page.context().close();
  return steps;
}
