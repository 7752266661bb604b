// Starts Pyodide and PyScript side by side. PyScript takes this module for its interpreter.

import { download, downloadModule, downloadScript } from "./download.js";
import { startPython } from "./python.js";
import * as snapshot from "./snapshot.js";

const { boot, release } = window;
const names = Object.keys(release.files);
const SCRIPT = names.find((name) => /pyodide\.asm\.\w+\.js/.test(name));
const RUNTIME = SCRIPT.replace(/[^/]+$/, "");
const PYSCRIPT = "vendor/pyscript/core.js";
const address = (name) => new URL(name, document.baseURI).href;
const toBytes = async (response) => new Uint8Array(await response.arrayBuffer());

// Streaming is quicker, but needs a host that knows the type.
const compile = async (response) =>
  response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await toBytes(response));

async function startPyodide() {
  const [wasm, library, app, lock, memory] = await Promise.all([
    download(`${RUNTIME}pyodide.asm.wasm`).then(compile),
    download("vendor/python/python_stdlib.zip").then(toBytes),
    download("vendor/app.zip").then(toBytes),
    download("vendor/python/pyodide-lock.json").then((response) => response.json()),
    snapshot.load(),
    downloadModule(`${RUNTIME}pyodide.mjs`),
    downloadScript(SCRIPT),
  ]);
  const files = { runtime: address(RUNTIME), script: address(SCRIPT), wasm, library, app, lock };
  const pyodide = await startPython(files, { _loadSnapshot: memory });
  if (memory) pyodide.pyimport("snapshot").thaw();
  else snapshot.takeWhenIdle(files);
  return pyodide;
}

async function startPyScript() {
  // Left alone, PyScript would discover its chunks one round trip after another.
  // WebKit never checks a preloaded file again, so only those named after their content may be.
  const chunks = names.filter((name) => name.includes("/pyscript/") && name !== PYSCRIPT);
  for (const href of boot.singleFile ? [] : chunks) {
    const onerror = () => boot.fail("failed", `${href} did not load.`);
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onerror }));
  }
  const { hooks } = await downloadModule(PYSCRIPT);
  // This hook is for workers, which we do not use, and would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
}

const pyodide = startPyodide();
boot.art = download("vendor/art.json").then(async (response) => (boot.drawings = await response.json()));
Promise.all([pyodide, boot.art, startPyScript()]).catch((error) => boot.fail("failed", String(error)));

export const loadPyodide = () => pyodide;
