// A snapshot of Python's memory, taken at build time, spares later launches most of the start-up.
// It only ever accelerates: a launch that has none, or any doubt about it, starts the plain way.

import { digest } from "./download.js";

const { boot, release } = window;
const FILE = "vendor/pyodide/snapshot.bin";
const NAME = `piece-by-piece:snapshot:${new URL(".", location.href).pathname}`;
const DISTRUST_MS = 24 * 60 * 60 * 1000;

const key = () => `${FILE}?${release.files[FILE].integrity}`;
const isDistrusted = () => Date.now() - Number(localStorage.getItem(NAME)) < DISTRUST_MS;

// The snapshot's bytes, or undefined.
export async function load() {
  if (boot.singleFile) return;
  try {
    if (isDistrusted()) return;
    const kept = await caches.match(key(), { cacheName: NAME });
    const bytes = kept && (await kept.arrayBuffer());
    if (kept && (await digest(bytes)) === kept.headers.get("Digest")) {
      guardLaunch();
      return bytes;
    }
    addEventListener("boot:idle", () => save().catch(console.info), { once: true });
  } catch (storageUnavailable) {
    console.info(storageUnavailable);
  }
}

// Leaves a note that only a finished launch removes, so that even a crash is noticed.
function guardLaunch() {
  const startAgain = () => location.reload();
  localStorage.setItem(NAME, Date.now());
  addEventListener("boot:failed", startAgain);
  addEventListener("boot:ready", () => {
    removeEventListener("boot:failed", startAgain);
    localStorage.removeItem(NAME);
  });
}

// Kept unpacked, as unpacking would eat much of the gain.
async function save() {
  const packed = await fetch(FILE, { integrity: release.files[FILE].integrity, cache: "no-cache" });
  const bytes = await new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const headers = { Digest: await digest(bytes) };
  await caches.delete(NAME);
  await (await caches.open(NAME)).put(key(), new Response(bytes, { headers }));
}

// Undoes what the snapshot froze.
export function thaw(pyodide) {
  pyodide.pyimport("random").seed();
}
