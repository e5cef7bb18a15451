import type { Page } from "@playwright/test";
import { button, expect, expectProblem, figure, open, rows, settled, test } from "./support/test.ts";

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
