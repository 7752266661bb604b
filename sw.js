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

// A language's files are kept once it is used, each under its digest. A new release brings its own
// version of every such file that the device has, so that an update never takes a language away.
const languageCache = `piece-by-piece:languages:${new URL(scope).pathname}`;
const nameOf = (url) => url.slice(scope.length).split("?")[0];
const isLanguageFile = (name) => Object.hasOwn(self.languageFiles, name);
const languageKey = (name) => `${scope}${name}?${encodeURIComponent(self.languageFiles[name])}`;
const keptUrls = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);

async function languageFile(name) {
  const cache = await caches.open(languageCache);
  const kept = await cache.match(languageKey(name));
  if (kept) return kept;
  const response = await fetch(name, { integrity: self.languageFiles[name], cache: "no-cache" });
  await cache.put(languageKey(name), response.clone()).catch(() => {}); // Storage may be full.
  return response;
}

async function updateLanguages() {
  const urls = [...(await keptUrls(languageCache)), ...(await keptUrls(cacheName))];
  await Promise.all(urls.map(nameOf).filter(isLanguageFile).map(languageFile));
}

async function dropOldLanguages() {
  const cache = await caches.open(languageCache);
  for (const url of await keptUrls(languageCache)) if (url !== languageKey(nameOf(url))) await cache.delete(url);
}

workbox.routing.registerRoute(
  ({ url }) => url.href.startsWith(scope) && isLanguageFile(nameOf(url.href)),
  ({ url }) => languageFile(nameOf(url.href)),
);
addEventListener("install", (event) => event.waitUntil(updateLanguages()));
addEventListener("activate", (event) => event.waitUntil(dropOldLanguages()));

// Nothing waits for the claim. In Firefox it never ends if the page is left while its snapshot is
// being taken, and a worker that is still activating answers no launch.
addEventListener("activate", () => clients.claim());

addEventListener("message", (event) => {
  const [request, ...languages] = event.data.split(" ");
  if (request === "switch") event.waitUntil(switchIfAlone());
  if (request === "refill") event.waitUntil(refill(event, languages.filter(isLanguageFile)));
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

// Fetches what was evicted and the languages in use, and tells the page how things stand.
async function refill(event, languages) {
  const report = (state) => event.source.postMessage({ release: self.releaseId, ...state });
  const isWhole = async () => {
    const kept = await keptUrls(languageCache);
    return languages.every((name) => kept.includes(languageKey(name))) && !(await missingFiles()).length;
  };
  if (await isWhole()) return report({ isWhole: true, isDone: true });
  report({ isWhole: false, isDone: false });
  const repairs = (await missingFiles()).flatMap(([url, cacheKey]) => {
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    return precache.strategy.handleAll({ request: new Request(url), params, event });
  });
  await Promise.allSettled([...repairs, ...languages.map(languageFile)]);
  report({ isWhole: await isWhole(), isDone: true });
}

// The address and the cache key of each.
async function missingFiles() {
  const kept = new Set(await keptUrls(cacheName));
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
