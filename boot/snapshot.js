// A snapshot of Python's memory with the app loaded spares later launches most of the start-up.
// It only ever accelerates: a launch that has none, or any doubt about it, starts the plain way.

const { boot, release } = window;
const NAME = `piece-by-piece:snapshot:${new URL(".", location.href).pathname}`;
const KEY = `snapshot?${release.id}`;
const DISTRUST_MS = 24 * 60 * 60 * 1000;

const isDistrusted = () => Date.now() - Number(localStorage.getItem(NAME)) < DISTRUST_MS;

let isWanted = false;

// The snapshot's bytes, or undefined.
export async function load() {
  if (boot.singleFile) return;
  try {
    if (isDistrusted()) return void (await caches.delete(NAME));
    const kept = await caches.match(KEY, { cacheName: NAME });
    isWanted = !kept;
    const bytes = await kept?.arrayBuffer();
    if (bytes) guardLaunch();
    return bytes;
  } catch (storageUnavailable) {
    console.info(storageUnavailable);
  }
}

// Leaves a note that stays if the launch fails or the tab crashes.
function guardLaunch() {
  localStorage.setItem(NAME, Date.now());
  const guard = new AbortController();
  const on = (event, action) =>
    addEventListener(event, () => (guard.abort(), action()), { signal: guard.signal });
  on("boot:failed", () => location.reload());
  on("boot:ready", () => localStorage.removeItem(NAME));
  on("pagehide", () => localStorage.removeItem(NAME));
}

// Taken on the device, so that it costs no download, and in a worker, so that play goes on.
export function takeWhenIdle(files) {
  if (isWanted) addEventListener("boot:idle", () => take(files).catch(console.info), { once: true });
}

async function take(files) {
  const worker = new Worker("boot/snapshot-worker.js", { type: "module" });
  const { data } = await new Promise((resolve, reject) => {
    Object.assign(worker, { onmessage: resolve, onerror: reject }).postMessage(files);
  }).finally(() => worker.terminate());
  if (data.error) throw new Error(`No snapshot: ${data.error}`);
  await caches.delete(NAME);
  await (await caches.open(NAME)).put(KEY, new Response(data.snapshot));
}
