// Five minutes of arrivals through the real proxy, in real time. Every visitor is new, with nothing stored.
import { expect, test } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";
import { Site } from "../support/site.ts";
import { report } from "./measure.ts";
import { KINDS, record, type Step } from "./patterns.ts";

const ARRIVALS_MS = 300_000;
/** How long the last arrival is watched. */
const AFTER_MS = 60_000;
const MEMBERS = 2000;
const FIRST_MEMBER = 91000000;
const CALL_MS = 180;

interface Scenario {
  visitors: number;
  /** What US Chess allows a minute. The proxy is told 100 whatever it is. */
  limit: number;
  hasOneAddress: boolean;
}

const SCENARIOS: Scenario[] = [
  { visitors: 150, limit: 100, hasOneAddress: false },
  { visitors: 150, limit: 100, hasOneAddress: true },
  { visitors: 300, limit: 100, hasOneAddress: false },
  { visitors: 150, limit: 30, hasOneAddress: false },
];

interface Outcome {
  isPlayer: boolean;
  /** Seconds until the live rating, and until the last answer. */
  rating: number;
  whole: number;
  statedWaits: number;
  errors: string[];
}

function seeded(seed: number): () => number {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** The same calls about other members and events, and with a search that nobody else makes. */
function personalized(steps: Step[], random: () => number, events: string[]): Step[] {
  const swaps = new Map<string, string>();
  const swap = (old: string, fresh: string): string => swaps.get(old) ?? (swaps.set(old, fresh), fresh);
  const pick = (count: number): number => Math.floor(random() * count);
  const otherEvent = (key: string): string => swap(key.slice(0, 12), events[pick(events.length)]) + (key.length > 12 ? "/sections/1" : "");
  return steps.map(({ path, after }) => ({
    after,
    path: path
      .replace(/\b9\d{7}\b/g, (id) => swap(id, String(FIRST_MEMBER + pick(MEMBERS))))
      .replace(/\b\d{12}\/sections\/\d+|\b\d{12}\b/, otherEvent)
      .replace(/(Fuzzy|Name)=/, (name) => `${name}${pick(1e6)}+`),
  }));
}

/** Asks as the app does: it comes back when told to, and takes anything else as an error. */
async function ask(url: string, address: string, outcome: Outcome, signal: AbortSignal): Promise<void> {
  for (;;) {
    const reply = await fetch(url, { headers: { "x-forwarded-for": address }, signal });
    const body = await reply.text();
    if (reply.ok) return;
    const wait = reply.headers.get("retry-after");
    if (!body.includes('"busy"') || !wait) return void outcome.errors.push(`${url}: ${body}`);
    outcome.statedWaits++;
    await sleep(Math.min(Number(wait), 300) * 1000, undefined, { signal });
  }
}

async function visit(site: Site, steps: Step[], address: string, outcome: Outcome, signal: AbortSignal): Promise<void> {
  const start = performance.now();
  const ratingStep = steps.findIndex(({ path }) => path.includes("/sections?"));
  const answers: Promise<void>[] = [];
  for (const [index, { path, after }] of steps.entries()) {
    const answer = Promise.all(after.map((earlier) => answers[earlier])).then(async () => {
      await ask(`${site.url}/api/${path}`, address, outcome, signal);
      if (index === ratingStep) outcome.rating = (performance.now() - start) / 1000;
    });
    answers.push(answer);
  }
  await Promise.all(answers);
  outcome.whole = (performance.now() - start) / 1000;
}

interface Day {
  outcomes: Outcome[];
  calls: number;
  refused: number;
}

async function play(scenario: Scenario, patterns: Step[][], events: string[]): Promise<Day> {
  const site = await Site.start(["--today=2026-12-25", `--limit=${scenario.limit}`], ["--rate-limit=100", "--trust-forwarded"]);
  // An answer that is the same for everyone is saved by the time that a crowd comes.
  await fetch(`${site.url}/api/us-chess/members/max-ranks`);
  await site.fault({ kind: "slow", millis: CALL_MS });
  const [random, signal] = [seeded(20261226), AbortSignal.timeout(ARRIVALS_MS + AFTER_MS)];
  const kinds = KINDS.flatMap((kind, index) => Array.from({ length: kind.share }, () => index));
  const visits = Array.from({ length: scenario.visitors }, async (_, visitor) => {
    const kind = kinds[Math.floor((visitor * kinds.length) / scenario.visitors)];
    const [steps, arrival] = [personalized(patterns[kind], random, events), random() * ARRIVALS_MS];
    const isPlayer = KINDS[kind].name.startsWith("A player");
    const outcome: Outcome = { isPlayer, rating: Infinity, whole: Infinity, statedWaits: 0, errors: [] };
    const address = scenario.hasOneAddress ? "198.51.100.1" : `198.51.${100 + (visitor >> 8)}.${visitor & 255}`;
    await sleep(arrival);
    await visit(site, steps, address, outcome, signal).catch((error) => signal.aborted || outcome.errors.push(String(error)));
    return outcome;
  });
  const outcomes = await Promise.all(visits);
  const calls = await site.calls();
  await site.stop();
  return { outcomes, calls: calls.length, refused: calls.filter(({ status }) => status === 429).length };
}

async function eventIds(site: Site): Promise<string[]> {
  const ids: string[] = [];
  for (let offset = 0; offset < 600; offset += 100) {
    const { items } = await (await fetch(`${site.standinUrl}/api/v1/rated-events?Size=100&Offset=${offset}`)).json();
    ids.push(...items.map((event: { id: string }) => event.id));
  }
  return ids;
}

test("a Saturday at 100 calls a minute", async ({ browser }) => {
  test.setTimeout(600_000);
  const studio = await Site.start(["--today=2026-12-25", "--limit=10000"], ["--rate-limit=10000"]);
  await studio.fault({ kind: "slow", millis: CALL_MS });
  const patterns: Step[][] = [];
  for (const kind of KINDS) patterns.push(await record(browser, studio, kind));
  const events = await eventIds(studio);
  await studio.stop();

  let cost = 0;
  for (const [index, kind] of KINDS.entries()) {
    const own = patterns[index].filter(({ path }) => !path.includes("max-ranks"));
    expect(own.length, kind.name).toBeGreaterThan(0);
    const urgent = own.filter(({ path }) => !path.includes("lane="));
    report(`${kind.name}, ${kind.share}% of visits`, own.length, `calls, ${urgent.length} urgent`);
    cost += (own.length * kind.share) / 100;
  }
  report("A visit", cost, "calls");
  report("Visitors an hour, with every page whole and nothing cached", (100 * 60) / cost, "");

  const results = await Promise.all(SCENARIOS.map((scenario) => play(scenario, patterns, events)));
  for (const [index, { outcomes, calls, refused }] of results.entries()) {
    const { visitors, limit, hasOneAddress } = SCENARIOS[index];
    const ratings = outcomes.filter(({ isPlayer }) => isPlayer).map(({ rating }) => rating).toSorted((a, b) => a - b);
    console.log(`${visitors} visitors from ${hasOneAddress ? "one address" : "many addresses"}, with a limit of ${limit}`);
    const target = visitors === 150 && limit === 100 ? { atLeast: 90 } : undefined;
    const prompt = ratings.filter((seconds) => seconds <= 5);
    report("Saw their player's live rating within 5 s", (100 * prompt.length) / ratings.length, "%", target);
    report("Nine in ten saw it within", ratings[Math.ceil(ratings.length * 0.9) - 1], "s");
    report("Were told of a wait", outcomes.filter(({ statedWaits }) => statedWaits > 0).length, "visitors");
    report("Had the whole page by the end", outcomes.filter(({ whole }) => whole < Infinity).length, "visitors");
    report("Met an error", outcomes.filter(({ errors }) => errors.length > 0).length, "visitors", { atMost: 0 });
    report("Calls to US Chess", calls, `in all, ${refused} refused`);
    for (const error of outcomes.flatMap(({ errors }) => errors).slice(0, 3)) console.log(`  ${error}`);
  }
});
