// One event, on a 375 px phone.
import type { BrowserContext, Locator, Page } from "@playwright/test";
import {
  button, downloaded, expect, expectFigure, figure, open, openTab, paste, rows, search, settled, test, values,
} from "./support/test.ts";

test.use({ standinFlags: "--today=2026-12-29", viewport: { width: 375, height: 740 } });

const nextRound = (page: Page): Locator => page.getByLabel("Next round");
const gamesSoFar = (page: Page): Locator => page.getByRole("list", { name: "Games so far" }).getByRole("listitem");
const savedEvents = (page: Page): Locator => page.locator(".saved-events").getByRole("link");

/** A new tab on the one saved event whose name matches. */
async function reopen(context: BrowserContext, name: RegExp): Promise<Page> {
  const page = await context.newPage();
  await open(page, "/");
  await savedEvents(page).filter({ hasText: name }).click();
  await settled(page);
  return page;
}

/** One tap, with no scrolling. The rating becomes the one that was offered for that result. */
async function enter(page: Page, round: number, result: string): Promise<void> {
  await expect(nextRound(page).getByRole("heading")).toContainText(`Round ${round} · likely opponent`);
  const offered = (await nextRound(page).locator("dt + dd").allTextContents()).map(Number);
  expect(offered[0] > offered[1] && offered[1] > offered[2], String(offered)).toBe(true);
  const control = button(nextRound(page), result);
  const [box, bar] = [await control.boundingBox(), await page.locator(".jobs").boundingBox()];
  expect([await page.evaluate(() => scrollY), box!.y + box!.height < bar!.y]).toEqual([0, true]);
  await control.click();
  await expect(figure(page, "new-rating")).toHaveText(String(offered[["Win", "Draw", "Loss"].indexOf(result)]));
}

test.describe("with the site kept offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a parent follows two children through a weekend", async ({ context, page, site, allowFailedRequests }) => {
    test.slow();
    allowFailedRequests();
    await open(page, "/predict");
    await button(page, "Add the entry list").click();
    await page.getByText("Load a club’s event").click();
    await page.getByLabel("Club", { exact: true }).selectOption("Maple Hollow Chess Club");
    await page.getByLabel("Event", { exact: true }).selectOption("0");
    await page.getByLabel("Section", { exact: true }).selectOption("Open");
    await button(page, "Use these 12 players").click();
    const option = (label: string, name: RegExp) => page.getByLabel(label).locator("option", { hasText: name }).first();
    await page.getByLabel("Who is playing?").selectOption((await option("Who is playing?", /^Maya Okafor/).getAttribute("value"))!);
    await openTab(page, "Forecast");
    await expect(page.getByText(/^Maya Okafor will most likely score .* of 4, and end between \d+ and \d+\.$/)).toBeInViewport();
    await button(page, "Compare with Reserve").click();
    await expect(page.getByText(/^(Playing up|Moving) to Reserve means/)).toBeVisible();
    await page.getByText("Follow another player").click();
    const sibling = (await option("Also follow", /, Reserve\)$/).textContent())!.replace(/ \(.*/, "");
    await page.getByLabel("Also follow").selectOption((await option("Also follow", /, Reserve\)$/).getAttribute("value"))!);
    await expect(page.locator("h1")).toHaveText("Saturday Swiss, Reserve");
    await openTab(page, "My games");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.close();

    const results: Record<string, string[]> = { "Maya Okafor": ["Win", "Draw", "Win", "Win"], [sibling]: ["Loss", "Win", "Win", "Draw"] };
    for (const round of [1, 2, 3, 4]) {
      await context.setOffline(round === 3);
      const calls = (await site.calls()).length;
      const tab = await reopen(context, /^Saturday Swiss/);
      if (round === 1) await openTab(tab, "My games");
      for (const [child, own] of Object.entries(results)) {
        await button(tab, child).click();
        await settled(tab);
        await expect(gamesSoFar(tab)).toHaveCount(round - 1);
        await enter(tab, round, own[round - 1]);
      }
      if (round === 3) expect((await site.calls()).length).toBe(calls);
      await expect(tab.getByRole("alert").filter({ hasText: /\w/ })).toHaveCount(0);
      await tab.close();
    }

    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const sunday = await reopen(context, /^Saturday Swiss/);
    await expect(sunday.getByText(`${sibling} scored 2½ of 4 at Saturday Swiss, going from`)).toBeInViewport();
    await button(sunday, "Maya Okafor").click();
    await button(sunday, "Share the result").click();
    await expect(sunday.getByText("Copied, with the link.")).toBeVisible();
    const shared = await sunday.evaluate(() => navigator.clipboard.readText());
    expect(shared).toMatch(/^Maya Okafor scored 3½ of 4 at Saturday Swiss, going from 1824 to about \d+.*\. http\S+$/);
    expect(shared).not.toContain("saved=");
    await open(sunday, "/player/90000001?months=3");
    await expect(sunday.getByRole("link", { name: "Saturday Swiss" })).toBeVisible();
  });
});

