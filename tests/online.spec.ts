import type { Page } from "@playwright/test";
import {
  button, downloaded, expect, expectFigure, expectProblem, figure, open, rows, search, settled, test, values,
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

  await page.getByLabel("Color", { exact: true }).selectOption("black");
  await expect(rows(page, "Overall and by color")).toContainText(["All games", "As Black"]);
  expect(await downloaded(page, "Download the report as CSV")).toContain('"French Defense: Advance Variation, as Black"');
  await button(page, "French Defense").click();
  await expect(rows(page, "Variations").filter({ hasText: /^(Advance|Exchange) Variation/ })).toHaveCount(2);
  await expect(rows(page, "Games").first().getByRole("link")).toHaveAttribute("href", /^https:\/\/www\.chess\.com\/game/);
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

test("Chess.com is cut at 5,000 games, and says so", async ({ page }) => {
  await open(page, "/chess-com/marathon?months=12");
  await expectFigure(page, "games-read", 5000);
  await expect(page.getByText("Only the most recent 5,000 games")).toBeVisible();
});

test("a Lichess stream grows, stops, breaks and resumes without losing a game", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await page.goto("/lichess/marathon?max=3000");
  await expect(figure(page, "games-read")).toBeVisible({ timeout: 30_000 });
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

test("each way of failing has its own message", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  const says = async (address: string, text: string) => {
    await open(page, address);
    await expect(page.getByText(text)).toBeVisible();
  };
  for (const slug of ["chess-com", "lichess"]) {
    await says(`/${slug}/nobody`, "has no user named nobody");
    await says(`/${slug}/closed`, "is closed");
    await says(`/${slug}/nogames`, "has no games in this period");
  }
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
  await expect(page.getByLabel("Which player are you?")).toHaveValue("René");
  await page.getByLabel("Which player are you?").selectOption("Y");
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

test("a phone shows every column of the report and of a row's games", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await open(page, "/lichess/theobrandt");
  await button(page, "All games").click();
  await expect(rows(page, "Games")).toHaveCount(20);
  const cutOff = (all: Element[]) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.ariaLabel);
  expect(await page.locator(".scroll").evaluateAll(cutOff)).toEqual([]);
});
