import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/site.ts";

export default defineConfig({
  testMatch: "*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 375, height: 740 }, timezoneId: "America/Chicago", serviceWorkers: "block" },
});