test("with no list, typed results give the estimator's rating, and move into a later list", { tag: "@quick" }, async ({ page }) => {
  await open(page, "/predict");
  await page.getByLabel("Your rating").fill("1300");
  for (const [index, [rating, result]] of [["1250", "Win"], ["1400", "Win"], ["1500", "Draw"], ["1550", ""]].entries()) {
    await page.getByLabel(`Round ${index + 1} opponent’s rating`).fill(rating);
    if (result) await button(page.getByRole("group", { name: `Round ${index + 1} result` }), result).click();
  }
  await expect(page.getByText("2½ of 3. A win in the last round makes it about 1469.")).toBeVisible();
  await button(page, "Add the entry list").click();
  await page.getByLabel("Entry list").fill("Al Wu 1550\nBo Li 1500\nCy Orr 1400\nOlive Oye 1300\nDi Fox 1250\nEd Ng 1100");
  await button(page, "Add these players").click();
  await page.getByLabel("Who is playing?").selectOption("Olive Oye (1300)");
  await openTab(page, "My games");
  await expect(gamesSoFar(page)).toContainText([/Di Fox/, /Cy Orr/, /Bo Li/]);
  await expect(nextRound(page)).toContainText("Al Wu");
  await button(nextRound(page), "Win").dblclick();
  await expectFigure(page, "new-rating", 1468.805);
  await expect(page.getByText("Olive Oye scored 3½ of 4, going from 1300 to about 1469, with perhaps a 3rd Category norm.")).toBeVisible();
  await button(page, "Undo").click();
  await expect(gamesSoFar(page)).toHaveCount(3);
});

test("a round goes to the person named, after a withdrawal, a late entry or in a quad's own order", async ({ page }) => {
  await open(page, "/predict?tab=field&rounds=3&me=1#field=1800;Ann,1700;Bo,1600;Gus,1500;Jo,1400;Kim");
  await button(page, "Edit Gus").click();
  await page.getByLabel("Withdrawn").check();
  await button(page, "Close").click();
  await button(page, "Undo").click();
  await expect(rows(page, "The field").nth(2)).not.toContainText("Withdrawn");
  await button(page, "Redo").click();
  await page.getByText("Add one player").click();
  await page.getByLabel("Their name").fill("Lee");
  await page.getByLabel("Their rating").fill("1450");
  await button(page, "Add").click();
  await openTab(page, "My games");
  await button(page, "Someone else or a bye").click();
  await expect(page.getByLabel("Round 1 opponent").locator("option")).toContainText([/^Bo/, /^Jo/, /^Kim/, /^Lee/]);
  await page.getByLabel("Round 1 opponent").selectOption("Jo (1500)");
  await button(page.getByRole("dialog"), "Win").click();
  await button(page, "Done").click();
  await page.reload();
  await expect(gamesSoFar(page)).toContainText([/Jo 1500/]);

  await open(page, "/predict?tab=me&format=quads&me=1&players=1900,1800,1700,1600,1500,1400,1300,1200");
  await button(page, "Someone else or a bye").click();
  await expect(page.getByLabel("Round 1 opponent").locator("option", { hasText: "Player" })).toHaveCount(3);
  await page.getByLabel("Round 1 opponent").selectOption("Player 2 (1800)");
  await button(page, "Done").click();
  await button(nextRound(page), "Draw").click();
  await expect(nextRound(page)).toContainText(/Round 2 · likely opponent.*Player [34]/);
});

test("once US Chess has rated it, the official figure is beside the estimate", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-29T18:00:00Z");
  await open(page, "/event/202612260653/1");
  await page.getByText("Prizes, trophies and a replay").click();
  await page.getByRole("link", { name: "Trophies and standings" }).click();
  await expect(page.locator("h1")).toHaveText("Maple Hollow Winter Open, Open");
  await openTab(page, "Field");
  await button(page, "Edit Maya Okafor").click();
  await page.getByLabel("Follow this player").check();
  await button(page, "Close").click();
  await expect(rows(page, "The field").filter({ hasText: /\d+–\d+–\d+/ }).first()).toBeVisible();
  await openTab(page, "My games");
  await expect(page.getByText("US Chess has rated this event: 1824 is official. The estimate was 1824.")).toBeVisible();
});

