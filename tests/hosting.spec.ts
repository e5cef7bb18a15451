import { Site } from "./support/site.ts";
import { StaticHost } from "./support/static-host.ts";
import { button, expect, figure, open, test } from "./support/test.ts";

test("a static host under a sub-path works with the proxy on another origin", async ({ page }) => {
  const host = await StaticHost.start();
  const { origin } = host;
  const site = await Site.start([], [`--allowed-origins=${origin}`]);
  try {
    host.config = JSON.stringify({ ...(await (await fetch(`${site.url}/config.json`)).json()), proxy: site.url });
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
