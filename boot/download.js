// Fetches the files of a launch, reporting progress and refusing any of another release.

const { boot, release } = window;

// The service worker and the single file hold one whole release, already checked.
const isInstalled = boot.singleFile || hasOurWorker();

function hasOurWorker() {
  try {
    return navigator.serviceWorker.controller.scriptURL === new URL("sw.js", location.href).href;
  } catch {
    return false; // a first visit, plain HTTP, or site data blocked
  }
}

let expected = 0;
let received = 0;

function advance(bytes) {
  received += bytes;
  boot.progress(received / expected);
}

export async function download(name) {
  const { size, integrity } = release.files[name];
  expected += size;
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  if (isInstalled) {
    advance(size);
    return response;
  }
  const bytes = new Uint8Array(size);
  let length = 0;
  for (const reader = response.body.getReader(); ; ) {
    const { value, done } = await reader.read();
    if (done) break;
    if (length + value.length <= size) bytes.set(value, length);
    length += value.length;
    advance(value.length);
  }
  // Plain HTTP has no digests, so there the length must do.
  if (length !== size || (isSecureContext && (await digest(bytes)) !== integrity)) {
    throw new Error(`${name} is damaged, or belongs to another release.`);
  }
  return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

export async function downloadModule(name) {
  const { size } = release.files[name];
  expected += size;
  const module = await import(new URL(name, document.baseURI));
  advance(size);
  return module;
}

async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}
