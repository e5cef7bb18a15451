import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/site.ts";

export default defineConfig({ testMatch: "*.bench.ts", workers: 1, timeout: 180_000, reporter: "list", use: { launchOptions, serviceWorkers: "block" } });
