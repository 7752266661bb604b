// A snapshot of Python's memory, taken at build time, spares later launches most of the start-up.
// It only ever accelerates: a launch that has none, or any doubt about it, starts the plain way.

const { boot, release } = window;
const FILE = "vendor/python/snapshot.bin";
const NAME = `piece-by-piece:snapshot:${new URL(".", location.href).pathname}`;
const DISTRUST_MS = 24 * 60 * 60 * 1000;

const key = () => `${FILE}?${release.files[FILE].integrity}`;
const isDistrusted = () => Date.now() - Number(localStorage.getItem(NAME)) < DISTRUST_MS;

// The snapshot's bytes, or undefined.
export async function load() {
  if (boot.singleFile) return;
  try {
    if (isDistrusted()) return void (await caches.delete(NAME));
    const kept = await caches.match(key(), { cacheName: NAME });
    if (!kept) return addEventListener("boot:idle", () => save().catch(console.info));
    const bytes = await kept.arrayBuffer();
    guardLaunch();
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

// Checked and unpacked once, here. To do either at launch would eat much of the gain.
async function save() {
  const packed = await fetch(FILE, { integrity: release.files[FILE].integrity, cache: "no-cache" });
  const bytes = await new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  await caches.delete(NAME);
  await (await caches.open(NAME)).put(key(), new Response(bytes));
}

// Undoes what the snapshot froze.
export function thaw(pyodide) {
  pyodide.pyimport("random").seed();
}
