import { type Browser, expect, type Page, test } from "@playwright/test";
import { Site } from "../support/site.ts";
import { figure, open, openTab, settled } from "../support/test.ts";
import { median, report } from "./measure.ts";
import { longestTask, watchTasks } from "./tasks.ts";

const RUNS = 5;
const SLOWDOWN = 4;
/** About what US Chess takes, so that answers come one by one. */
const CALL_MS = 180;

let site: Site;
test.beforeAll(async () => void (site = await Site.start(["--limit=100000"], ["--rate-limit=100000"])));
test.afterAll(() => site.stop());

async function phone(browser: Browser): Promise<Page> {
  return (await browser.newContext({ viewport: { width: 375, height: 740 }, serviceWorkers: "block" })).newPage();
}

async function slowPhone(browser: Browser): Promise<Page> {
  const page = await phone(browser);
  await watchTasks(page);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}

for (const [name, id] of [["260 games", "90000001"], ["3,000 games", "90000063"]]) {
  test(`a player with ${name}, on a processor four times slower`, async ({ browser }) => {
    const times: Record<string, number[]> = {};
    for (let run = 0; run < RUNS; run++) {
      const page = await slowPhone(browser);
      const steps: [string, () => Promise<unknown>][] = [
        ["A first visit", () => page.goto(`${site.url}/player/${id}?tab=events`)],
        ["Opening Results", () => openTab(page, "Results")],
        ["Opening Opponents", () => openTab(page, "Opponents")],
        ["A return visit", () => page.goto(`${site.url}/player/${id}`)],
      ];
      for (const [step, work] of steps) (times[step] ??= []).push(await longestTask(page, work));
      await page.context().close();
      const peer = await slowPhone(browser);
      const help = await longestTask(peer, () => peer.goto(`${site.url}/help`));
      (times["A first visit to the help page, which is only text"] ??= []).push(help);
      await peer.context().close();
    }
    for (const [step, all] of Object.entries(times)) report(`${step}: the longest task, median`, median(all), "ms", { atMost: 100 });
  });
}

/** The main thread's processor time for a roster, from the link until every rating is in. */
async function rosterCost(browser: Browser, players: number, firstId: number): Promise<number> {
  const page = await phone(browser);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await open(page, `${site.url}/roster?ids=${Array.from({ length: players }, (_, n) => firstId + n)}`);
  await settled(page);
  expect(await figure(page, "live-rating").count()).toBeGreaterThan(players * 0.9);
  const { metrics } = await devtools.send("Performance.getMetrics");
  await page.context().close();
  return metrics.find(({ name }) => name === "TaskDuration")!.value;
}

test("a roster of 100, beside one of 25", async ({ browser }) => {
  await site.fault({ kind: "slow", millis: CALL_MS });
  // The proxy has not seen these IDs, so every answer is slow.
  const [small, large] = [await rosterCost(browser, 25, 91000000), await rosterCost(browser, 100, 91000100)];
  await site.heal();
  report("25 players", small, "s");
  report("100 players", large, "s");
  report("100 against 25", large / small, "times", { atMost: 5 });
});
