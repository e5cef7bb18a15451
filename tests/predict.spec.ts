import {
  button, downloaded, expect, expectFigure, expectProblem, figure, open, openTab, rows, settled, test, values,
} from "./support/test.ts";

test("a seed gives the same figures in wasm", { tag: "@quick" }, async ({ page }) => {
  await open(page, "/predict?players=2100,1950,1800,1700,1650,1500,1400&format=swiss&rounds=4&runs=1200&seed=1");
  await expectFigure(page, "runs-done", 1200);
  // The native test `a_seed_gives_one_forecast` expects this same count.
  expect((await values(page, "win-chance"))[0] * 1200).toBeCloseTo(928);
  await expect(rows(page, "If ratings hold").first()).toContainText(/^1Player 12100 → \d+4W\dW\dW\dW\d/);
  expect(await downloaded(page, "Download forecast as CSV")).toContain('"Player 1 (2100)"');
});

test("a pasted list loads its IDs, lists what it could not use, and is frozen in the link", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await open(page, "/predict?tab=field&rounds=3");
  await page.getByLabel("Entry list").fill("Club night\n90000001\n90000002\n11111111\nFM Ann Lee 1450P12\nBo Chan Unr\n90000001");
  await page.getByText("What was skipped (1)").click();
  await expect(page.getByText("Line 1, “Club night”")).toBeVisible();
  await button(page, "Add these players").click();
  await expect(page.getByLabel("What changed")).toContainText("Line 7, “90000001”: it repeats line 2");
  await expect(rows(page, "The field")).toContainText(["Unknown ID", "Maya Okafor", "Theo Brandt", /Ann Lee.*1450\/12/]);
  await expect(page.getByRole("link", { name: "Theo Brandt" })).toHaveAttribute("href", "player/90000002?tab=prepare");
  await button(page, "Check IDs and load live ratings").click();
  await openTab(page, "Forecast");
  await expect(figure(page, "win-chance")).toHaveCount(4);
  await page.getByText("How good are these odds?").click();
  await expect(page.getByText("live ones for 2 of 4 players")).toBeVisible();
  await settled(page);
  const [chances, calls] = [await values(page, "win-chance"), (await site.calls()).length];
  await page.reload();
  await settled(page);
  expect([await values(page, "win-chance"), (await site.calls()).length]).toEqual([chances, calls]);

  await openTab(page, "Field");
  await button(page, "Edit Ann Lee").click();
  await page.getByLabel("Half-point byes").fill("9");
  await expectProblem(page.getByLabel("Half-point byes"), /from 1 to 3/);
  await page.getByLabel("Half-point byes").fill("1");
  await page.keyboard.press("Escape");
  await page.getByLabel("Who is playing?").selectOption("Ann Lee (1450/12)");
  await openTab(page, "Forecast");
  await expect(rows(page, "Likely opponents").first()).toContainText("Round 2");
});

test("a small field, a limit and a dual-rated control each say so", async ({ page }) => {
  await open(page, "/predict?players=1500,1400,1300,1200&rounds=5&runs=100001&control=G/60;d5");
  await expectProblem(page.getByLabel("Runs"), /1 to 100000/);
  await page.getByLabel("Runs").fill("");
  await expectProblem(page.getByLabel("Rounds", { exact: true }), /too small: 4 players can play at most 3 rounds/);
  await page.getByLabel("Format").selectOption("quads");
  await button(page, "Quick").click();
  await settled(page);
  await expect(rows(page, "Chances")).toContainText(Array(4).fill(/0%—$/));
});

test("an error never points at a hidden field", async ({ page }) => {
  await open(page, "/predict?players=1500,1400,1300,1200&runs=50");
  await page.getByLabel("Rounds", { exact: true }).fill("0");
  await expectProblem(page.getByLabel("Rounds", { exact: true }), /1 to 30/);
  await page.getByLabel("Format").selectOption("quads");
  await expect(page.getByLabel("Rounds", { exact: true })).toBeHidden();
  await expect(figure(page, "win-chance")).toHaveCount(4);

  for (const wrong of ["control=G/5;d0&pool=x", "draws=99", "fitted=x", "based-on=0", "seed=x", "date=x"]) {
    for (const tab of ["me", "standings"]) {
      await open(page, `/predict?tab=${tab}&players=1500,1400&rounds=1&${wrong}`);
      await expect(button(page, "Show me"), wrong).toBeVisible();
      await expect(page.locator(".folds .problem").filter({ hasText: /\w/ }), wrong).toBeVisible();
    }
  }
});

