import { released } from "./bench/released.ts";
import { button, expect, expectFigure, open, settled, test } from "./support/test.ts";

const BUDGETS: [string, number][] = [
  ["/", 350],
  ["/player/90000001", 350],
  ["/compare/90000001/90000002", 350],
  ["/roster?ids=90000001,90000002", 350],
  ["/event/202612260653/1", 350],
  ["/events", 350],
  ["/club/A9000001", 350],
  ["/top/RegularOverall", 350],
  ["/us-chess", 275],
  ["/fide", 275],
  ["/elo", 275],
  ["/predict", 350],
  ["/predict?tab=me&rating=1070&games=W985,D1240#name=Winter+Open", 350],
  [released("/us-chess?rating=1300").link, 275],
  [released("/fide?rating=1842").link, 275],
  [released("/elo?rating=1500&k=32").link, 275],
];

test.use({ standinFlags: "--today=2026-12-29" });

for (const [address, kilobytes] of BUDGETS) {
  const title = `${address.slice(0, 40)} loads in ${kilobytes} KB of hashed, precompressed files, and no worker`;
  test(title, { tag: "@optimized" }, async ({ page }) => {
    const assets: Promise<Record<string, string>>[] = [];
    page.on("response", (response) => response.url().includes("/assets/") && assets.push(response.allHeaders()));
    await open(page, address);
    await expect(page.locator(".failure")).toHaveCount(0);
    if (address.includes("rating=")) await expect(page.locator("[data-figure=new-rating]").first()).toBeVisible();
    // The document's own entry is one of these.
    const files = await page.evaluate(() =>
      performance.getEntries().flatMap((entry) => (entry instanceof PerformanceResourceTiming ? [entry.toJSON()] : [])),
    );
    const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes, files.map((file) => `${file.encodedBodySize} ${file.name}`).join("\n")).toBeLessThanOrEqual(kilobytes * 1000);
    expect(files.filter(({ name }) => name.includes("worker"))).toEqual([]);
    for (const headers of await Promise.all(assets)) {
      expect(headers).toMatchObject({ "content-encoding": "br", "cache-control": expect.stringContaining("immutable") });
    }
  });
}

test("each page's part is asked for once, and before the core has come", async ({ context, request }) => {
  const sitemap = await (await request.get("/sitemap.xml")).text();
  const paths = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname);
  expect(paths.length).toBeGreaterThan(12);
  for (const path of [...paths, "/event/x"]) {
    const tab = await context.newPage();
    const packs: string[] = [];
    tab.on("request", (asked) => /(split|chunk)_/.test(asked.url()) && packs.push(asked.url()));
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    await tab.route("**/app-*.wasm", (route) => held.then(() => route.continue()));
    await tab.goto(path);
    const hasPart = !["/tools", "/help", "/accuracy"].includes(path);
    if (hasPart) await expect.poll(() => packs.filter((url) => url.includes("split_")), { message: path }).toHaveLength(1);
    // Whatever is asked for from here on never comes, so the page has to be drawn from what was asked for early.
    await tab.evaluate(() => {
      const early = fetch;
      window.fetch = (url, options) => (/(split|chunk)_/.test(String(url)) ? new Promise(() => {}) : early(url, options));
    });
    release();
    await expect(tab.locator("#splash-status"), path).toHaveCount(0);
    await expect(tab.locator("#page h1"), path).toBeVisible();
    expect(packs.length, path).toBe(new Set(packs).size);
    if (!hasPart) expect(packs, path).toEqual([]);
    await tab.close();
  }
});

test("a calculator's tab does not download again what came with the page", { tag: "@optimized" }, async ({ page }) => {
  await open(page, released("/us-chess?rating=1300").link);
  await page.evaluate(() => performance.clearResourceTimings());
  await button(page, "Why").click();
  const sizes = (): Promise<number[]> =>
    page.evaluate(() => performance.getEntriesByType("resource").map((entry) => (entry as PerformanceResourceTiming).encodedBodySize));
  await expect.poll(sizes).not.toEqual([]);
  await settled(page);
  expect((await sizes()).reduce((sum, size) => sum + size)).toBeLessThan(60_000);
});

const WITH_RESULTS: string[] = [
  "/us-chess?rating=1300&games=W1250,D1500",
  "/fide?rating=2000&games=W1900",
  "/elo?rating=1500&opponent=1700",
  "/player/90000001?months=3",
  "/player/90000002?tab=events",
  "/predict?players=2100,1950,1600,1500&rounds=3",
  "/lichess/theobrandt",
  "/roster?ids=90000001,90000002",
  "/compare/90000001/90000002?months=3",
];

for (const address of WITH_RESULTS) {
  test(`${address} does not shift as its results appear`, async ({ page, site }) => {
    await site.fault({ kind: "slow", millis: 150 });
    await open(page, address);
    await page.waitForTimeout(200);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      const entries = observer.takeRecords() as unknown as { value: number; sources: { node?: Element }[] }[];
      return entries.map(({ value, sources }) => ({ value, moved: sources.map(({ node }) => node?.textContent?.slice(0, 40)) }));
    });
    expect(shifts.reduce((sum, { value }) => sum + value, 0), JSON.stringify(shifts)).toBeLessThan(0.02);
  });
}

test("the fields stay where they are when a calculator's first answer appears", async ({ page }) => {
  for (const path of ["/us-chess", "/fide"]) {
    await open(page, `${path}?rating=1500&games=1500`);
    const win = page.getByRole("group", { name: "Round 1 result" }).getByRole("button", { name: "Draw" });
    await win.scrollIntoViewIfNeeded();
    const before = await win.boundingBox();
    await win.click();
    await expectFigure(page, "new-rating", 1500);
    await settled(page);
    expect((await win.boundingBox())!.y).toBeCloseTo(before!.y, -1);
  }
});
