// What was released must keep working. `released/` holds links with the figures that the first release
// showed for them, and what it stored in the browser. Change an entry only to correct a wrong result.
import { readFileSync } from "node:fs";
import { expect, items, open, openTab, test, values } from "./support/test.ts";

interface ReleasedLink {
  link: string;
  figures: Record<string, number[]>;
}

const file = (name: string): string => readFileSync(new URL(`released/${name}`, import.meta.url), "utf8");
const links = JSON.parse(file("links.json")) as ReleasedLink[];

/** Four standard errors of the difference between two simulations of one chance. */
function samplingError(chance: number, runs: number): number {
  const variance = Math.max(chance * (1 - chance), 1 / runs);
  return 4 * Math.sqrt((2 * variance) / runs);
}

test.use({ standinFlags: "--today=2026-12-25" });
test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-25T18:00:00Z"));

for (const [index, { link, figures }] of links.entries()) {
  test(`released link ${index + 1} keeps its figures: ${link.slice(0, 60)}`, async ({ page }) => {
    await open(page, link);
    expect(Object.keys(figures)).not.toEqual([]);
    for (const [name, released] of Object.entries(figures)) {
      const shown = await values(page, name);
      expect(shown, name).toHaveLength(released.length);
      for (const [row, value] of released.entries()) {
        const allowed = name === "win-chance" ? samplingError(value, figures["runs-done"][0]) : 1e-6;
        expect(Math.abs(shown[row] - value), `${name}, row ${row + 1}: ${shown[row]} for ${value}`).toBeLessThanOrEqual(allowed);
      }
    }
  });
}

test("browser storage of version 1 opens whole", { tag: "@quick" }, async ({ page }) => {
  await open(page, "/help");
  await page.evaluate((text) => localStorage.setItem("chess-stats", text), file("storage-1.json"));
  await open(page, "/");
  await expect(items(page, "My players").filter({ hasText: "Maya Okafor" })).toBeVisible();
  await expect(page.getByRole("link", { name: /Theo Brandt/ })).toBeVisible();
  await page.getByRole("link", { name: "Elm School" }).click();
  await expect.poll(() => values(page, "official-rating")).toHaveLength(3);
  await open(page, "/");
  await page.getByRole("link", { name: /Dec 19, 2026 · Ann/ }).click();
  await expect(page.getByRole("list", { name: "Games so far" })).toContainText(/Cy.*W/);
  await expect(page.getByLabel("Next round")).toContainText("Round 2");
  await openTab(page, "Forecast");
  await expect.poll(() => values(page, "win-chance")).toHaveLength(4);
});
