import type { Page } from "@playwright/test";
import { button, downloaded, expect, expectProblem, figure, items, open, rows, settled, test } from "./support/test.ts";

const IDS = "90000001,90000002,90000003";
const row = (page: Page, text: string) => rows(page, "Roster").filter({ hasText: text });

test("removing a player can be undone, and puts them back in their place", async ({ page }) => {
  await open(page, `/roster?ids=${IDS}`);
  await button(row(page, "Theo Brandt"), "Remove").click();
  await expect(page).toHaveURL(/ids=90000001,90000003$/);
  await expect(page.getByText("Removed Theo Brandt.")).toBeVisible();
  await expect(figure(page, "live-rating")).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(new RegExp(`ids=${IDS}$`));
  await expect(rows(page, "Roster").nth(1)).toContainText("Theo Brandt");
});

test("players who fail hold nobody up, and one Retry mends them all", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await site.fault({ kind: "html", path: "members/90000001" });
  await site.fault({ kind: "html", path: "members/90000002/sections" });
  await open(page, `/roster?ids=${IDS}`);
  await expect(figure(page, "official-rating")).toHaveCount(2);
  // Theo's events have not come, so his official rating must not pass for the live one.
  await expect(figure(page, "live-rating")).toHaveCount(1);
  await site.heal();
  await button(page, "Retry").first().click();
  await settled(page);
  await expect(figure(page, "live-rating")).toHaveCount(3);
  await expect(button(page, "Retry")).toHaveCount(0);
});

test("a rating that is no choice is marked at its field", async ({ page }) => {
  await open(page, "/roster?ids=90000001&pool=X");
  await expectProblem(page.getByLabel("Rating", { exact: true }), /not one of the choices/);
});

test("a double click removes one player, and Remove is neither searched nor saved", async ({ page }) => {
  await open(page, `/roster?ids=${IDS}#name=Tuesday+class`);
  await button(row(page, "Maya Okafor"), "Remove").dblclick();
  await expect(rows(page, "Roster")).toHaveCount(2);
  await expect(page).toHaveTitle(/^Tuesday class/);
  const file = page.waitForEvent("download");
  expect(await downloaded(page, "Download roster as CSV")).not.toContain("Edit");
  expect((await file).suggestedFilename()).toBe("Tuesday class.csv");
  await page.getByLabel("Search roster").fill("remo");
  await expect(rows(page, "Roster")).toHaveCount(0);
});

test("one roster is saved, renamed and deleted without touching another", async ({ page }) => {
  const saved = async () => (await open(page, "/"), page.getByRole("link", { name: /^(My roster|Team)/ }));
  for (const ids of [IDS, "90000004,90000005"]) {
    await open(page, `/roster?ids=${ids}`);
    await button(page, "Save").click();
    await expect(button(page, "Saved")).toBeVisible();
  }
  await page.getByText("Rename or delete").click();
  await page.getByLabel("Roster name").fill("Team");
  await button(rows(page, "Roster").first(), "Remove").click();
  await settled(page);
  await expect(await saved()).toHaveText([/^My roster \d of 3 played this week/, /^Team \d of 1 played/]);
  await (await saved()).last().click();
  await page.getByText("Rename or delete").click();
  await button(page, "Delete this roster").click();
  await button(page, "Undo").click();
  await expect(button(page, "Saved")).toBeVisible();
  await page.getByText("Rename or delete").click();
  await button(page, "Delete this roster").click();
  await expect(await saved()).toHaveText([/^My roster/]);
});

test.describe("on the Monday after the Winter Open", () => {
  test.use({ standinFlags: "--today=2026-12-21" });

  test("the digest comes first, and official ratings before live ones", async ({ page, site }) => {
    await page.clock.setFixedTime("2026-12-21T18:00:00Z");
    await open(page, "/roster?ids=90000001,90000002,90000062,90000064");
    await expect(page.getByText("2 of 4 played this week")).toBeInViewport();
    await expect(page.getByText(/^Gained: Theo Brandt.\+\d+, Maya Okafor.\+37$/)).toBeInViewport();
    await page.getByText("The week in full").click();
    await expect(items(page, "Played this week")).toHaveText([/^Theo Brandt/, /^Maya Okafor.*Winter Open.*\+37/]);
    const areSections = (await site.calls()).map(({ path }) => path.includes("/sections"));
    expect(areSections).toEqual([false, false, false, false, true, true, true, true]);
  });
});
