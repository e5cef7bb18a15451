// The paste box, and what each kind of text leads to. The files in `inputs` are laid out like real ones.
import type { Locator, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { button, expect, expectFigure, expectProblem, figure, open, openTab, paste, rows, settled, test, values } from "./support/test.ts";

const path = (name: string): string => resolve(import.meta.dirname, "inputs", name);
const input = (name: string): string => readFileSync(path(name), "utf8");
const box = (page: Page): Locator => page.getByLabel("Paste here");
const onward = (page: Page, name: string): Promise<void> => page.getByRole("link", { name, exact: true }).click();
const expectValues = (page: Page, name: string, expected: number[]): Promise<void> =>
  expect.poll(() => values(page, name), { message: name }).toEqual(expected);

const RATINGS = [1912, 1805, 1688, 1540, 1402, 1275];
const SCORES = [2.5, 2, 2, 1, 1, 0.5];

test.describe("a table goes from the clipboard", () => {
  test("to a forecast that starts from its games", async ({ page }) => {
    test.slow();
    const files = [
      "swisssys-wall-chart", "swisssys-standings", "swisssys-standings-post", "swisssys-standings-prize", "msa-crosstable",
      "rating-report", "us-chess-page", "chess-results-crosstable", "trf",
    ];
    for (const file of files) {
      await test.step(file, async () => {
        await open(page, "/predict?tab=forecast&rounds=3&runs=50");
        await paste(page.getByLabel("Entry list"), input(`${file}.txt`));
        await expectValues(page, "read-rating", RATINGS);
        await expectValues(page, "read-score", SCORES);
        await expectValues(page, "doubts", [0]);
        await button(page, "Add these players").click();
        // All three rounds are played, and Ida Marlow leads alone.
        await expectValues(page, "win-chance", [1, 0, 0, 0, 0, 0]);
      });
    }
  });

  test("to a forecast, from a list, a pairing sheet, a grid or an unfinished round", async ({ page }) => {
    test.slow();
    const cases: [file: string, players: number, table: string, line: RegExp][] = [
      ["chess-results-flags.txt", 6, "Chances", /1912/],
      ["chess-results-rtgi.txt", 6, "Chances", /1912/],
      ["chess-results-pairings.txt", 6, "Standings", /1912.*(vs |W)\d/],
      ["chess-results-round-robin.txt", 4, "Standings", /W\d.*W\d/],
      // An opponent goes by their place, and the chart's number 4 is fifth.
      ["swisssys-wall-chart-round-1.txt", 6, "Standings", /1912.*W5/],
      ["wintd-crosstable.txt", 3, "Standings", /912.*W3/],
      ["entries-byes-with-point.csv", 4, "The field", /Bye in 2/],
    ];
    for (const [file, players, table, line] of cases) {
      await test.step(file, async () => {
        await open(page, "/paste");
        await paste(box(page), input(file));
        await onward(page, file.includes("round-robin") ? "See standings and tiebreaks" : "Forecast this event");
        await openTab(page, "Forecast");
        await expect(figure(page, "win-chance")).toHaveCount(players);
        await openTab(page, { "Chances": "Forecast", "The field": "Field" }[table] ?? table);
        await expect(rows(page, table).filter({ hasText: line }).first()).toBeVisible();
      });
    }
  });

  test("to payouts", async ({ page }) => {
    test.slow();
    await open(page, "/prizes#prizes=$300-200-100");
    const tied = [300, 150, 150, 0, 0, 0];
    const cases: [string, number[]][] = [
      ["vega-standings", tied], ["wintd-standings", [300, 200, 100]], ["msa-crosstable", tied], ["standings-header-with-digit", tied],
    ];
    for (const [file, payouts] of cases) {
      await page.getByLabel("Standings", { exact: true }).clear();
      await expectValues(page, "payout", []);
      await paste(page.getByLabel("Standings", { exact: true }), input(`${file}.txt`));
      await expectValues(page, "payout", payouts);
    }
  });
});

test("a copied web page gives its cells, and none of its HTML reaches the page", { tag: "@quick" }, async ({ page }) => {
  const html = `<style>td { color: red }</style><h2 style="margin: 0">Open Section</h2>
    <img src="/planted.png" onerror="document.title='ran'">
    <table><tr><th>#<th>Name<th>Rating<th>Rd 1<th>Total<script>document.title = "ran"</script>
    <tr><td>1<td><a id="planted">Ann &lt;b&gt;Lee</a><td>1850<td>W2<td>1.0<tr><td>2<td>Bo Chan<td><td>L1<td>0.0</table>`;
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await open(page, "/paste");
  await paste(box(page), "the plain text has lost the cells", html);
  await expectValues(page, "read-rating", [1850, 0]);
  await expectValues(page, "read-score", [1, 0]);
  await expect(box(page)).toHaveValue(/^Open Section\n.*\n1\tAnn <b>Lee\t1850\tW2\t1.0\n2\tBo Chan\t\tL1\t0.0$/);
  await expect(page.locator("#planted, main b, main img")).toHaveCount(0);
  await expect(page).toHaveTitle(/Paste Anything/);
  expect(asked.filter((url) => url.includes("planted"))).toEqual([]);
});

test("a file in any encoding gives the same names, and only a file loads the decoder", async ({ page }) => {
  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("decoder") && asked.push(request.url()));
  await open(page, "/paste#text=Ann+1500%0ABo+1400");
  await expectValues(page, "read-rating", [1500, 1400]);
  expect(asked).toEqual([]);
  const text = "Name,Rating\nŽofia Šimek,1912\nBen O’Dell,1805\n";
  const windows = Buffer.from("Name,Rating\r\n\x8eofia \x8aimek,1912\r\nBen O\x92Dell,1805\r\n", "latin1");
  for (const buffer of [Buffer.from(text), windows, Buffer.from(`\ufeff${text}`, "utf16le")]) {
    await button(page, "Clear").click();
    await page.getByLabel("Open a file").setInputFiles({ name: "entries.csv", mimeType: "text/csv", buffer });
    await expect(page.locator(".read-rows li")).toContainText(["Žofia Šimek", "Ben O’Dell"]);
  }
  expect(asked).toHaveLength(2);
  await page.getByLabel("Open a file").setInputFiles(
    { name: "entries.xlsx", mimeType: "application/zip", buffer: Buffer.from("PK\x03\x04\0\0") },
  );
  await expectProblem(box(page), /entries.xlsx is not a text file/);
  await expectValues(page, "read-rating", [1912, 1805]);
});