test("one failed look-up does not stop the rest, and Retry asks only for that one", async ({ page, site, allowFailedRequests }) => {
  allowFailedRequests();
  await site.fault({ path: "90000001", kind: "html" });
  await open(page, "/predict?rounds=3&runs=50&players=90000001,90000002,90000003,90000004,90000005,90000006");
  await expect(page.getByRole("alert").filter({ hasText: "1 player did not load." })).toBeVisible();
  await openTab(page, "Field");
  await expect(rows(page, "The field").filter({ hasText: "9000000" })).toHaveCount(1);
  await openTab(page, "Forecast");
  await expect(figure(page, "win-chance")).toHaveCount(0);
  await site.heal();
  const before = (await site.calls()).length;
  await button(page, "Retry").click();
  await expect(figure(page, "win-chance")).toHaveCount(6);
  expect((await site.calls()).slice(before).map((call) => call.path)).toEqual([expect.stringContaining("90000001")]);
});

test("an ID that is entered a second time is filled in again", async ({ page }) => {
  await open(page, "/predict?tab=field&rounds=1&runs=50&players=90000001,90000002");
  await button(page, "Clear the field").click();
  await page.getByText("Paste players").click();
  await page.getByLabel("Entry list").fill("90000002\n90000001");
  await button(page, "Add these players").click();
  await expect(rows(page, "The field")).toContainText(["Maya Okafor", "Theo Brandt"]);
  await openTab(page, "Forecast");
  await expect(figure(page, "win-chance")).toHaveCount(2);
});

test("Share gives a link with the ratings and the date fixed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2026, 5, 1, 12));
  await open(page, "/predict?rounds=1&runs=50&players=1500,1400");
  await button(page, "Share").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/predict\?rounds=1&runs=50&date=2026-06-01#field=1500;,1400;$/);
});

test("a phone shows every column of every table", async ({ page }) => {
  const field = [
    "1900;Maya Okafor;90000001;;;;;;;;;W3w",
    "1800;Alexandria Featherstonehaugh;90000002;;;;;;;;;D4b",
    "1700;Cy,1600;Di,1550;Ed,Unr;Flo",
    "2100;;;;;;Championship,2000;;;;;;Championship,1950;;;;;;Championship",
  ];
  await open(page, `/predict?rounds=3&runs=100&me=1#field=${field}&prizes=1200-600&up=Championship`);
  await page.getByText("Side by side").click();
  await expect(page.getByRole("table")).toHaveCount(5);
  const isCutOff = (all: Element[]) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.ariaLabel);
  expect(await page.locator(".scroll").evaluateAll(isCutOff)).toEqual([]);
});

test("a long forecast can be stopped, and keeps its runs", async ({ page }) => {
  await page.goto(`/predict?rounds=9&runs=100000&players=${Array.from({ length: 120 }, (_, n) => 1000 + 9 * n)}`);
  await button(page, "Stop").click();
  await settled(page);
  expect((await values(page, "runs-done"))[0]).toBeLessThan(100_000);
  await expect(button(page, "Stopped early. Run it all")).toBeVisible();
});

for (const [club, section, control, rounds] of [
  ["Maple Hollow Chess Club", "Reserve", "G/60 d5", "4"],
  ["Cedar Bend Chess", "Championship", "G/90;+30", "5"],
]) {
  test(`${club} fills in the field and the event`, async ({ page }) => {
    await open(page, "/predict?tab=field&format=quads&players=1500,1400,1300,1200");
    await page.getByText("Load a club’s event", { exact: true }).click();
    await page.getByLabel("Club", { exact: true }).selectOption(club);
    await page.getByLabel("Event", { exact: true }).selectOption("0");
    await page.getByLabel("Section", { exact: true }).selectOption(section);
    await button(page, "Use these 12 players").click();
    await button(page, "See the forecast").click();
    await expect(figure(page, "win-chance")).toHaveCount(12);
    await expect(page.locator("h1")).toHaveText(new RegExp(`(Saturday Swiss|River Open), ${section}`));
    await page.getByText("Name, date and rounds").click();
    await expect(page.getByLabel("Format")).toHaveValue("swiss");
    await expect(page.getByLabel("Time control")).toHaveValue(control);
    await expect(page.getByLabel("Rounds", { exact: true })).toHaveValue(rounds);
  });
}

test.describe("recorded", () => {
  test.use({ recorded: true });
  test("a rated section replays from its pairing numbers", async ({ page, allowFailedRequests }) => {
    allowFailedRequests();
    await open(page, "/event/202603290543/2");
    await page.getByText("Prizes, trophies and a replay").click();
    await page.getByRole("link", { name: "Replay in the predictor" }).click();
    // Vera Edwards was seed 5 and really met seed 10 in round 1.
    await openTab(page, "Field");
    await expect(rows(page, "The field").nth(4)).toContainText("Vera Edwards");
    const tenth = await rows(page, "The field").nth(9).getByRole("link").innerText();
    await button(page, "Edit Vera Edwards").click();
    await page.getByLabel("Follow this player").check();
    await button(page, "Close").click();
    await openTab(page, "Forecast");
    await expect(rows(page, "Likely opponents").first()).toContainText(new RegExp(`^Round 1(White|Black) \\d+%${tenth}[6-9]\\d%`));
  });
});
