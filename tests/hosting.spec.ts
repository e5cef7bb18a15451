import { Site } from "./support/site.ts";
import { StaticHost } from "./support/static-host.ts";
import { expect, figure, open, test } from "./support/test.ts";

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