test("the player is picked by name, and an announced event gives its name and date", async ({ page }) => {
  await open(page, "/events?keyword=open");
  const plan = page.getByRole("link", { name: /^Start event/ }).first();
  const name = (await plan.getAttribute("aria-label"))!.replace("Start event: ", "");
  await plan.click();
  await expect(page.locator("h1")).toHaveText(name);
  await page.getByText("Look up the player").click();
  await search(page, "maya okafor");
  await button(page, /^Maya Okafor/).click();
  await expectFigure(page, "new-rating", 1824.43);
  await expect(page.getByLabel("Round 1 opponent’s rating")).toBeInViewport();
  await open(page, "/");
  await expect(savedEvents(page)).toHaveText([new RegExp(`^${name}.*Maya Okafor`)]);
});

const CHART = `Open Section
# Name Rtng Rd1 Rd2 Rd3 Tot
1 Ann Lee 1500 W6 D3 W4 2.5
2 Bo Chan 1450 W5 W6 D3 2.5
3 Cy Orr Unr W4 D1 D2 2.0
4 Di Fox 1150 L3 W5 L1 1.0
5 Ed Ng 1100 L2 L4 W6 1.0
6 Flo Wu 1300 L1 L2 L5 0.0`;

test("a director's Sunday night: a chart, a flyer, the announced tiebreaks, and a printed list", async ({ page }) => {
  await open(page, "/predict?tab=standings");
  await paste(page.getByLabel("Wall chart"), CHART);
  await page.getByLabel("Rounds in all").fill("3");
  await button(page, "Use this wall chart").click();
  await button(page, "Add prizes").click();
  await paste(page.getByLabel("Prize list"), "EF: $30. $$360: $150-90-80, U1200 $40. Unrated limit $50. Trophies to 1st and top U1200.");
  await expect(page.getByText("Bo Chan and Ann Lee tied on 2½. Bo Chan takes the first-place trophy on Cumulative.")).toBeVisible();
  await expect.poll(() => values(page, "payout")).toEqual([120, 120, 50, 20, 20, 0]);
  await expect(page.getByText(/^\$30.00 is still to award/)).toBeVisible();

  await button(page, "Tiebreak order").click();
  await page.getByLabel("First tiebreak").selectOption("Cumulative of Opposition");
  await button(page, "Close").click();
  await expect(rows(page, "Standings").first()).toContainText(/Ann Lee.*\$1201st trophy/);
  await page.getByText("The ties, explained").click();
  await expect(page.getByText("Ann Lee and Bo Chan have 2½. Ann Lee is ahead on Cumulative of Opposition, 6.5 to 5.5.")).toBeVisible();
  expect(await downloaded(page, "Download standings as CSV")).toContain('"1st Under 1200 trophy"');
  await openTab(page, "Forecast");
  await expect(page.locator("#page")).not.toContainText(/likely|chance|favorite/i, { useInnerText: true });

  await openTab(page, "Standings");
  await page.setViewportSize({ width: 720, height: 960 });
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("columnheader", { name: "Solkoff" })).toBeVisible();
  await expect(page.locator("#page").locator("textarea, input, select, summary").filter({ visible: true })).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
});

test("ChessRoster gives sections, seeds and results, and Refresh brings the next round", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await open(page, "/predict?tab=field&rounds=3");
  await page.getByText("Load from ChessRoster").click();
  const load = (link: string) => search(page, link, "The event’s ChessRoster link");
  await load("example.com/t/harvest-open");
  await expect(page.getByText("Paste the event’s link")).toBeVisible();
  await load("chessroster.com/t/next-month");
  await expect(page.getByText("has no pairings or standings for this event yet")).toBeVisible();
  await site.fault({ path: "changed", kind: "body", status: 200, body: '{"swisssysReport":{"divisions":[]}}' });
  await load("chessroster.com/t/changed");
  await expect(page.getByText("is not in the form that we know: it has no list of sections")).toBeVisible();
  await load("https://www.chessroster.com/tournaments/harvest-open");
  await expect(page.getByText("Reserve: 5 players, 2 rounds paired")).toBeVisible();
  await button(page, "Use this event").click();
  await expect(rows(page, "The field").first()).toContainText("Okafor");
  await button(page, /^Edit Okafor/).click();
  await page.getByLabel("Follow this player").check();
  await button(page, "Close").click();
  await openTab(page, "My games");
  await expect(nextRound(page).getByRole("heading")).toHaveText("Round 2, with Black");
  // The proxy and the browser keep a report for ten seconds.
  await page.waitForTimeout(10_500);
  await button(page, "Refresh from ChessRoster").click();
  await expect(nextRound(page).getByRole("heading")).toHaveText("Round 3, with White");
  await expect(page.getByText(/^1½ of 2\./)).toBeVisible();
});

