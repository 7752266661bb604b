// Keeps one whole release on the device. Workbox fetches only the files that changed, checks each
// against its digest, and switches to a new release only when all of it has arrived.

importScripts("vendor/workbox.js", "vendor/precache.js");

const { PrecacheController, PrecacheRoute } = workbox.precaching;
const { scope } = registration;
const cacheName = `piece-by-piece:release:${new URL(scope).pathname}`;

const precache = new PrecacheController({
  cacheName,
  // Ask the server whether the browser's copy is current, rather than download the runtime twice.
  plugins: [{ requestWillFetch: ({ request }) => new Request(request, { cache: "no-cache" }) }],
});
const files = new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] });

precache.precache(self.precacheEntries);
workbox.routing.registerRoute((asked) => asked.request.mode === "navigate" && files.match(asked), launch);
workbox.routing.registerRoute(files);
// The decoders for HEIC and QR codes are large, so each is fetched and kept only once a photo needs it.
workbox.routing.registerRoute(
  ({ url }) => ["libheif", "zxing"].some((name) => url.href.startsWith(`${scope}vendor/${name}/`)),
  new workbox.strategies.StaleWhileRevalidate({ cacheName: `piece-by-piece:heic:${new URL(scope).pathname}` }),
);

// Nothing waits for the claim. In Firefox it never ends if the page is left while its snapshot is
// being taken, and a worker that is still activating answers no launch.
addEventListener("activate", () => clients.claim());

addEventListener("message", (event) => {
  if (event.data === "switch") event.waitUntil(switchIfAlone());
  if (event.data === "refill") event.waitUntil(refill(event));
});

// A browser may evict files at any time, and by then the host may have only a newer release.
// So a worker that lacks files steps aside, and the launch starts again as a first visit.
async function launch(asked) {
  const isDamaged = (await missingFiles()).length > 0;
  if (!isDamaged || !(await isHostInReach())) return precache.strategy.handle(asked);
  await registration.unregister();
  // Unlike a redirect, a reload makes WebKit check its other copies of our files with the host.
  return new Response("<script>location.reload()</script>", { headers: { "Content-Type": "text/html" } });
}

// Fetches what was evicted while the page was open, and tells the page how things stand.
async function refill(event) {
  const report = (state) => event.source.postMessage({ release: self.releaseId, ...state });
  const missing = await missingFiles();
  if (!missing.length) return report({ isWhole: true, isDone: true });
  report({ isWhole: false, isDone: false });
  const repairs = missing.flatMap(([url, cacheKey]) => {
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    return precache.strategy.handleAll({ request: new Request(url), params, event });
  });
  await Promise.allSettled(repairs);
  report({ isWhole: !(await missingFiles()).length, isDone: true });
}

// The address and the cache key of each.
async function missingFiles() {
  const requests = await (await caches.open(cacheName)).keys();
  const kept = new Set(requests.map(({ url }) => url));
  return [...precache.getURLsToCacheKeys()].filter(([_url, key]) => !kept.has(key));
}

function isHostInReach() {
  return fetch("sw.js", { cache: "no-cache" }).then(({ ok }) => ok, () => false);
}

// The page asks between games. Another tab may be in mid-game and need the old release's files,
// so the switch then waits for a later request, or for all tabs to close.
async function switchIfAlone() {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(scope) && new URL(".", url).href === scope);
  if (ours.length <= 1) await skipWaiting();
}