test("PGN joined from files in two encodings keeps every name", async ({ page }) => {
  await open(page, "/games");
  const names = ["pgn-windows-1252.pgn", "pgn-windows-1251.pgn"];
  const buffer = Buffer.concat(names.flatMap((name) => [readFileSync(path(name)), Buffer.from("\n")]));
  await page.getByLabel("Choose PGN files").setInputFiles({ name: "joined.pgn", mimeType: "text/plain", buffer });
  await expect(page.getByRole("checkbox", { name: "Šimek, Žofia" })).toHaveCount(1);
  await expect(page.getByRole("checkbox", { name: /^[А-Я][а-я]+, [А-Я][а-я]+/ })).toHaveCount(2);
});

test("pasted PGN goes on to its report", async ({ page }) => {
  await open(page, "/paste");
  await paste(box(page), '[White "Marlow, Ida"]\n[Black "Okoro, Ben"]\n[Result "1-0"]\n\n1. e4 e5 2. Nf3 1-0\n');
  await onward(page, "Analyze these games");
  await expect(page.getByText("Games in the link: 1 game read")).toBeVisible();
});

test("a second paste merges by identity, says what changed, and can be undone", async ({ page }) => {
  await open(page, "/predict?rounds=4&runs=50&me=2#field=1900;IDA+MARLOW,1805;Okoro%252C+Ben,1688;Tia+Voss,1540;Raj+Quint,1402;Eve+Lund");
  const before = page.url();
  await page.getByText("Paste a wall chart").click();
  await paste(page.getByLabel("Wall chart"), input("swisssys-wall-chart.txt"));
  await expect(page.getByText("This adds 1 player and 9 games. 5 players matched")).toBeVisible();
  await expect(figure(page, "win-chance")).toHaveCount(5);
  await button(page, "Use this wall chart").click();
  const receipt = page.getByLabel("What changed");
  await expect(receipt).toBeInViewport();
  await expect(receipt.locator("li")).toHaveText([/1900 becomes 1912/, "Sam Hale is new."]);
  await expect(rows(page, "Likely opponents")).toHaveText([/^Round 4/]);

  await button(receipt, "Undo").click();
  await expect(figure(page, "win-chance")).toHaveCount(5);
  await expect(page.getByLabel("Wall chart")).toHaveValue(input("swisssys-wall-chart.txt"));
  const field = (address: string): string | null => new URLSearchParams(new URL(address).hash.slice(1)).get("field");
  expect(field(page.url())).toBe(field(before));
  await button(receipt, "Redo").click();
  await expect(figure(page, "win-chance")).toHaveCount(6);
});

