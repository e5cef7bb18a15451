// Keeps one whole release for use offline. A new release installs beside it, and takes over when the
// site's only tab next loads a page, so no page ever sees files of both. Services' answers are never cached.
const RELEASE = "{{release}}";
const PREFIX = `${registration.scope} `;
const CACHE = PREFIX + RELEASE;
const ASSETS = "{{assets}}".split(" ");
const CONFIG_PATIENCE_MS = 5000;
// A script reloads it, since a Refresh header does nothing at an address with a fragment.
const HANDOVER = `<!doctype html><meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">
<title>Chess Stats</title>Updating…
<script>navigator.serviceWorker.oncontrollerchange = () => location.reload(); setTimeout(() => location.reload(), 1000)</script>`;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The page is of another release.");
  const cache = await caches.open(CACHE);
  await cache.addAll([...ASSETS, "config.json", "app.webmanifest"]);
  await cache.put("./", page);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function config(request) {
  const cache = await caches.open(CACHE);
  const saved = await cache.match("config.json");
  const fresh = await fetch(request.url, { signal: saved && AbortSignal.timeout(CONFIG_PATIENCE_MS) }).catch(() => null);
  if (!fresh?.ok) return saved ?? fresh ?? Response.error();
  await cache.put("config.json", fresh.clone());
  return fresh;
}

async function cached(path, request) {
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

async function navigate(request) {
  const alone = registration.waiting && (await clients.matchAll()).length < 2;
  if (!alone) return cached("./", request);
  registration.waiting.postMessage("take over");
  return new Response(HANDOVER, { headers: { "content-type": "text/html; charset=utf-8" } });
}

addEventListener("message", () => skipWaiting());
addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.startsWith(registration.scope) ? request.url.slice(registration.scope.length) : "api/";
  if (path === "config.json") event.respondWith(config(request));
  else if (ASSETS.includes(path) || path === "app.webmanifest") event.respondWith(cached(path, request));
  else if (request.mode === "navigate" && !path.startsWith("api/")) event.respondWith(navigate(request));
});
