import { button, expect, expectAccessible, open, test } from "./support/test.ts";

const pages = [
  ["/", "Chess Stats"],
  ["/nowhere/at/all", "Page not found"],
  ["/player", "Individual Stats"],
  ["/player/90000001", "Maya Okafor"],
  ["/us-chess", "US Chess Rating Estimator"],
  ["/us-chess?rating=1300&games=W1250,W1400,D1500,W1550,B,1620&target=1450", "US Chess Rating Estimator"],
  ["/us-chess?rating=unrated&fide=1800&games=W1250", "US Chess Rating Estimator"],
  ["/fide?rating=2310&games=W2105,D2480;title:GM;fed:GER,Wunrated,2390#fide-id=99000002&name=Lindqvist", "FIDE Rating Estimator"],
  ["/elo?rating=1500&opponent=1700&control=G/60", "Elo Calculator"],
  ["/compare", "Compare Players"],
  ["/compare/90000001/90000002?months=12", "Maya Okafor and Theo Brandt"],
  ["/events?keyword=open", "Find Tournaments"],
  ["/events?view=past", "Find Tournaments"],
  ["/event/1/1", "Event not found"],
  ["/chess-com", "Chess.com Analysis"],
  ["/lichess/theobrandt", "theobrandt on Lichess"],
  ["/games", "Combined Analysis"],
  ["/predict", "Tournament Predictor"],
  ["/predict?players=2100,1950,90000001,1600,1500&rounds=3&me=3", "Tournament Predictor"],
  ["/predict?rounds=3&me=1#field=1800;Ann;;;;;;;;;;W3w,1700,1600,1500", "Tournament Predictor"],
  ["/prizes#prizes=100&standings=Ann+1500+4", "Prize Splitter"],
  ["/roster?ids=90000001,90000002,123", "Roster"],
  ["/help", "Help"],
];

for (const [address, title] of pages) {
  test(`${address} is titled, fits 320 px, and is accessible in light and dark`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, address);
    await expect(page).toHaveTitle(new RegExp(`^${title}`));
    await page.locator("details").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    await expectAccessible(page);
    // The fixture checks this second view.
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.emulateMedia({ colorScheme: "dark" });
  });
}

test("every link in the menu leads to its page", async ({ page }) => {
  await open(page, "/");
  const links = page.locator("nav[aria-label=Main] a");
  expect(await links.count()).toBeGreaterThan(1);
  for (const link of await links.all()) {
    await button(page, "Menu").click();
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
    await expect(page.locator("h1")).not.toHaveText("Page not found");
    await expect(page.locator("main")).toBeFocused();
  }
});

test("there is something to see while the app loads", async ({ page }) => {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("/us-chess", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("status")).toContainText("Loading");
  release();
  await expect(page.locator("h1")).toHaveText("US Chess Rating Estimator");
});

test.describe("the demo", () => {
  test.use({ proxyFlags: "--demo" });
  test("says that it is fictional", async ({ page }) => {
    await open(page, "/");
    await expect(page.getByText("every player, event and game here is fictional")).toBeVisible();
  });
});
