// Keeps one whole release for use offline. A new release installs beside it, and takes over when the
// site's only tab next loads a page, so no page ever sees files of both. Services' answers are never cached.
const RELEASE = "{{release}}";
const PREFIX = `${registration.scope} `;
const CACHE = PREFIX + RELEASE;
const ASSETS = "{{assets}}".split(" ");
// Each page's document, by its path and the number of segments after that, as in "player/1".
const DOCUMENTS = {{documents}};
const HOME = "index.html";
const NOT_FOUND = "{{not-found}}";
// A browser has six connections to a host, and the visitor's look-ups need some of them.
const DOWNLOADS_AT_ONCE = 4;
const CONFIG_PATIENCE_MS = 5000;
const POLICY = "content-security-policy";
// A script reloads it, since a Refresh header does nothing at an address with a fragment.
const HANDOVER = `<!doctype html><meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">
<title>Chess Stats</title>Updating…
<script>navigator.serviceWorker.oncontrollerchange = () => location.reload(); setTimeout(() => location.reload(), 1000)</script>`;

// The copy gets this site's own base, since whoever hosts it in a folder may have changed that only in index.html.
async function keepDocument(cache, file) {
  const response = await fetch(file === HOME ? "./" : file, { cache: "reload" });
  const html = await response.text();
  if (html.includes(RELEASE)) {
    const based = html.replace(/<base href="[^"]*"/, () => `<base href="${new URL(registration.scope).pathname}"`);
    const headers = new Headers(response.headers);
    for (const name of ["content-encoding", "content-length"]) headers.delete(name);
    await cache.put(file, new Response(based, { headers }));
  } else if (file === HOME) {
    throw new Error("The page is of another release.");
  }
}

async function install() {
  const cache = await caches.open(CACHE);
  await keepDocument(cache, HOME);
  const others = [...new Set(Object.values(DOCUMENTS)), NOT_FOUND].filter((file) => file !== HOME);
  const waiting = [
    ...[...ASSETS, "config.json", "app.webmanifest"].map((path) => () => cache.add(path)),
    ...others.map((file) => () => keepDocument(cache, file)),
  ];
  const download = async () => {
    while (waiting.length > 0) await waiting.shift()();
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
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

function kept(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

// A host may correct its policy within a release. The home page's copy is kept up to date, and every
// other page and worker is given that one's policy.
async function withPolicy(copy, status) {
  const policy = (await kept(HOME))?.headers.get(POLICY);
  const headers = new Headers(copy.headers);
  if (policy) headers.set(POLICY, policy);
  else headers.delete(POLICY);
  return new Response(copy.body, { status, headers });
}

async function refreshPolicy() {
  // It fails when offline, or when the host has moved on to another release.
  if (await caches.has(CACHE)) await keepDocument(await caches.open(CACHE), HOME).catch(() => {});
}

async function asset(path, request) {
  const copy = await kept(path);
  if (!copy) return fetch(request);
  return request.destination === "worker" ? withPolicy(copy, 200) : copy;
}

async function page(path, request) {
  const [first = "", ...subjects] = path.split("/").filter(Boolean);
  const file = DOCUMENTS[`${first === HOME ? "" : first}/${subjects.length}`] ?? NOT_FOUND;
  // The app can start from any document, so the home page stands in for one that the host lacks.
  const copy = (await kept(file)) ?? (await kept(HOME));
  if (!copy) return fetch(request);
  return withPolicy(copy, file === NOT_FOUND ? 404 : 200);
}

async function navigate(path, request) {
  const alone = registration.waiting && (await clients.matchAll()).length < 2;
  if (!alone) return page(path, request);
  registration.waiting.postMessage("take over");
  return new Response(HANDOVER, { headers: { "content-type": "text/html; charset=utf-8" } });
}

addEventListener("message", () => skipWaiting());
addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(registration.scope)) return;
  const [path] = request.url.slice(registration.scope.length).split(/[?#]/);
  const isForTheHost = /^(api\/|assets\/|[^/]+\.(xml|txt|png|js)$)/.test(path);
  if (path === "config.json") event.respondWith(config(request));
  else if (ASSETS.includes(path) || path === "app.webmanifest") event.respondWith(asset(path, request));
  else if (request.mode === "navigate" && !isForTheHost) {
    event.respondWith(navigate(path, request));
    event.waitUntil(refreshPolicy());
  }
});
