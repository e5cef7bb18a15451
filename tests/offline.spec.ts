import { StaticHost } from "./support/static-host.ts";
import { expect, expectFigure, open, test } from "./support/test.ts";

test.use({ serviceWorkers: "allow" });

test("the tools work with no network, and no service's answer is cached", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await open(page, "/elo");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await open(page, "/player/90000062");
  const kept = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map((request) => request.url));
  expect(kept.filter((url) => url.includes("/api/"))).toEqual([]);
  await site.stopProxy();
  await open(page, "/us-chess?rating=1300&games=W1250,W1400,D1500,W1550");
  await expectFigure(page, "new-rating", 1468.805);
  await open(page, "/prizes#prizes=100&standings=Ann+1500+4");
  await expectFigure(page, "payout", 100);
  await open(page, "/predict?rounds=1&players=1500,1400");
  await expectFigure(page, "runs-done", 1200);
  await open(page, "/games");
  const file = { name: "a.pgn", mimeType: "text/plain", buffer: Buffer.from('[White "A"] 1. e4 1-0') };
  await page.getByLabel("Choose PGN files").setInputFiles(file);
  await expectFigure(page, "wins", 1);
});

test("a short first visit is enough, and the footer says when the site is ready", async ({ context, page, site, allowFailedRequests }) => {
  allowFailedRequests();
  // No timer can fire, so only the finished page can start the service worker.
  await page.addInitScript(() => {
    const { setTimeout: real } = window;
    Object.assign(window, { setTimeout: (action: () => void, delay: number) => (delay >= 1000 ? 0 : real(action, delay)) });
  });
  expect(await (await page.request.get("/elo")).text()).toContain('id="offline-ready" hidden');
  await open(page, "/elo?rating=1500&opponent=1700");
  await expect(page.getByText("Ready offline")).toBeVisible();
  await site.stopProxy();
  const later = await context.newPage();
  await open(later, "/us-chess?rating=1300&games=W1250,W1400,D1500,W1550");
  await expectFigure(later, "new-rating", 1468.805);
});

test("offline under a sub-path, each address gets its own document", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  const host = await StaticHost.start();
  const home = `${host.origin}/chess/`;
  host.config = await (await fetch(`${site.url}/config.json`)).text();
  try {
    await open(page, home);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  } finally {
    host.close();
  }
  for (const [path, status, heading, noindex] of [
    ["fide/?rating=1800", 200, "FIDE Rating Estimator", false],
    ["lichess/ann", 200, "Lichess Analysis", true],
    ["nowhere/at/all", 404, "Page not found", true],
    ["", 200, "Your chess numbers, between rounds", false],
  ] as const) {
    const response = (await page.goto(home + path))!;
    const html = await response.text();
    expect([response.fromServiceWorker(), response.status(), html.includes("noindex")], path).toEqual([true, status, noindex]);
    expect(html).toContain(`<h1>${heading}</h1>`);
    await expect(page.locator("#splash-status")).toHaveCount(0);
  }
});

test("Chromium finds nothing against installing the site", async ({ page, context }) => {
  await open(page, "/");
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map((error) => error.errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  const manifest = await devtools.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  for (const icon of JSON.parse(manifest.data!).icons) expect((await page.request.get(icon.src)).headers()["content-type"]).toBe(icon.type);
});

test("a new release replaces the old one whole, and config.json comes from the network first", async ({ page, site }) => {
  const host = await StaticHost.start();
  const config = await (await fetch(`${site.url}/config.json`)).json();
  host.config = JSON.stringify(config);
  const predictor = `${host.origin}/chess/predict?rounds=1&players=1500,1400#field=1300`;
  const releases = () => page.evaluate(() => {
    const assets = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/assets/"));
    return [...new Set(assets.map(({ name }) => (/-next[0-9a-f]{12}\./.test(name) ? "next" : "first")))];
  });
  try {
    await open(page, `${host.origin}/chess/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    host.release = "next";
    host.config = JSON.stringify({ ...config, demo: true });
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe("installed");
    // The host no longer has the first release's files, and this tab has not yet asked for these.
    await page.getByRole("link", { name: /^Tournament Predictor/ }).click();
    await page.getByRole("link", { name: "Load an example" }).click();
    await expectFigure(page, "runs-done", 1200);
    expect(await releases()).toEqual(["first"]);

    await page.goto(predictor, { waitUntil: "commit" });
    await expect(page.getByText("every player, event and game here is fictional")).toBeVisible();
    await expectFigure(page, "runs-done", 1200);
    expect([page.url(), await releases()]).toEqual([predictor, ["next"]]);
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("next")]);
  } finally {
    host.close();
  }
});
