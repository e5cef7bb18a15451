// WebKitGTK on a display of its own, driven by WebKitWebDriver. Playwright only runs the tests.
import { test as base, expect } from "@playwright/test";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Builder, type WebDriver, type WebElement } from "selenium-webdriver";
import { Relay } from "../bench/relay.ts";
import { listen } from "../support/loopback.ts";
import { Site } from "../support/site.ts";

const WIDTH: number = 375;
const PATIENCE: number = 15_000;

async function end(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill()) await once(child, "exit");
}

async function freeOrigin(): Promise<string> {
  const probe = createServer();
  const origin = await listen(probe);
  await once(probe.close(), "close");
  return origin;
}

export class Tab {
  constructor(
    readonly driver: WebDriver,
    private readonly siteUrl: string,
  ) {}

  async open(address: string): Promise<void> {
    await this.driver.get(this.siteUrl + address);
    await this.settled();
  }

  async reload(): Promise<void> {
    // The mark tells the old page from the new.
    await this.driver.executeScript(() => document.documentElement.classList.add("old"));
    await this.driver.navigate().refresh();
    await this.find("html:not(.old)");
    await this.settled();
  }

  async settled(): Promise<void> {
    await this.find('main#main[aria-busy="false"]');
  }

  async address(): Promise<URL> {
    return new URL(await this.driver.getCurrentUrl());
  }

  find(selector: string): Promise<WebElement> {
    return this.waitFor((wanted) => document.querySelector(wanted), selector);
  }

  /** The input that has this label or aria-label. */
  field(label: string): Promise<WebElement> {
    const find = (name: string): HTMLInputElement | undefined =>
      [...document.querySelectorAll("input")].find(
        (input) => input.ariaLabel === name || [...(input.labels ?? [])].some((one) => one.textContent?.trim() === name),
      );
    return this.waitFor(find, label);
  }

  /** Runs `search` in the page until it finds something. The driver can answer with an error while a page arrives. */
  private async waitFor(search: (wanted: string) => Element | null | undefined, wanted: string): Promise<WebElement> {
    let found: WebElement | undefined;
    await expect(async () => {
      found = await this.driver.executeScript<WebElement | undefined>(search, wanted);
      expect(found, wanted).toBeTruthy();
    }).toPass({ timeout: PATIENCE, intervals: [100] });
    return found!;
  }

  /** Clicks in the middle of the window, clear of any bar fixed to its edges. */
  async tap(element: WebElement): Promise<void> {
    await this.driver.executeScript((one: Element) => one.scrollIntoView({ block: "center", behavior: "instant" }), element);
    await element.click();
  }

  heading(): Promise<string> {
    return this.driver.executeScript(() => document.querySelector("h1")?.textContent ?? "");
  }

  values(name: string): Promise<number[]> {
    const read = (selector: string): number[] => [...document.querySelectorAll<HTMLDataElement>(selector)].map((one) => Number(one.value));
    return this.driver.executeScript(read, `[data-figure="${name}"]`);
  }

  async expectFigures(figures: Record<string, number[]>, digits: number = 6): Promise<void> {
    for (const [name, values] of Object.entries(figures)) {
      await expect.poll(() => this.values(name), { message: name }).toEqual(values.map((value) => expect.closeTo(value, digits)));
    }
  }

  async expectNoSidewaysScroll(): Promise<void> {
    const measure = (): number => document.documentElement.scrollWidth - document.documentElement.clientWidth;
    expect(await this.driver.executeScript(measure), "pixels of sideways scroll").toBe(0);
  }
}

export const test = base.extend<{ relay: Relay; tab: Tab }, { site: Site; display: string; driverUrl: string }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await Site.start(["--today=2026-12-25"]);
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],
  display: [
    // oxlint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const flags = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1024x900x24"];
      const xvfb = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
      await once(xvfb, "spawn");
      const { value } = await createInterface({ input: xvfb.stdout })[Symbol.asyncIterator]().next();
      if (!value) throw new Error("Xvfb did not start");
      await use(`:${value}`);
      await end(xvfb);
    },
    { scope: "worker" },
  ],
  driverUrl: [
    async ({ display }, use) => {
      const [url, home] = [await freeOrigin(), await mkdtemp(join(tmpdir(), "chess-stats-webkit-"))];
      // The browser's own bars would keep the window wider than a phone.
      await mkdir(join(home, "gtk-3.0"));
      await writeFile(join(home, "gtk-3.0/gtk.css"), "* { min-width: 0; margin: 0; padding: 0; }");
      const folders = { XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
      // Xvfb has no graphics card, and imitating one is slow.
      const screen = { DISPLAY: display, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
      const env = { ...process.env, ...folders, ...screen, TZ: "America/Chicago" };
      const server = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${new URL(url).port}`], { env, stdio: "ignore" });
      await once(server, "spawn");
      try {
        await expect(() => fetch(`${url}/status`)).toPass({ timeout: PATIENCE });
        await use(url);
      } finally {
        await end(server);
        await rm(home, { recursive: true, force: true, maxRetries: 3 });
      }
    },
    { scope: "worker" },
  ],
  relay: async ({ site }, use) => {
    const relay = await Relay.start([site.url, site.standinUrl]);
    await use(relay);
    relay.stop();
    expect(relay.refused, "requests to other hosts").toEqual([]);
  },
  // A new browser, with nothing stored. The relay is its proxy for every address, so it can reach no other host.
  tab: async ({ driverUrl, relay, site }, use) => {
    const { host } = new URL(relay.url);
    const capabilities = { browserName: "MiniBrowser", proxy: { proxyType: "manual", httpProxy: host, sslProxy: host } };
    const driver = await new Builder().disableEnvironmentOverrides().usingServer(driverUrl).withCapabilities(capabilities).build();
    try {
      await driver.manage().window().setRect({ width: WIDTH, height: 800 });
      await expect.poll(() => driver.executeScript(() => innerWidth), { message: "the window's width" }).toBe(WIDTH);
      await use(new Tab(driver, site.url));
    } finally {
      await driver.quit();
    }
  },
});
