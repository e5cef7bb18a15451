import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, Site } from "../support/site.ts";
import { expectFigure, figure, open } from "../support/test.ts";

test("the packaged and the installed binary each run alone, with the checkout gone", async ({ page }) => {
  const folder = await mkdtemp(join(tmpdir(), "chess-stats-"));
  const [checkout, elsewhere] = [join(folder, "checkout"), join(folder, "elsewhere")];
  const run = (cwd: string, program: string, ...words: string[]) => execFileSync(program, words, { cwd, stdio: "inherit", env: { ...process.env, CARGO_TARGET_DIR: undefined } });
  try {
    await mkdir(elsewhere);
    run(folder, "git", "clone", "--quiet", pathToFileURL(root).href, checkout);
    run(checkout, "cargo", "xtask", "package");
    run(checkout, "cargo", "xtask", "install", "--root", "../installed");
    const [archive] = (await readdir(join(checkout, "target/package"))).filter((name) => name.endsWith(".tar.gz"));
    run(folder, "tar", "xzf", join(checkout, "target/package", archive));
    await rm(checkout, { recursive: true });

    for (const place of [archive.replace(".tar.gz", ""), "installed/bin"]) {
      const site = await Site.start([], [], { path: join(folder, place, "chess-stats"), cwd: elsewhere });
      try {
        await open(page, `${site.url}/us-chess?rating=1300&games=W1250,W1400,D1500,W1550`);
        await expectFigure(page, "new-rating", 1468.805);
        await open(page, `${site.url}/predict?rounds=1&players=90000001,90000002`);
        await expect(figure(page, "win-chance")).toHaveCount(2);
        await open(page, `${site.url}/lichess/theobrandt`);
        await expectFigure(page, "games-read", 300);
      } finally {
        await site.stop();
      }
    }
  } finally {
    await rm(folder, { recursive: true });
  }
});
