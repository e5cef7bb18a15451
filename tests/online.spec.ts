import type { Page } from "@playwright/test";
import {
  button, downloaded, expect, expectFigure, expectProblem, figure, items, open, openTab, rows, search, settled,
  tablesWithHiddenColumns, test, values,
} from "./support/test.ts";

async function totals(page: Page): Promise<number[]> {
  return (await Promise.all(["games-read", "games-counted", "wins", "draws", "losses"].map((name) => values(page, name)))).flat();
}

test.describe("recorded", () => {
  test.use({ recorded: true });

  test("one account from each site gives the expected counts", async ({ page }) => {
    await open(page, "/chess-com/Player-A?months=all");
    expect(await totals(page)).toEqual([1491, 1488, 786, 72, 630]);
    await expect(page.getByText("pre-game ratings are rebuilt")).toBeVisible();
    await expect(page.getByText("1,488 games, Nov")).toContainText(/Nov \d+, 2022 to Aug \d+, 2026/);
    await expect(page.getByText("Weak spot Opponents 200+ weaker")).toBeVisible();
    await expect(page.getByText("115 were against one or two people and 91 were casual")).toBeVisible();
    await openTab(page, "Habits");
    await expect(rows(page, "Against stronger and weaker opponents").first()).toHaveText(/^200\+ weaker.*Weak spot$/);
    await open(page, "/lichess/player-d?max=3000&period=all");
    expect(await totals(page)).toEqual([1341, 1267, 544, 54, 669]);
    await page.locator("summary", { hasText: "Games left out" }).click();
    await expect(rows(page, "Games left out")).toContainText([/variant.*54/, /custom.*1/]);
    await open(page, "/chess-com/player-c?months=1");
    await expect(page.getByText("moved back to end in May 2020")).toBeVisible();
    await expectFigure(page, "games-read", 17);
  });
});

test("a pasted link finds the weak opening; filters and rows need no new request", async ({ page, site }) => {
  await open(page, "/chess-com?months=12");
  await search(page, "https://www.chess.com/member/MayaOkafor", "Chess.com username");
  await expectFigure(page, "games-read", 1400);
  await expect(page.getByText(/Weak spot French Defense, as Black/)).toBeVisible();
  const paths = (await site.calls()).map((call) => call.path);
  expect(paths.slice(1)).toEqual(paths.slice(1).toSorted().toReversed());
  expect(paths.every((path) => path.startsWith("/chess-com/player/mayaokafor/games/"))).toBe(true);

  await button(page, "Filter").click();
  await page.getByLabel("Color", { exact: true }).selectOption("black");
  await expect(rows(page, "Overall and by color")).toContainText(["All games", "As Black"]);
  expect(await downloaded(page, "Download the report as CSV")).toContain('"French Defense: Advance Variation, as Black"');
  await openTab(page, "Openings");
  await button(rows(page, "Openings as Black"), "French Defense").click();
  await expect(page).toHaveURL(/line=e4,e6$/);
  await expect(page.getByRole("img", { name: /^Chessboard/ })).toBeInViewport({ ratio: 1 });
  await expect(rows(page, "Variations").filter({ hasText: /^(Advance|Exchange) Variation/ })).toHaveCount(2);
  await button(page, "See the games").click();
  await items(page, "Games").first().getByRole("button").click();
  await expect(page.getByRole("link", { name: "Open the original" })).toHaveAttribute("href", /^https:\/\/www\.chess\.com\/game/);
  expect(await site.calls()).toHaveLength(paths.length);
});

test("a failed month is named and retried, even when the archives list is a false 404", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await site.fault({ kind: "status", status: 404, path: "archives" });
  await site.fault({ kind: "status", status: 404, path: "/games/2", skip: 2, times: 1 });
  await open(page, "/chess-com/theobrandt?months=12");
  await expect(page.getByText(/Chess.com did not send \w+ 20\d\d\./)).toBeVisible();
  expect((await totals(page))[0]).toBeGreaterThan(200);
  await button(page, "Retry").click();
  await expectFigure(page, "games-read", 300);
});

test("Chess.com is cut at the newest 5,000 games, even when a month comes late", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await site.fault({ kind: "status", status: 500, path: "/games/2", skip: 3, times: 1 });
  await open(page, "/chess-com/marathon?months=12");
  await expect(page.getByText("This report is partial")).toBeVisible();
  await button(page, "Retry").click();
  await expect(page.getByText("Only the most recent 5,000 games")).toBeVisible();
  await expect(page.getByText("This report is partial")).toBeHidden();
  const afterRetry = await totals(page);
  await open(page, "/chess-com/marathon?months=12");
  expect([afterRetry[0], await totals(page)]).toEqual([5000, afterRetry]);
});

