// The fixture fails these on any panic.
import type { Page } from "@playwright/test";
import { writeFile } from "node:fs/promises";
import { pages } from "./support/pages.ts";
import { button, expect, expectFigure, expectProblem, open, settled, test } from "./support/test.ts";

test.use({ proxyFlags: "--rate-limit=100000", standinFlags: "--limit=100000" });

/**
 * Goes to each address as Back and Forward do, and returns those that showed a broken number. It looks once the figures
 * are final, or else while the page is still loading.
 */
function visit(page: Page, addresses: string[], look: "when final" | "at once"): Promise<string[]> {
  return page.evaluate(async ({ all, waits }) => {
    const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
    const broken = [];
    for (const [step, address] of all.entries()) {
      history.replaceState(null, "", address);
      dispatchEvent(new PopStateEvent("popstate"));
      // Chromium ignores history changes that come faster than 20 a second.
      await pause(50 + (step % 5) * 15);
      while (waits && document.querySelector("main")!.ariaBusy !== "false") await pause(20);
      const figures = [...document.querySelectorAll("data, dd, td, .sentence, .points")];
      const texts = figures.map((figure) => `${figure.textContent} ${figure.getAttribute("value")}`);
      if (!/NaN|inf/.test(address) && texts.some((text) => /NaN|\binf\b/.test(text))) broken.push(address);
    }
    return broken;
  }, { all: addresses, waits: look === "when final" });
}

test("the check for broken numbers sees one that comes late", async ({ page, site }) => {
  await open(page, "/help");
  await site.fault({ kind: "slow", millis: 300 });
  await page.evaluate(() => {
    const spoil = () => document.querySelector("[data-figure=official-rating]")?.setAttribute("value", "NaN");
    new MutationObserver(spoil).observe(document.body, { childList: true, subtree: true });
  });
  expect(await visit(page, ["/roster?ids=90000001"], "when final")).toEqual(["/roster?ids=90000001"]);
});

test("any page can follow any other, even while it loads", async ({ page, allowFailedRequests }) => {
  test.slow();
  allowFailedRequests();
  const kinds = [...new Map(pages.map(([address]) => [address.split(/[/?#]/)[1], address])).values(), "/player", "/events?view=player"];
  await open(page, "/");
  expect(await visit(page, kinds.flatMap((from, at) => kinds.slice(at).flatMap((to) => [from, to])), "at once")).toEqual([]);
  await visit(page, ["/help"], "when final");
  await expect(page.locator("h1")).toHaveText("Help");
  await settled(page);
});

const ODD = [
  "0", "-1", "1", "99", "4294967296", "1e308", "NaN", "", "%", "%00", "é♞", ",", ";", "<b>", "unrated", "0001-01-01", "9999-12-31",
];
const NAMES = [
  "me", "round", "rounds", "page", "date", "pool", "format=quads&me", "format=double-swiss&round", "chart", "player", "max", "tab",
  "#edit", "#open", "#forecast-sort", "#roster-sort", "#source", "#sources",
];

/** Fifteen spoiled copies of `address`, the same for the same seed. */
function mangled(address: string, seed: number): string[] {
  const pick = <T>(all: T[]): T => all[(seed = (seed * 48271) % 2147483647) % all.length];
  return Array.from({ length: 15 }, () => {
    const word = pick([...address.matchAll(/(?<=.[=,;/])\w*/g)]);
    const [head, fragment = ""] = (address.slice(0, word.index) + pick(ODD) + address.slice(word.index + word[0].length)).split("#");
    const extra = `${pick(NAMES)}=${pick(ODD)}`;
    return extra.startsWith("#") ? `${head}${extra}&${fragment}` : `${head}${head.includes("?") ? "&" : "?"}${extra}#${fragment}`;
  });
}

const filled = pages.map(([address]) => address).filter((address) => /\d/.test(address));
const pathOf = (address: string): string => address.split(/[/?#]/)[1];

for (const path of new Set(filled.map(pathOf))) {
  test(`a mangled link never breaks /${path}`, async ({ page, allowFailedRequests }) => {
    test.slow();
    allowFailedRequests();
    await open(page, "/");
    const addresses = filled.flatMap((address, index) => (pathOf(address) === path ? mangled(address, index + 1) : []));
    expect(await visit(page, addresses, "when final")).toEqual([]);
    await visit(page, ["/help"], "when final");
    await expect(page.locator("h1")).toHaveText("Help");
  });
}

test("a link past a limit names it", async ({ page }) => {
  const list = (count: number, item: string) => Array.from({ length: count }, () => item).join(",");
  for (const [address, limit] of [
    [`/us-chess?rating=1500&games=${list(201, "W1500")}`, "at most 200 games"],
    ["/elo?rating=3501&opponent=99", "100 to 3500"],
    [`/predict?players=${list(1001, "1500")}`, "at most 1,000 players"],
    ["/predict?players=1500,1400&rounds=31", "from 1 to 30"],
    ["/predict?players=1500,1400&rounds=1&runs=100001", "from 1 to 100000"],
  ]) {
    await open(page, address);
    await expect(page.getByRole("alert").filter({ hasText: limit }).first()).toBeVisible();
  }
});

test("a paste over 1 MB is refused, kept in its box, and left out of the link", async ({ page }) => {
  await open(page, "/predict?tab=field&rounds=3");
  const [box, text] = [page.getByLabel("Entry list"), `${"Zoë Lee 1500 ".repeat(100)}\n`.repeat(720)];
  await box.evaluate((area: HTMLTextAreaElement, value) => {
    area.value = value;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  }, text);
  await expectProblem(box, /1 MB/);
  await expect(button(page, "Add these players")).toBeHidden();
  expect((await box.inputValue()).length).toBe(text.length);
  await page.getByText("Name, date and rounds").click();
  await page.getByLabel("Rounds", { exact: true }).fill("5");
  await expect(page).toHaveURL(/predict\?tab=field&rounds=5&date=[\d-]+#saved=\w+$/);
  await box.fill("");
});

test("PGN past 100 MB or 100,000 games, and a month past 100 MB, name the limit", async ({ page, site, allowFailedRequests }, info) => {
  allowFailedRequests();
  await open(page, "/games");
  await writeFile(info.outputPath("large.pgn"), Buffer.alloc(100_000_001, " "));
  await page.getByLabel("Choose PGN files").setInputFiles(info.outputPath("large.pgn"));
  await expect(page.getByText("large.pgn is over the limit of 100 MB")).toBeVisible();
  await page.getByLabel("Choose PGN files").setInputFiles({ name: "many.pgn", mimeType: "text/plain", buffer: Buffer.from('[White "A"] 1-0\n'.repeat(100_001)) });
  await expect(page.getByText("Files can hold 100,000 games in all")).toBeVisible();
  await expectFigure(page, "wins", 100_000);
  await site.fault({ kind: "oversized", path: "games/2" });
  await open(page, "/chess-com/theobrandt");
  await expect(page.getByText("a month that is over the limit of 100 MB")).toBeVisible();
});
