import { FrontEnd } from "./support/front-end.ts";
import { PagesHost } from "./support/pages-host.ts";
import { Site } from "./support/site.ts";
import { StaticHost } from "./support/static-host.ts";
import { button, expect, figure, open, settled, test } from "./support/test.ts";

for (const findsDocuments of [false, true]) {
  const kind = findsDocuments ? "that finds each page's document" : "that always answers with index.html";
  test(`a static host ${kind} works under a sub-path, with the proxy on another origin`, async ({ page }) => {
    const host = Object.assign(await StaticHost.start(), { findsDocuments });
    const { origin } = host;
    const site = await Site.start([], [`--allowed-origins=${origin}`]);
    try {
      host.config = JSON.stringify({ ...(await (await fetch(`${site.url}/config.json`)).json()), proxy: site.url });
      await open(page, `${origin}/chess/elo`);
      await expect(page.locator("h1")).toHaveText("Elo Calculator");
      await expect(page.getByText("Which K should I use?")).toBeVisible();
      await expect(page.locator("#navigation [aria-current=page]")).toHaveText("Elo");
      await page.getByRole("link", { name: "Events", exact: true }).click();
      await page.getByRole("link", { name: "Predictor", exact: true }).click();
      await expect(page.locator("h1")).toHaveText("Tournament Predictor");
      expect(page.url()).toBe(`${origin}/chess/predict`);
      await open(page, `${origin}/chess/predict?rounds=1&players=90000001,90000002`);
      await expect(figure(page, "win-chance")).toHaveCount(2);
      await open(page, `${origin}/chess/player/90000001`);
      await expect(page.locator("h1")).toHaveText("Maya Okafor");
      await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
      const stranger = await fetch(`${site.url}/api/health`, { headers: { origin: "http://127.0.0.1:1" } });
      expect(stranger.headers.get("access-control-allow-origin")).toBeNull();
    } finally {
      host.close();
      await site.stop();
    }
  });
}

test("a sleeping proxy is announced, and the page recovers by itself", async ({ page, allowFailedRequests }) => {
  allowFailedRequests();
  await page.route("**/api/us-chess/**", (route) => route.fulfill({ status: 503, body: "Starting" }), { times: 2 });
  await page.goto("/player/90000062");
  await expect(page.getByText("Waking the server")).toBeVisible();
  await expect(page.locator("h1")).not.toHaveText("Individual Stats");
  await expect(page.getByText("Waking the server")).toBeHidden();
});

test("a proxy that hangs is announced as waking", async ({ page }) => {
  await page.route("**/api/**", () => {});
  await page.goto("/player/90000062");
  await expect(page.getByText("Waking the server")).toBeVisible({ timeout: 20_000 });
});

test("a slow US Chess is not called a sleeping server", async ({ page, site }) => {
  await site.fault({ kind: "slow", millis: 10_000, times: 1 });
  await page.goto("/player/90000062");
  await expect(page.getByText("US Chess is slow to answer")).toBeVisible();
  await expect(page.getByText("Waking the server")).toHaveCount(0);
  await settled(page);
  await expect(page.getByText("slow to answer")).toHaveCount(0);
  await expect(page.locator("h1")).not.toHaveText("Individual Stats");
});

test("an outage is named, and costs no more, behind a front end that replaces 502 bodies", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  const front = await FrontEnd.start(site.url);
  try {
    await site.fault({ kind: "status", status: 500 });
    await open(page, `${front.url}/player/90000062`);
    await expect(page.getByText("US Chess is down or cannot be reached.")).toBeVisible();
    expect(await site.calls()).toHaveLength(3);
    expect(await (await fetch(`${front.url}/api/us-chess/members/90000001`)).text()).toContain("Bad gateway");
    await site.heal();
    await button(page, "Retry").click();
    await expect(page.locator("h1")).not.toHaveText("Individual Stats");
  } finally {
    front.close();
  }
});

/** A host for dist/, whose config.json names a proxy that the built `_headers` knows nothing of. */
async function hosted(use: (host: PagesHost, allow: () => void) => Promise<void>): Promise<void> {
  const host = await PagesHost.start();
  const site = await Site.start([], [`--allowed-origins=${host.origin}`]);
  host.config = JSON.stringify({ ...(await (await fetch(`${site.url}/config.json`)).json()), proxy: site.url });
  const allow = (): void => void (host.headers = host.headers.replace("connect-src", `connect-src ${site.url} ${site.standinUrl}`));
  await use(host, allow).finally(() => (host.close(), site.stop()));
}

test("a host that reads _headers and _redirects answers as the binary does", async ({ page, request }) => {
  await hosted(async (host, allow) => {
    allow();
    const paths = ["/", "/elo", "/player/90000062", "/compare/1/2/", "/event/1/2", "/lichess/ann.lee", "/player/1/2/3", "/nowhere"];
    for (const path of paths) {
      const [ours, theirs] = [await request.get(path), await request.get(host.origin + path)];
      const heading = async (reply: typeof ours): Promise<string> => /<h1>.*?<\/h1>/.exec(await reply.text())![0];
      expect([theirs.status(), await heading(theirs)], path).toEqual([ours.status(), await heading(ours)]);
      expect(theirs.headers()["content-security-policy"], path).toContain("script-src 'self' 'wasm-unsafe-eval'");
    }
    const style = page.waitForResponse("**/assets/style-*");
    await open(page, `${host.origin}/player/90000001?months=3`);
    await expect(page.locator("h1")).toHaveText("Maya Okafor");
    expect((await style).headers()["cache-control"]).toContain("immutable");
  });
});

test("on a host that reads neither, a player's link has status 404 and still opens", async ({ page }) => {
  await hosted(async (host) => {
    Object.assign(host, { headers: "", redirects: "" });
    expect((await page.goto(`${host.origin}/player/90000001?months=3`))!.status()).toBe(404);
    await expect(page.locator("h1")).toHaveText("Maya Okafor");
  });
});

test("a corrected security policy reaches a returning visitor's pages and workers", async ({ browser }) => {
  // A context of its own, since the blocked calls are console errors.
  const context = await browser.newContext({ serviceWorkers: "allow" });
  const page = await context.newPage();
  await hosted(async (host, allow) => {
    await open(page, `${host.origin}/elo`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await open(page, `${host.origin}/lichess/theobrandt`);
    await expect(button(page, "Retry")).toBeVisible();

    allow();
    const policy = async (): Promise<string> => (await page.goto(`${host.origin}/elo`))!.headers()["content-security-policy"];
    await expect.poll(policy).toContain("127.0.0.1");
    await open(page, `${host.origin}/lichess/theobrandt`);
    await expect(figure(page, "wins").first()).toBeVisible();
    await open(page, `${host.origin}/player/90000001?months=3`);
    await expect(page.locator("h1")).toHaveText("Maya Okafor");
  });
  await context.close();
});