test("a lost connection and a refusal of every month are each named for what they are", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await site.fault({ kind: "status", status: 403, path: "/games/2" });
  await open(page, "/chess-com/theobrandt?months=12");
  await expect(page.getByText("refused to send the games (error 403)")).toBeVisible();
  await site.heal();
  let answered = 0;
  await page.context().route("**/games/2*/*", (route) => (answered++ < 3 ? route.continue() : route.abort()));
  await button(page, "Retry").click();
  await expect(page.getByText("can’t be reached. Check your connection")).toBeVisible();
  await expect(page.getByText("This report is partial")).toBeVisible();
});

test("a Lichess stream grows, stops, breaks and resumes without losing a game", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await page.goto("/lichess/marathon?max=3000");
  await expect(page.getByText(/games? so far/)).toBeVisible({ timeout: 30_000 });
  await button(page, "Stop").dispatchEvent("click");
  await settled(page);
  const [stopped] = await totals(page);
  expect(stopped).toBeLessThan(3000);
  await site.fault({ kind: "cut", bytes: 10_000, times: 1 });
  await button(page, "Stopped. Go on reading").click();
  await expect(page.getByText("Reading broke off")).toBeVisible({ timeout: 30_000 });
  expect((await totals(page))[0]).toBeGreaterThan(stopped);
  await button(page, "Retry").click();
  await expect(page.getByText("stopped at the limit of 3,000")).toBeVisible({ timeout: 30_000 });
  expect((await totals(page)).slice(0, 2)).toEqual([3000, 3000]);
});

test("a failure is told on a phone's first screen, and to someone who has scrolled down", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await page.setViewportSize({ width: 375, height: 500 });
  await open(page, "/lichess/nobody");
  await expect(page.getByText("has no user named nobody")).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Time control")).toBeHidden();

  let hasScrolled = () => {};
  const scrolled = new Promise<void>((resolve) => (hasScrolled = resolve));
  let answered = 0;
  await page.context().route("**/games/2*/*", async (route) => {
    if (answered++ < 3) return route.continue();
    await scrolled;
    return route.abort();
  });
  await site.fault({ kind: "slow", millis: 300, path: "/games/2" });
  await page.goto("/chess-com/theobrandt?months=12&tab=habits");
  await page.getByRole("heading", { name: "By weekday" }).scrollIntoViewIfNeeded();
  hasScrolled();
  await expect(page.getByText("Not all games could be read")).toBeInViewport();
});

test("an eleventh account is refused beside its box, which keeps the name", async ({ page }) => {
  const ten = Array.from({ length: 10 }, (_, number) => `player${number}`);
  await page.context().route("**/games/archives", (route) => route.fulfill({ json: { archives: [] } }));
  await open(page, `/games?chess-com=${ten.join(",")}`);
  const box = page.getByLabel("Lichess username");
  await box.fill("theobrandt");
  await box.press("Enter");
  await expectProblem(box, /at most 10 accounts/);
  await expect(box).toHaveValue("theobrandt");
  expect(page.url()).not.toContain("theobrandt");
});

test("the summary says when only some games have the ratings that it compares with", async ({ page }) => {
  const game = (day: number, result: string, ratings: string) =>
    `[White "Me"]\n[Black "Rival ${day}"]\n[Date "2026.01.0${day}"]\n[Result "${result}"]\n${ratings}\n1. e4 e5 ${result}\n\n`;
  const equal = '[WhiteElo "1500"]\n[BlackElo "1500"]\n';
  const pgn = game(1, "0-1", equal) + game(2, "1-0", "") + game(3, "1-0", "") + game(4, "1-0", "");
  await open(page, `/games#player=Me&pgn=${encodeURIComponent(pgn)}`);
  await expect(page.getByRole("region", { name: "Answer" })).toContainText(/^75%.*In the 1 game with ratings the score is 0%.*the 50% that/);
});

test("each way of failing has its own message", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  const says = async (address: string, text: string) => {
    await open(page, address);
    await expect(page.getByText(text)).toBeVisible();
  };
  for (const slug of ["chess-com", "lichess"]) {
    await says(`/${slug}/nobody`, "has no user named nobody");
    await says(`/${slug}/closed`, "is closed");
  }
  await says("/chess-com/nogames", "has no games in this period");
  await says("/lichess/nogames", "has no games. ");
  await site.fault({ kind: "status", status: 404, path: "games/user", times: 1 });
  await says("/lichess/theobrandt", "refused to send the games");
  await site.fault({ kind: "status", status: 429, times: 1 });
  await says("/lichess/theobrandt", "asks you to wait a minute");
  await page.context().setOffline(true);
  await button(page, "Retry").click();
  await expect(page.getByText("Lichess can’t be reached")).toBeVisible();
  await page.context().setOffline(false);
  await open(page, "/lichess/a%20b");
  await expectProblem(page.getByLabel("Lichess username"), /2 to 40 letters/);
});