test("another spelling of a name is asked about, and a pairing sheet's scores count", async ({ page }) => {
  await open(page, "/predict?rounds=4&runs=50#field=1200;Kay+White,1710;Will+Black,2105;Oren+Hall,1000;Al+Wu,1500;Bo+Li,1400;Cy+Orr");
  await page.getByText("Paste a wall chart").click();
  const boards = [
    "Kay White (1200 3.0)\t\tBlack, William (1710 1.5)", "Bo Li (1500 1.5)\t\tCy Orr (1400 1.5)",
    "Oren Hall (2105 0.5)\t\tAl Wu (1000 1.0)",
  ];
  const lines = boards.map((board, at) => `${at + 1}\t${board}`).join("\n");
  await paste(page.getByLabel("Wall chart"), `Pairings for Round 4\nBd\tWhite\tRes\tBlack\n${lines}`);
  await expect(button(page, "Use this wall chart")).toBeDisabled();
  await button(page, "Yes, the same player").click();
  await button(page, "Use this wall chart").click();
  await expect(page.getByLabel("What changed").locator("li"))
    .toHaveText([/Earlier games are not on this sheet/, "Will Black is now listed as Black, William."]);
  // Nobody can catch a lead of a point and a half in one round.
  await expect(rows(page, "Chances").filter({ hasText: "Kay White" }).locator("[data-figure=win-chance]")).toHaveAttribute("value", "1");
});

test("a column's meaning can be changed, and a club keeps players apart only when told to", async ({ page }) => {
  const list = "Name,Rating,Club\nAl,1900,Austin CC\nBo,1800,Elm\nCy,1700,Oak\nDi,1600,Austin CC\nEd,1500,Ash\nFay,1400,Yew";
  const firstGame = rows(page, "If ratings hold").filter({ hasText: "Al1900" }).locator(".turn");
  // The opponent is named by their place: Al, Bo and Cy win, and the rest follow by seed.
  await open(page, "/predict?tab=forecast&rounds=1&runs=50");
  await paste(page.getByLabel("Entry list"), list);
  await button(page, "Add these players").click();
  await expect(firstGame).toContainText("W4");
  await button(page, "Undo").click();
  await page.getByText("What each column means").click();
  await page.getByLabel("Club: “Austin CC”").selectOption("Team (kept apart)");
  await button(page, "Add these players").click();
  await expect(firstGame).toContainText("W5");
  await expect(page.getByText("Teammates are kept apart.")).toBeVisible();
  await page.getByText("Name, date and rounds", { exact: true }).click();
  await page.getByLabel("Let teammates play each other").check();
  await expect(firstGame).toContainText("W4");
});

