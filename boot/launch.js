// Starts Pyodide and PyScript side by side. PyScript takes this module for its interpreter.

import { download, downloadModule } from "./download.js";
import * as snapshot from "./snapshot.js";

const { boot } = window;
const RUNTIME = "vendor/pyodide/";
const APP = "/app.zip";
const fail = (error) => boot.fail("failed", String(error));

async function startPyodide() {
  const [wasm, library, app, lock, memory, { loadPyodide }] = await Promise.all([
    download(`${RUNTIME}pyodide.asm.wasm`).then(WebAssembly.compileStreaming),
    download(`${RUNTIME}python_stdlib.zip`),
    download("vendor/app.zip").then((response) => response.arrayBuffer()),
    download(`${RUNTIME}pyodide-lock.json`).then((response) => response.json()),
    snapshot.load(),
    downloadModule(`${RUNTIME}pyodide.mjs`),
    downloadModule(`${RUNTIME}pyodide.asm.js`),
  ]);
  const options = { indexURL: RUNTIME, lockFileContents: lock, _loadSnapshot: memory };
  const pyodide = await handingOver(wasm, library, () => loadPyodide(options));
  if (memory) snapshot.thaw(pyodide);

  pyodide.FS.writeFile(APP, new Uint8Array(app));
  // In place of the working directory, where PyScript writes the source of a package
  // that our standard library already has compiled.
  pyodide.pyimport("sys").path.set(0, APP);
  return pyodide;
}

// Pyodide has no option to take what we have fetched and compiled already,
// and would wait for ever if its WebAssembly could not be instantiated.
async function handingOver(wasm, library, load) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (url, options) =>
    String(url).includes(RUNTIME) ? library : fetch(url, options);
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
  const { hooks } = await downloadModule("vendor/pyscript/core.js");
  // This hook is for workers, which we do not use, and would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
}

const pyodide = startPyodide();
boot.art = download("vendor/art.json").then((response) => response.json());
Promise.all([pyodide, boot.art, startPyScript()]).catch(fail);

export const loadPyodide = () => pyodide;