test("accounts and files combine, and files stay in the browser", async ({ page }) => {
  await open(page, "/games?chess-com=theobrandt&months=12");
  await search(page, "@TheoBrandt", "Lichess username");
  await expectFigure(page, "games-counted", 600);
  await expect(rows(page, "By time control")).toHaveCount(6);
  const requests: string[] = [];
  page.context().on("request", (request) => {
    if (/^http.*(?<!\.svg)$/.test(request.url())) requests.push(`${request.method()} ${request.url()}`);
  });
  const pgn = '[White "Ren\xe9"]\r\n[Black "<b>X</b>"]\r\n[Result "1-0"]\r\n\r\n[White "Y"][Black "Ren\xe9"] 1. e4 e5 2. Ke3 1/2-1/2';
  await page.getByLabel("Choose PGN files").setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(pgn, "latin1") });
  await expectFigure(page, "games-counted", 602);
  await page.getByText("In the files, you are René").click();
  await page.getByRole("checkbox", { name: "Y", exact: true }).check();
  await page.getByRole("checkbox", { name: "René" }).uncheck();
  await expectFigure(page, "games-counted", 601);
  await page.getByText("Paste PGN").click();
  await page.getByLabel("PGN text").fill("a shopping list");
  await button(page, "Add these games").click();
  await expect(page.getByText("No games were found in this")).toBeVisible();
  const decoderFile = (extension: string) =>
    expect.stringMatching(`^GET ${new URL(page.url()).origin}/assets/decoder-\\w+\\.${extension}$`);
  expect(requests).toEqual([decoderFile("js"), decoderFile("wasm")]);
  await button(page, "Remove theobrandt").first().click();
  await expectFigure(page, "games-counted", 301);
});

test("one Retry mends every account that failed, and removing one can be undone", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await site.fault({ kind: "status", status: 500, path: "theobrandt" });
  await open(page, "/games?chess-com=theobrandt&lichess=theobrandt&months=12");
  await expect(button(page, "Retry")).toHaveCount(2);
  await site.heal();
  await button(page, "Retry").first().click();
  await expectFigure(page, "games-counted", 600);
  await button(page, "Remove theobrandt").first().click();
  await expectFigure(page, "games-counted", 300);
  await button(page, "Undo").click();
  await expectFigure(page, "games-counted", 600);
});

test("a wrong period opens its fold, and one that the page has no field for is ignored", async ({ page }) => {
  await open(page, "/lichess/theobrandt?max=7");
  await expectProblem(page.getByLabel("At most"), /200 to 3000/);
  await expect(page.getByLabel("At most")).toBeVisible();
  await open(page, "/games?chess-com=theobrandt&months=7");
  await expect(page.getByLabel("Chess.com period")).toBeVisible();
  await open(page, "/chess-com/theobrandt?months=12&max=7");
  await expectFigure(page, "games-read", 300);
});

test("a phone shows every column of every tab, with each row's number of games", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page, "/lichess/theobrandt");
  await expect(rows(page, "Overall and by color").first().getByText("300 games")).toBeVisible();
  for (const tab of ["Openings", "Habits", "Summary"]) {
    await openTab(page, tab);
    await expect(page.locator(".scores table").last()).toBeVisible();
    expect(await tablesWithHiddenColumns(page)).toEqual([]);
  }
});

const game = (white: string, black: string, moves: string) => `[White "${white}"]\n[Black "${black}"]\n\n${moves}\n\n`;
const pgnFile = (name: string, text: string | Buffer) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a file of strangers counts only once a name is checked, and a picture is no PGN", async ({ page }) => {
  await open(page, "/games?lichess=theobrandt");
  const event = game("Lee, Ann", "Bo", "1. e4 e5 2. Sf3 Sc6 1-0") + game("Cy", "Di", "1. d4 d5 0-1");
  await page.getByLabel("Choose PGN files").setInputFiles([pgnFile("event.pgn", event), pgnFile("again.pgn", event)]);
  await expect(page.getByText("None of the games in one file counts yet")).toBeVisible();
  await expectFigure(page, "games-counted", 300);
  await page.getByRole("checkbox", { name: "Lee, Ann" }).check();
  await expectFigure(page, "games-counted", 301);
  await expect(page.getByText("The moves of 1 game could not be read")).toBeVisible();
  await page.getByLabel("Choose PGN files").setInputFiles("../static/icon-192.png");
  await expect(page.getByText("icon-192.png is not a text file")).toBeVisible();
  await expectFigure(page, "games-read", 304);
});

