import type { Browser } from "@playwright/test";
import { readFile } from "node:fs/promises";

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Prints a figure. A missed target is reported, and fails nothing: these are timings. */
export function report(name: string, value: number, unit: string, target?: { atLeast: number } | { atMost: number }): void {
  const met = !target || ("atLeast" in target ? value >= target.atLeast : value <= target.atMost);
  const goal = !target ? "" : "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  console.log(`  ${name}: ${Number(value.toPrecision(3))} ${unit}${goal && ` (${goal}: ${met ? "met" : "MISSED"})`}`);
}

/** A process's peak resident memory in MB. Linux only. */
export async function peakMemory(pid: number): Promise<number> {
  return (Number(/VmHWM:\s+(\d+)/.exec(await readFile(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}

/** The peak of the largest tab's whole process, which holds the page, its workers and Chromium's own code. */
export async function tabMemory(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const tabs = processInfo.filter((process) => process.type === "renderer");
  return Math.max(...(await Promise.all(tabs.map((tab) => peakMemory(tab.id).catch(() => 0)))));
}
