// The move tree and the viewer. Every expected position and count comes from chess.js.
import type { Page } from "@playwright/test";
import { Chess, type Square } from "chess.js";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { binaries, recordings } from "./support/site.ts";
import { button, downloaded, expect, expectFigure, items, open, openTab, test } from "./support/test.ts";

const ROLES: Record<string, string> = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };
const board = (page: Page) => page.getByRole("img", { name: /^Chessboard/ });

function piecesOf(chess: Chess): string[] {
  const pieces = chess.board().flat().filter((piece) => piece !== null);
  return pieces.map(({ color, type, square }) => `${color} ${ROLES[type]} ${square}`).toSorted();
}

/** The same, from what a screen reader is told. */
function piecesIn(spoken: string): string[] {
  const [, white, black] = /White: (.*)\. Black: (.*)\./.exec(spoken)!;
  return [...white.split(", ").map((piece) => `w ${piece}`), ...black.split(", ").map((piece) => `b ${piece}`)].toSorted();
}

function after(moves: string[]): Chess {
  const chess = new Chess();
  for (const move of moves) chess.move(move);
  return chess;
}

async function expectBoard(page: Page, moves: string[]): Promise<void> {
  await expect.poll(async () => piecesIn((await board(page).getAttribute("aria-label"))!)).toEqual(piecesOf(after(moves)));
}

interface Played {
  url: string;
  color: "white" | "black";
  /** Parted by spaces. */
  moves: string;
}

interface Account {
  name: string;
  address: string;
  counted: number;
  files: () => string[];
  games: (files: string[]) => Played[];
}

function lichess(name: string, counted: number): Account {
  const games = ([file]: string[]): Played[] =>
    readFileSync(file, "utf8").trim().split("\n").map((line) => JSON.parse(line)).map((game) => ({
      url: `https://lichess.org/${game.id}`,
      color: game.players.white.user?.id === name ? "white" : "black",
      moves: game.moves,
    }));
  return { name, counted, games, address: `/lichess/${name}?max=3000`, files: () => [`${recordings}/lichess/${name}.ndjson`] };
}

