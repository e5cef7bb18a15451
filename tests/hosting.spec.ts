import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, resolve } from "node:path";
import { root, Site } from "./support/site.ts";
import { button, expect, expectFigure, figure, open, test } from "./support/test.ts";

const TYPES: Record<string, string> = { ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

test("a static host under a sub-path works with the proxy on another origin", async ({ page }) => {
  let config = "";
  const host = createServer(async (request, response) => {
    const path = new URL(request.url!, "http://127.0.0.1").pathname.replace("/chess/", "");
    if (path === "config.json") return response.end(config);
    const file = await readFile(resolve(root, "dist", path)).catch(() => null);
    const index = (await readFile(resolve(root, "dist/index.html"), "utf8")).replace('<base href="/"', '<base href="/chess/"');
    return response.setHeader("content-type", TYPES[extname(path)] ?? "text/html").end(file ?? index);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(host.address() as AddressInfo).port}`;
  const site = await Site.start([], [`--allowed-origins=${origin}`]);
  try {
    config = JSON.stringify({ ...(await (await fetch(`${site.url}/config.json`)).json()), proxy: site.url });
    await open(page, `${origin}/chess/elo`);
    await button(page, "Menu").click();
    await page.getByRole("link", { name: "Predictor" }).click();
    await expect(page.locator("h1")).toHaveText("Tournament Predictor");
    await open(page, `${origin}/chess/predict?rounds=1&players=90000001,90000002`);
    await expect(figure(page, "win-chance")).toHaveCount(2);
    const stranger = await fetch(`${site.url}/api/health`, { headers: { origin: "http://127.0.0.1:1" } });
    expect(stranger.headers.get("access-control-allow-origin")).toBeNull();
  } finally {
    host.close();
    await site.stop();
  }
});

test("a sleeping proxy is announced, and the page recovers by itself", async ({ page, allowFailedRequests }) => {
  allowFailedRequests();
  await page.route("**/api/us-chess/**", (route) => route.fulfill({ status: 503, body: "Starting" }), { times: 2 });
  await page.goto("/player/90000062");
  await expect(page.getByText("Waking the server")).toBeVisible();
  await expect(page.locator("h1")).not.toHaveText("Individual Stats");
  await expect(page.getByText("Waking the server")).toBeHidden();
});

test.describe("after one visit", () => {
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
    await page.getByLabel("Choose PGN files").setInputFiles({ name: "a.pgn", mimeType: "text/plain", buffer: Buffer.from('[White "A"] 1. e4 1-0') });
    await expectFigure(page, "wins", 1);
  });
});