test("sections in one paste stay apart, and every row's figures are in the page", async ({ page }) => {
  const section = (name: string, top: number): string =>
    `${name}\nName\tRating\n${Array.from({ length: 10 }, (_, n) => `${name[0]}. Lee${"abcdefghij"[n]}\t${top - n}`).join("\n")}`;
  await open(page, "/paste");
  await paste(box(page), `${section("Open Section", 2000)}\n\n${section("Reserve Section", 1200)}`);
  await expect(page.getByText("20 players in 2 sections.")).toBeVisible();
  await expect(figure(page, "read-rating")).toHaveCount(20);
  await onward(page, "Forecast this event");
  await expect(figure(page, "win-chance")).toHaveCount(10);
  await page.getByLabel("Section on show").selectOption({ index: 1 });
  await expect(rows(page, "Chances").first()).toContainText("1200");
});

const STANDINGS = "Ida 1750 5\nBen Unr 4\nTia 1690 3.5\nRaj 1540 3\nEve 1402 2\nSam 1275 1";

test("a flyer's total is a check, not a prize, and its lines can be changed", { tag: "@quick" }, async ({ page }) => {
  await open(page, "/paste");
  await paste(box(page), `EF: $40, $50 at site. Rds 10-1-4.\n${input("prizes-tla-total-guaranteed.txt")}`);
  await expectValues(page, "read-prize", [400, 250, 150, 100]);
  await onward(page, "Split these prizes");
  await paste(page.getByLabel("Standings", { exact: true }), STANDINGS);
  await expectValues(page, "payout", [400, 250, 0, 150, 100, 0]);
  await button(page, /^2nd place/).click();
  await page.getByRole("textbox", { name: /^2nd place/ }).fill("2nd $275");
  await button(page, "Save").click();
  await expectValues(page, "payout", [400, 275, 0, 150, 100, 0]);
  await button(page, "Undo").click();
  await expect(page.getByLabel("Prize list")).toHaveValue(/^EF: \$40/);
});

test("a doubtful reading asks, marks its answer, and keeps the reply in the link", async ({ page }) => {
  await open(page, `/prizes#standings=${encodeURIComponent(STANDINGS)}`);
  await paste(page.getByLabel("Prize list"), input("prizes-section-heading.txt"));
  await expectValues(page, "doubts", [1]);
  await expect(page.getByLabel("Answer")).toContainText("These may be wrong");
  await button(page.locator(".question"), /section/i).click();
  await page.reload();
  await settled(page);
  await expectValues(page, "payout", [600, 300, 150, 0, 0, 0]);
  await expectValues(page, "doubts", [0]);
  await expect(page.getByLabel("Answer")).not.toContainText("These may be wrong");
});

test("a text message becomes an estimate, in the order of its rounds", async ({ page }) => {
  await open(page, "/paste");
  await paste(box(page), "R2 got beat by a 1610\nR1 beat a 1420\nR3 half pt bye\nR4 1550");
  await expect(figure(page, "read-games")).toHaveAttribute("value", "W1420,L1610,H,1550");
  await onward(page, "Estimate a US Chess rating");
  await expect(page).toHaveURL(/us-chess\?games=W1420,L1610,H,1550/);
  await page.getByText("Paste results").click();
  await paste(page.getByLabel("Results", { exact: true }), "round 4 drew 1550");
  await button(page, "Add these results").click();
  await expect(page).toHaveURL(/games=W1420,L1610,H,D1550(#|$)/);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/games=W1420,L1610,H,1550#paste=round/);
});

test("half a line is not marked wrong while it is typed", async ({ page }) => {
  await open(page, "/us-chess#paste=W+1400%0A");
  const results = page.getByLabel("Results", { exact: true });
  await results.press("ControlOrMeta+End");
  await results.pressSequentially("L 15");
  await expectFigure(page, "doubts", 1);
  expect(await results.getAttribute("aria-invalid")).toBe("false");
  await results.blur();
  await expectProblem(results, /Line 2, “L 15”/);
});

test("every time control field says how it read the control", async ({ page }) => {
  for (const address of ["/us-chess", "/elo", "/predict"]) {
    await open(page, `${address}?control=40/2, SD/1`);
    await expect(page.getByLabel(/^(Or t|T)ime control$/)).toHaveAccessibleDescription(/Read as 40 moves in 2 hours, then 1 hour/);
  }
});
