import { test } from "@playwright/test";
import { Site } from "../support/site.ts";
import { button, openTab, settled } from "../support/test.ts";
import { report } from "./measure.ts";
import { longestTask, watchTasks } from "./tasks.ts";

const PLAYERS = 1000;
let site: Site;

test.beforeAll(async () => void (site = await Site.start()));
test.afterAll(() => site.stop());

/** A Swiss of five rounds with two played, in which the top half beat the bottom half. */
function event(): string {
  const half = PLAYERS / 2;
  const row = (player: number): string => {
    const games = player < half ? `W${half + player + 1}w+W${half + ((player + 1) % half) + 1}b` : "";
    return `${2400 - 2 * player};Player+${player + 1};;;;;;;;;;${games}`;
  };
  const field = Array.from({ length: PLAYERS }, (_, player) => row(player));
  return `/predict?tab=me&rounds=5&runs=200&me=300#name=Nationals&prizes=$500-300-200,+U1200+$100.+Trophies+to+top+10&field=${field}`;
}

test("an event of 1,000 players, beside a page that only draws its rows", async ({ page }) => {
  await watchTasks(page);
  const steps: [string, () => Promise<unknown>][] = [
    ["Opening the link", () => page.goto(site.url + event())],
    ["My result", () => button(page.getByLabel("Next round"), "Win").click()],
    ["Opening Forecast", () => openTab(page, "Forecast")],
    ["Opening Standings", () => openTab(page, "Standings")],
    ["Opening the pairings", () => page.getByText("Enter pairings and results").click()],
    ["A board's result", () => button(page.locator(".boards"), "1–0").first().click()],
    ["Opening Field", () => openTab(page, "Field")],
    ["Opening a player", () => button(page, "Edit Player 1").click()],
    ["Typing in a name", () => page.getByLabel("Name", { exact: true }).pressSequentially("abc", { delay: 300 })],
  ];
  for (const [name, work] of steps) report(`${name}: the longest task`, await longestTask(page, work), "ms", { atMost: 100 });

  await page.goto(`${site.url}/help`);
  await settled(page);
  const drawRows = (count: number): void => {
    const cells = "<td>W12</td>".repeat(8);
    setTimeout(() => document.body.insertAdjacentHTML("beforeend", `<table>${`<tr><th>Player</th>${cells}</tr>`.repeat(count)}</table>`));
  };
  report("A plain table of 1,000 rows: the longest task", await longestTask(page, () => page.evaluate(drawRows, PLAYERS)), "ms");
});