function chessCom(name: string, counted: number): Account {
  const folder = `${recordings}/chess-com/${name}`;
  const games = (files: string[]): Played[] =>
    files.flatMap((file) => JSON.parse(readFileSync(file, "utf8")).games).map((game) => ({
      url: game.url,
      color: game.white.username.toLowerCase() === name ? "white" : "black",
      moves: (game.pgn ?? "").replaceAll(/^\[.*|\{.*?\}|\d+\.+|\S+\s*$(?![^])/gm, "").trim().replaceAll(/\s+/g, " "),
    }));
  const files = () => readdirSync(folder).filter((file) => file.startsWith("2")).map((file) => `${folder}/${file}`);
  return { name, counted, games, files, address: `/chess-com/${name}?months=all` };
}

/** The counts are those of the recordings' own table. */
const ACCOUNTS: Account[] = [
  chessCom("player-a", 1488), chessCom("player-b", 42), chessCom("player-c", 17),
  lichess("player-d", 1267), lichess("player-e", 1270), lichess("player-f", 1), lichess("player-g", 10),
];
const SAMPLES: number = 70;

/** Where the viewer ends in each counted game, by its link. */
function finalPositions(account: Account): Map<string, string> {
  const printed = execFileSync(`${binaries}/examples/final_positions`, [account.name, ...account.files()], { encoding: "utf8", maxBuffer: 1e8 });
  return new Map(printed.trim().split("\n").map((line) => line.split("\t") as [string, string]));
}

/** The moves as chess.js writes them, and the position before each and after the last. */
function replay(game: Played): Played & { line: string[]; positions: string[]; end: Chess } {
  const [end, line] = [new Chess(), [] as string[]];
  const position = () => end.fen().split(" ", 4).join(" ");
  const positions = [position()];
  for (const move of game.moves.split(" ")) {
    line.push(end.move(move).san);
    positions.push(position());
  }
  return { ...game, line, positions, end };
}

test.describe("recorded", () => {
  test.use({ recorded: true });

  for (const account of ACCOUNTS) {
    test(`the viewer and the tree of ${account.name} agree with chess.js`, async ({ page }) => {
      test.slow();
      const finals = finalPositions(account);
      const games = account.games(account.files()).filter((game) => finals.has(game.url)).map(replay);
      expect([finals.size, games.length]).toEqual([account.counted, account.counted]);
      expect(games.filter((game) => piecesIn(finals.get(game.url)!).join() !== piecesOf(game.end).join()).map((game) => game.url)).toEqual([]);

      await open(page, `${account.address}&tab=openings`);
      let seed = account.counted;
      const below = (limit: number): number => (seed = (seed * 48271) % 2147483647) % limit;
      for (let sample = 0; sample < (account.counted > 1000 ? SAMPLES : 3); sample++) {
        const { color, line, positions } = games[below(games.length)];
        // Most are early, where games meet and transpose.
        const plies = below(Math.min(sample % 5 ? 11 : 200, positions.length));
        const reached = games.filter((game) => game.color === color && game.positions.includes(positions[plies]));
        const next = reached.map((game) => game.line[game.positions.indexOf(positions[plies])]).filter(Boolean);
        const counts = [...new Set(next)].map((san) => `${san}: ${next.filter((other) => other === san).length}`);
        await page.evaluate((address) => {
          history.replaceState(null, "", address);
          dispatchEvent(new PopStateEvent("popstate"));
        }, `${account.address}&tab=openings&color=${color}&line=${encodeURIComponent(line.slice(0, plies).join(","))}`);
        const shown = async () => {
          const labels = await page.locator("button.branch").evaluateAll((all) => all.map((one) => one.ariaLabel!));
          return labels.map((label) => /^\d+[.…]\s?(\S+: \d+)/.exec(label)![1]).toSorted();
        };
        await expectBoard(page, line.slice(0, plies));
        await expect.poll(shown, { intervals: [20], message: line.slice(0, plies).join(" ") }).toEqual(counts.toSorted());
        await expectFigure(page, "position-games", reached.length);
      }
    });
  }

  test("a Lichess game has its evaluations, and downloads as PGN that chess.js reads", async ({ page }) => {
    const account = lichess("player-g", 10);
    const { line } = replay(account.games(account.files()).find((game) => game.url.endsWith("r3h9SiLI"))!);
    await open(page, "/lichess/player-g?tab=games#games-find=opponent1120");
    await items(page, "Games").getByRole("button").click();
    await expect(items(page, "Moves").getByRole("button")).toHaveText(line.map((san) => new RegExp(`^${san.replace("+", "\\+")}[+−#0]`)));
    await page.keyboard.press("ArrowRight");
    await expect(page.getByText("e4 · Evaluation: +0.2")).toBeVisible();
    await page.keyboard.press("End");
    await expectBoard(page, line);
    const saved = new Chess();
    saved.loadPgn(await downloaded(page, "Download this game as PGN"));
    expect([saved.history(), saved.getHeaders().White]).toEqual([line, "Player-G"]);
  });
});

test("a link to a game, as the first release of the viewer wrote it, opens that game", async ({ page }) => {
  for (const [id, tags] of [
    ["2cf4e1ef2b0ee030", ""],
    ["eeac0c37e52aebc4", '[Site "https://lichess.org/abcdEFGH"]\n'],
    ["51576e3bdbfd8518", '[Site "Chess.com"]\n[Link "https://www.chess.com/game/live/123456"]\n'],
  ]) {
    const pgn = `[White "Me"]\n[Black "Rival"]\n[Date "2026.01.05"]\n[Result "1-0"]\n${tags}\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n`;
    await page.goto("about:blank");
    await open(page, `/games?tab=games#player=Me&game=${id}&pgn=${encodeURIComponent(pgn)}`);
    await expect(items(page, "Moves").getByRole("button").last()).toContainText("Qxf7#");
  }
});

/** The middle of a square, on a board seen from White's side. */
async function middleOf(page: Page, square: Square): Promise<[number, number]> {
  await board(page).scrollIntoViewIfNeeded();
  const { x, y, width } = (await board(page).boundingBox())!;
  return [x + ((square.charCodeAt(0) - 96.5) * width) / 8, y + ((8.5 - Number(square[1])) * width) / 8];
}

test("a move is made by a tap on its row, by two taps, by a drag or from the list @quick", async ({ page }) => {
  await open(page, "/lichess/theobrandt");
  await openTab(page, "Openings");
  await expect(button(page, /^1\.\se4: /)).toBeInViewport({ ratio: 1 });
  await button(page, /^1\.\se4: /).click();
  await expectBoard(page, ["e4"]);
  await page.mouse.click(...(await middleOf(page, "e7")));
  await page.mouse.click(...(await middleOf(page, "e5")));
  await expectBoard(page, ["e4", "e5"]);
  await page.mouse.move(...(await middleOf(page, "g1")));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, "f3")), { steps: 3 });
  await page.mouse.up();
  await expect(page).toHaveURL(/tab=openings&color=white&line=e4,e5,Nf3$/);
  await expect(page.getByRole("heading", { name: "King's Knight Opening" })).toBeVisible();
  await page.getByLabel("Any legal move").selectOption("h5");
  await expectFigure(page, "position-games", 0);
  await button(page, "Back").click();
  await expectBoard(page, ["e4", "e5", "Nf3"]);
  await page.reload();
  await expectBoard(page, ["e4", "e5", "Nf3"]);
  await openTab(page, "Summary");
  await expect(page).toHaveURL(/theobrandt$/);
});

