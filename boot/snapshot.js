// A snapshot of Python's memory with the app loaded spares later launches most of the start-up.
// It only ever accelerates: a launch that has none, or any doubt about it, starts the plain way.

const { boot, release } = window;
const NAME = `piece-by-piece:snapshot:${new URL(".", location.href).pathname}`;
// The app is kept beside it, whole and unpacked, which is quicker to read than its pieces.
const KEYS = [`snapshot?${release.id}`, `app?${release.id}`];
const DISTRUST_MS = 24 * 60 * 60 * 1000;

// Two notes in localStorage. Each is written before a risky step, and stays if the tab dies in it.
const LAUNCH_NOTE = NAME; // when a launch from the snapshot began
const TAKING_NOTE = `${NAME}:taking`; // the release whose snapshot is being taken

let isWanted = false;

// The bytes of the `memory` and of the `app`, or undefined.
export async function load() {
  if (boot.singleFile) return;
  try {
    if (hasFailedLately()) return void (await caches.delete(NAME));
    const read = async (key) => (await caches.match(key, { cacheName: NAME }))?.arrayBuffer();
    const [memory, app] = await Promise.all(KEYS.map(read));
    if (memory && app) {
      guardLaunch();
      return { memory, app };
    }
    isWanted = localStorage.getItem(TAKING_NOTE) !== release.id;
  } catch (storageUnavailable) {
    console.info(storageUnavailable);
  }
}

function hasFailedLately() {
  const age = Date.now() - Number(localStorage.getItem(LAUNCH_NOTE));
  if (age < 0) localStorage.removeItem(LAUNCH_NOTE); // the clock has been set back since
  return age >= 0 && age < DISTRUST_MS;
}

function guardLaunch() {
  localStorage.setItem(LAUNCH_NOTE, Date.now());
  const guard = new AbortController();
  const on = (event, action) =>
    addEventListener(event, () => (guard.abort(), action()), { signal: guard.signal });
  on("boot:failed", () => location.reload());
  on("boot:ready", () => localStorage.removeItem(LAUNCH_NOTE));
  on("pagehide", () => localStorage.removeItem(LAUNCH_NOTE));
  boot.dropSnapshot = () => caches.delete(NAME);
}

// Taken on the device, so that it costs no download, and in a worker, so that play goes on.
export function takeWhenIdle(files) {
  if (isWanted) addEventListener("boot:idle", () => guardTaking(files).catch(console.info), { once: true });
}

// A second Python may be more than a small tablet can hold, and must not kill every launch.
// A tab that is closed, or put down in the background, has not crashed.
async function guardTaking(files) {
  const guard = new AbortController();
  const forget = () => localStorage.removeItem(TAKING_NOTE);
  const note = () => (document.hidden ? forget() : localStorage.setItem(TAKING_NOTE, release.id));
  note();
  document.addEventListener("visibilitychange", note, { signal: guard.signal });
  addEventListener("pagehide", forget, { signal: guard.signal });
  try {
    await take(files);
  } finally {
    guard.abort();
    forget();
  }
}

async function take(files) {
  const { userAgent, platform, maxTouchPoints } = navigator;
  const device = { userAgent, platform, maxTouchPoints };
  const worker = new Worker("boot/snapshot-worker.js", { type: "module" });
  const { data } = await new Promise((resolve, reject) => {
    Object.assign(worker, { onmessage: resolve, onerror: reject }).postMessage({ files, device });
  }).finally(() => worker.terminate());
  if (data.error) throw new Error(`No snapshot: ${data.error}`);
  await caches.delete(NAME);
  const cache = await caches.open(NAME);
  await cache.put(KEYS[1], new Response(files.app));
  await cache.put(KEYS[0], new Response(data.snapshot));
}
