import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/site.ts";

export default defineConfig({ testMatch: "*.check.ts", timeout: 60 * 60_000, expect: { timeout: 15_000 }, reporter: "list", use: { launchOptions } });
