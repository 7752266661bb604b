// Keeps one whole release on the device. Workbox fetches only the files that changed, checks each
// against its digest, and switches to a new release only when all of it has arrived.

importScripts("vendor/workbox.js", "vendor/precache.js");

const { PrecacheController, PrecacheRoute } = workbox.precaching;
const { scope } = registration;

const precache = new PrecacheController({
  cacheName: `piece-by-piece:release:${new URL(scope).pathname}`,
  // Ask the server whether the browser's copy is current, rather than download the runtime twice.
  plugins: [{ requestWillFetch: ({ request }) => new Request(request, { cache: "no-cache" }) }],
});
precache.precache(self.precacheEntries);
workbox.routing.registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// The page asks between games. Another tab may be in mid-game and need the old release's files,
// so the switch then waits for a later request, or for all tabs to close.
async function switchIfAlone() {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(scope) && new URL(".", url).href === scope);
  if (ours.length <= 1) await skipWaiting();
}

addEventListener("message", (event) => {
  if (event.data === "switch") event.waitUntil(switchIfAlone());
});
