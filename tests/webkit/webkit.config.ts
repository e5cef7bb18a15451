import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.webkit.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
});