const FAMILY = "/predict?tab=me&rounds=3&runs=100&me=1#name=Cup&follow=1,2&field=1500;Ann,1400;Bo,1300;Cy,1200;Di,1100;Ed,1000;Flo";

test("someone's link changes nothing until it is kept, and two tabs keep each other's work", async ({ context, page }) => {
  await open(page, FAMILY.replace("Cup", "Mine"));
  await button(page, "Keep it").click();
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  const first = await context.newPage();
  await open(first, FAMILY);
  await button(first, "Bo").click();
  await openTab(first, "Standings");
  await openTab(first, "My games");
  expect(await stored()).toBe(before);
  await button(first, "Keep it").click();

  const second = await reopen(context, /^Cup/);
  await openTab(second, "My games");
  await button(second, "Ann").click();
  await settled(second);
  await enter(second, 1, "Win");
  await expect(first.getByText("Bo’s rating going in")).toBeVisible();
  await expect.poll(() => first.url()).toContain("W4");
  await settled(first);
  await enter(first, 1, "Draw");
  await Promise.all([first.close(), second.close()]);
  const later = await reopen(context, /^Cup/);
  await openTab(later, "Standings");
  await expect(rows(later, "Standings").locator(".tag:not(.open)")).toHaveText([/W/, /D/, /D/, /L/]);
  await open(later, "/");
  await expect(savedEvents(later)).toContainText(["Cup", "Mine"]);
});

test("removing can be undone, a damaged event costs only itself, and a backup brings everything back", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => Boolean((document.body.dataset.askedToPersist = "yes"))));
  await open(page, FAMILY);
  await button(nextRound(page), "Win").click();
  await expect(page.locator("body")).toHaveAttribute("data-asked-to-persist", "yes");
  for (const ids of ["90000001", "90000002"]) {
    await open(page, `/roster?ids=${ids}`);
    await button(page, "Save").click();
  }
  await page.evaluate(() => localStorage.setItem("chess-stats-event-x", "{oops"));
  await open(page, "/");
  await expect(page.getByText("1 saved item could not be read")).toBeVisible();
  await button(page, "Remove Cup").click();
  await expect(savedEvents(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await page.getByText("Keep a backup").click();
  await expect(page.getByText(/Safari .* erases them after seven days/)).toBeVisible();
  const file = await downloaded(page, "Save a backup file");
  await button(page, "Forget everything on this device").click();
  await button(page, "Forget them").click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  const restore = (buffer: Buffer) =>
    page.getByLabel("Restore a backup").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await restore(Buffer.from(file.slice(0, -5)));
  await expect(page.getByText("That is not a Chess Stats backup, or it was cut short.")).toBeVisible();
  await restore(Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(page.getByText("Added 1 event and 2 rosters.")).toBeVisible();
  await expect(page.getByRole("link", { name: /^My roster/ })).toHaveText([/^My roster 1 player/, /^My roster 2 /]);
  await savedEvents(page).click();
  await expect(gamesSoFar(page)).toHaveCount(1);
});

test("nine rounds with long names, cash, trophies and four tiebreaks fit a printed page", async ({ page }) => {
  const games = (player: number): string => Array.from({ length: 9 }, (_, round) => `W${11 + ((player + round) % 10)}`).join("+");
  const row = (player: number): string =>
    `${2000 - 20 * player};Alexandria+Featherstonehaugh+${player};;;;;;;;;;${player < 10 ? games(player) : ""}`;
  const field = Array.from({ length: 20 }, (_, player) => row(player));
  await open(page, `/predict?tab=standings&rounds=9#prizes=$1,200-600.+Trophies+to+top+2&field=${field}`);
  await expect(rows(page, "Standings").first().locator(".turn")).toHaveCount(9);
  await page.setViewportSize({ width: 720, height: 960 });
  await page.emulateMedia({ media: "print" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(720);
  await page.emulateMedia({ media: "screen" });
});
