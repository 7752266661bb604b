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
  const checked = new TransformStream({
    transform(chunk, output) {
      if (length + chunk.length <= size) bytes.set(chunk, length);
      length += chunk.length;
      advance(chunk.length);
      output.enqueue(chunk);
    },
    async flush() {
      // Plain HTTP has no digests, so there the length must do.
      if (length === size && (!isSecureContext || (await digest(bytes)) === integrity)) return;
      const error = new Error(`${name} is damaged, or belongs to another release.`);
      boot.fail("failed", error.message); // whoever reads the stream gets a vaguer one
      throw error;
    },
  });
  return new Response(response.body.pipeThrough(checked), { headers: response.headers });
}

export async function downloadModule(name) {
  const { size } = release.files[name];
  expected += size;
  const module = await import(new URL(name, document.baseURI));
  advance(size);
  return module;
}

// The browser keeps the compiled code of a classic script from the offline cache, but not of a module.
export async function downloadScript(name) {
  const { size } = release.files[name];
  expected += size;
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${name} did not load.`));
    const src = window.inlined?.[name] ?? name;
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  advance(size);
}

async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}