test("a finger drags a piece, and a color that was chosen as a filter outlasts the board", async ({ page }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await open(page, "/lichess/theobrandt?color=white");
  await openTab(page, "Openings");
  const touch = async (type: "touchStart" | "touchMove", square: Square) => {
    const [x, y] = await middleOf(page, square);
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  };
  await touch("touchStart", "e2");
  await touch("touchMove", "e3");
  await touch("touchMove", "e4");
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expectBoard(page, ["e4"]);
  await openTab(page, "Summary");
  await expect(page).toHaveURL(/theobrandt\?color=white$/);
});

test("a pawn asks what to become, and a wrong move in a link is named", async ({ page }) => {
  const line = ["e4", "d5", "exd5", "c6", "dxc6", "e5", "cxb7", "h6"];
  await open(page, `/lichess/theobrandt?tab=openings&color=white&line=${line},Ke5`);
  await expect(page.getByText("“Ke5”, which is not a legal move here")).toBeVisible();
  await page.mouse.click(...(await middleOf(page, "b7")));
  await page.mouse.click(...(await middleOf(page, "a8")));
  await button(page, "bxa8=N").click();
  await expectBoard(page, [...line, "bxa8=N"]);
});

test("a search finds an old game, the viewer follows keys and swipes, and Back returns to the search", async ({ page }) => {
  const game = (rival: string, date: string, moves: string) =>
    `[White "Ann"]\n[Black "${rival}"]\n[Date "${date}"]\n[TimeControl "90+30"]\n\n${moves} 1-0\n\n`;
  const newer = Array.from({ length: 300 }, (_, number) => game(`Rival ${number}`, "2026.03.07", "1. d4 d5"));
  const text = game("Müller, Jo", "2019.??.??", "1. e4 {[%clk 1:30:20]} e5 {[%clk 1:29:00]} 2. Nf3 {[%clk 1:21:05]}") + newer.join("");
  await open(page, "/games?tab=games");
  await page.getByLabel("Choose PGN files").setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(items(page, "Games")).toHaveCount(20);
  await page.getByLabel("Search games").fill("muller");
  await expect(items(page, "Games")).toHaveText([/Müller, Jo\s*2019King's Knight Opening.*Classical/]);
  expect((await downloaded(page, "Download these games as PGN")).match(/\[Black .*/g)).toEqual(['[Black "Müller, Jo"]']);
  expect(await downloaded(page, "Download these games as CSV")).toContain('"Müller, Jo","Win"');

  await items(page, "Games").getByRole("button").click();
  await expect(button(page, "Next move")).toBeInViewport();
  await button(page, "Next move").click();
  await page.keyboard.press("ArrowRight");
  await expectBoard(page, ["e4", "e5"]);
  await expect(page.locator(".clock")).toHaveText(["1:29:00", "1:30:20"]);
  await page.mouse.move(...(await middleOf(page, "f4")));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, "c4")));
  await page.mouse.up();
  await expectBoard(page, ["e4", "e5", "Nf3"]);
  await page.goBack();
  await expect(page.getByLabel("Search games")).toHaveValue("muller");
  await page.goForward();
  await expectBoard(page, ["e4", "e5", "Nf3"]);
});
