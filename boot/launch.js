// Starts Pyodide and PyScript side by side. PyScript takes this module for its interpreter.

import { download, downloadModule } from "./download.js";
import * as snapshot from "./snapshot.js";

const { boot, release } = window;
const names = Object.keys(release.files);
const RUNTIME = names.find((name) => name.endsWith("/pyodide.mjs")).replace("pyodide.mjs", "");
const APP = "/app.zip";
const fail = (error) => boot.fail("failed", String(error));
const toBytes = async (response) => new Uint8Array(await response.arrayBuffer());

// Given stack switching, Pyodide runs every task on a stack of its own. We never block, and
// Chromium now and then crashes the tab when it takes a stack trace from such a stack.
delete WebAssembly.Suspending;

// Streaming is quicker, but needs a host that knows the type.
const compile = async (response) =>
  response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await toBytes(response));

async function startPyodide() {
  const [wasm, library, app, lock, memory, { loadPyodide }] = await Promise.all([
    download(`${RUNTIME}pyodide.asm.wasm`).then(compile),
    download("vendor/python/python_stdlib.zip").then(toBytes),
    download("vendor/app.zip").then(toBytes),
    download("vendor/python/pyodide-lock.json").then((response) => response.json()),
    snapshot.load(),
    downloadModule(`${RUNTIME}pyodide.mjs`),
    downloadModule(`${RUNTIME}pyodide.asm.js`),
  ]);
  const options = { indexURL: RUNTIME, lockFileContents: lock, _loadSnapshot: memory };
  const pyodide = await handingOver(wasm, library, () => loadPyodide(options));
  if (memory) snapshot.thaw(pyodide);

  pyodide.FS.writeFile(APP, app);
  pyodide.pyimport("sys").path.set(0, APP);
  return pyodide;
}

// Pyodide has no option to take what we have fetched and compiled already,
// and would wait for ever if its WebAssembly could not be instantiated.
async function handingOver(wasm, library, load) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (url, options) =>
    String(url).includes(RUNTIME) ? { ok: true, arrayBuffer: () => library } : fetch(url, options);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const instance = WebAssembly.instantiate(wasm, imports);
    instance.catch(fail);
    return { module: wasm, instance: await instance };
  };
  try {
    return await load();
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function startPyScript() {
  // Left alone, PyScript would discover its chunks one round trip after another.
  for (const href of boot.singleFile ? [] : names.filter((name) => name.includes("/pyscript/"))) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  const { hooks } = await downloadModule("vendor/pyscript/core.js");
  // This hook is for workers, which we do not use, and would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
}

const pyodide = startPyodide();
boot.art = download("vendor/art.json").then((response) => response.json());
Promise.all([pyodide, boot.art, startPyScript()]).catch(fail);

export const loadPyodide = () => pyodide;
