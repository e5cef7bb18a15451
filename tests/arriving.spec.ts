// What a visitor or a crawler gets before the app has come, and how the app takes over.
import type { Page } from "@playwright/test";
import { transform } from "esbuild";
import { expect, expectAccessible, open, settled, test } from "./support/test.ts";

/** Keeps the app from arriving until the returned function is called. */
async function holdApp(page: Page): Promise<() => void> {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  return release;
}

test("with no JavaScript, a page has its heading, notes and navigation, and says what is missing", async ({ browser, site }) => {
  const context = await browser.newContext({ javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(`${site.url}/help`);
  await page.getByRole("link", { name: /^Why was there no norm/ }).click();
  await expect(page).toHaveTitle("US Chess Rating Estimator · Chess Stats");
  await expect(page.locator("h1")).toHaveText("US Chess Rating Estimator");
  await expect(page.locator("noscript p")).toBeVisible();
  await expect(page.locator("#splash-status")).toBeHidden();
  await page.getByText("How do norms work?").click();
  await expect(page.getByText("A norm is one strong event.")).toBeVisible();
  await page.getByRole("link", { name: "FIDE", exact: true }).click();
  await expect(page.locator("h1")).toHaveText("FIDE Rating Estimator");
  await context.close();
});

test("the sitemap's pages each have their own title, and a preview image that is there", async ({ request, site }) => {
  expect(await (await request.get("/robots.txt")).text()).toContain(`Sitemap: ${site.url}/sitemap.xml`);
  const urls = [...(await (await request.get("/sitemap.xml")).text()).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
  expect(urls).toEqual(expect.arrayContaining([`${site.url}/`, `${site.url}/us-chess`, `${site.url}/help`]));
  const titles = new Set<string>();
  for (const url of urls) {
    const html = await (await request.get(url, { failOnStatusCode: true })).text();
    expect(html).toContain(`<link rel="canonical" href="${url}">`);
    expect(html).toContain(`<meta property="og:image" content="${site.url}/preview.png">`);
    titles.add(/<title>(.+?)<\/title>/.exec(html)![1]);
  }
  expect(titles.size).toBe(urls.length);
  const png = await (await request.get("/preview.png")).body();
  expect([png.toString("ascii", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);
});

test("an unknown path answers 404, with a page that leads on", async ({ page }) => {
  expect((await page.goto("/us-chess/nowhere"))!.status()).toBe(404);
  await settled(page);
  await expect(page.locator("h1")).toHaveText("Page not found");
  await page.getByRole("link", { name: /^Elo Calculator/ }).click();
  await expect(page.locator("h1")).toHaveText("Elo Calculator");
});

test("a page about a person is noindex and its preview names nobody, however it is reached", async ({ page }) => {
  const robots = page.locator("meta[name=robots][content=noindex]");
  const response = (await page.goto("/player/90000001"))!;
  expect(response.headers()["x-robots-tag"]).toBe("noindex");
  expect(await response.text()).not.toMatch(/Okafor|90000001/);
  await expect(page.locator("h1")).toHaveText("Maya Okafor");
  await expect(robots).toHaveCount(1);
  await page.getByRole("link", { name: "Tools", exact: true }).click();
  await expect(robots).toHaveCount(0);
  await page.goBack();
  await expect(robots).toHaveCount(1);
  await open(page, "/roster?ids=90000001");
  await expect(robots).toHaveCount(1);
});

test("a running page has no canonical address for a browser to share in place of its own", async ({ page }) => {
  await open(page, "/elo?rating=1500");
  await expect(page.locator("link[rel=canonical]")).toHaveCount(0);
});

const FIXED: string[] = ["/", "/player", "/compare", "/roster", "/predict", "/prizes", "/chess-com", "/games"];

for (const viewport of [{ width: 375, height: 740 }, { width: 1280, height: 800 }]) {
  test(`at ${viewport.width} px the app takes over without moving the heading or any note in sight`, async ({ context }) => {
    for (const path of [...FIXED, "/us-chess", "/fide", "/elo", "/paste", "/tools", "/help", "/accuracy"]) {
      const page = await context.newPage();
      await page.setViewportSize(viewport);
      const release = await holdApp(page);
      await page.goto(path);
      const top = async (selector: string): Promise<number> =>
        Math.min(await page.locator(selector).evaluate((one) => Math.round(one.getBoundingClientRect().top)), viewport.height);
      const places = (): Promise<number[]> => Promise.all([top("h1"), top("#guide")]);
      const [before, heading] = [await places(), await page.locator("h1").textContent()];
      await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
      release();
      await settled(page);
      expect.soft([await places(), await page.locator("h1").textContent()], path).toEqual([before, heading]);
      await page.close();
    }
  });
}

test("a note opened while the app loads stays open", async ({ page }) => {
  const release = await holdApp(page);
  await page.goto("/fide");
  await expectAccessible(page);
  await page.getByText("How is K chosen?").click();
  release();
  await settled(page);
  await expect(page.getByText("K is what one point above expectation is worth.")).toBeVisible();
});

test("each job's row of pages fits one line at 320 px, in targets of 44 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const path of ["/compare", "/prizes", "/lichess", "/elo"]) {
    await open(page, path);
    expect((await page.locator("#navigation").boundingBox())!.height, path).toBeLessThan(50);
    for (const link of await page.locator("#navigation a:visible").all()) {
      const { x, width, height } = (await link.boundingBox())!;
      expect(Math.min(width, height), path).toBeGreaterThanOrEqual(44);
      expect(x + width, path).toBeLessThanOrEqual(320);
    }
  }
});

const LACKS: Record<string, () => void> = {
  "no WebAssembly": () => void Reflect.deleteProperty(window, "WebAssembly"),
  "no modules": () => void Reflect.deleteProperty(HTMLScriptElement.prototype, "noModule"),
  "an early WebAssembly": () => {
    const refuse = function (): never {
      throw new WebAssembly.CompileError("invalid value type");
    };
    Object.assign(WebAssembly, { Module: refuse });
  },
};

for (const [lack, imitate] of Object.entries(LACKS)) {
  test(`a browser with ${lack} is told that it is too old, and downloads no wasm`, async ({ page }) => {
    const files: string[] = [];
    page.on("request", (request) => files.push(request.url()));
    await page.addInitScript(imitate);
    await open(page, "/us-chess");
    await expect(page.getByRole("status")).toContainText("This browser is too old");
    expect(files.filter((url) => url.endsWith(".wasm"))).toEqual([]);
  });
}

test("a browser that cannot parse the app's script is told that it is too old", async ({ browser, site }) => {
  // A context of its own, since the script's error is meant.
  const page = await browser.newPage();
  await page.route("**/app-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "a ?!? b" }));
  await open(page, `${site.url}/help`);
  await expect(page.getByRole("status")).toContainText("This browser is too old");
  await page.close();
});

test("the script that says so needs no recent syntax itself", async ({ request }) => {
  const script = await (await request.get(/<script async src="(.*?)"/.exec(await (await request.get("/")).text())![1])).text();
  // What esbuild has to lower for ES5 comes out differently, and what it cannot lower is an error.
  const convert = async (options: object): Promise<string> => (await transform(script, { minifyWhitespace: true, ...options })).code;
  expect(await convert({ target: "es5" })).toBe(await convert({ supported: { "object-extensions": false } }));
});

for (const file of ["app-*.wasm", "app-*.js"]) {
  test(`when ${file} does not come, the page blames the connection`, async ({ page, allowFailedRequests }) => {
    allowFailedRequests();
    await page.route(`**/${file}`, (route) => route.abort());
    await open(page, "/elo");
    await expect(page.getByRole("status")).toContainText("could not load. Check your connection");
  });
}