test("Back, another page and an undone removal lose no file", async ({ page }) => {
  await open(page, "/games");
  await page.getByText("Paste PGN").click();
  await page.getByLabel("PGN text").fill(game("Ann", "Bo", "1. e4 e5 1-0") + game("Cy", "Ann", "1. d4 d5 1-0"));
  await button(page, "Add these games").dblclick();
  await expectFigure(page, "games-read", 2);
  await button(page, "As Black").click();
  await expect(items(page, "Games")).toHaveCount(1);
  await page.goBack();
  await expectFigure(page, "games-read", 2);
  await page.getByRole("link", { name: "Tools", exact: true }).click();
  await page.goBack();
  await expectFigure(page, "games-read", 2);
  await button(page, "Remove Pasted games").click();
  await expect(figure(page, "games-read")).toHaveCount(0);
  await button(page, "Undo").click();
  await expectFigure(page, "games-read", 2);
});

test("Stop stops one account, and a second tap in its place removes nothing", async ({ page, site }) => {
  await site.fault({ kind: "slow", millis: 1500, path: "chess-com/player/theobrandt/games/2" });
  await page.goto("/games?chess-com=theobrandt&lichess=marathon&max=3000");
  await expect(figure(page, "games-read")).toBeVisible({ timeout: 30_000 });
  const { x, y } = (await button(page, "Stop").last().boundingBox())!;
  await page.mouse.click(x + 20, y + 20);
  await expect(button(page, "Stopped. Go on reading")).toHaveCount(1);
  await page.mouse.click(x + 20, y + 20);
  await settled(page);
  await expect(page.getByRole("button", { name: /^Remove / })).toHaveCount(2);
  await expect(page.getByText(/theobrandt on Chess.com, last 3 months: \d\d games read/)).toBeVisible();
});

function keptGames(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await answer(indexedDB.open("chess-stats"));
    const keys = await answer(database.transaction("games").objectStore("games").getAllKeys());
    database.close();
    return keys.map(String);
  });
}

test("coming back reads only what is new, and Forget clears the copies", async ({ page, site, allowFailedRequests }) => {
  const address = "/games?chess-com=theobrandt&lichess=theobrandt&months=12";
  await open(page, address);
  const first = await totals(page);
  await expect.poll(() => keptGames(page)).toContainEqual(expect.stringContaining("api/games/user"));
  await expect.poll(async () => (await keptGames(page)).length).toBeGreaterThan(11);
  const before = (await site.calls()).length;
  await open(page, address);
  expect(await totals(page)).toEqual(first);
  const again = (await site.calls()).slice(before).map((call) => call.path);
  expect(again.filter((path) => path.includes("/games/2")).length).toBeLessThanOrEqual(2);
  expect(again.filter((path) => path.includes("api/games/user"))).toEqual([expect.stringContaining("since=")]);

  allowFailedRequests();
  await site.fault({ kind: "status", status: 429, path: "games/user" });
  await open(page, "/lichess/theobrandt");
  await expectFigure(page, "games-counted", 300);
  await expect(page.getByText("This report is partial")).toBeVisible();

  await open(page, "/");
  await button(page, "Forget everything on this device").click();
  await button(page, "Forget them").click();
  await expect.poll(() => keptGames(page)).toEqual([]);
});

test("the copies of games stay under 50 MB, and the first release of the store is upgraded whole", async ({ page }) => {
  const write = (version: number, store: string, sizes: number[]) =>
    page.evaluate(async ([wanted, name, all]) => {
      const request = indexedDB.open("chess-stats", wanted);
      request.addEventListener("upgradeneeded", () => {
        for (const old of ["careers", "crosstables"]) request.result.createObjectStore(old).createIndex("written", "written");
      });
      await new Promise((resolve) => request.addEventListener("success", resolve));
      const items = request.result.transaction(name, "readwrite").objectStore(name);
      const count = items.count();
      all.forEach((size, written) => items.put({ written, size }, `old/${written}`));
      await new Promise((resolve) => items.transaction.addEventListener("complete", resolve));
      request.result.close();
      return count.result;
    }, [version, store, sizes] as const);
  await open(page, "/help");
  await write(1, "careers", [1]);
  await open(page, "/chess-com/theobrandt");
  expect(await write(2, "careers", [])).toBe(1);
  await write(2, "games", [20e6, 20e6, 20e6]);
  await open(page, "/chess-com/mayaokafor");
  await expect.poll(async () => (await keptGames(page)).filter((key) => key.startsWith("old"))).toEqual(["old/1", "old/2"]);
});
