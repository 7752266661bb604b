// Starts Pyodide and PyScript side by side. PyScript takes this module for its interpreter.

import { download, downloadModule } from "./download.js";
import * as snapshot from "./snapshot.js";

const { boot } = window;
const APP = "/app.zip";
const fail = (error) => boot.fail("failed", String(error));

async function startPyodide() {
  const app = download("vendor/app.zip").then((response) => response.arrayBuffer());
  const files = {
    "pyodide.asm.wasm": download("vendor/pyodide/pyodide.asm.wasm"),
    "python_stdlib.zip": download("vendor/pyodide/python_stdlib.zip"),
  };
  for (const file of [app, ...Object.values(files)]) file.catch(fail);
  const [memory, { loadPyodide }, lock] = await Promise.all([
    snapshot.load(),
    downloadModule("vendor/pyodide/pyodide.mjs"),
    download("vendor/pyodide/pyodide-lock.json").then((response) => response.json()),
    downloadModule("vendor/pyodide/pyodide.asm.js"),
  ]);

  // Pyodide takes these two files from fetch() only, and they are already on their way.
  const { fetch } = window;
  window.fetch = (url, options) => files[String(url).split("/").pop()] ?? fetch(url, options);
  const pyodide = await loadPyodide({
    indexURL: "vendor/pyodide/",
    lockFileContents: lock,
    _loadSnapshot: memory,
  }).finally(() => (window.fetch = fetch));
  if (memory) snapshot.thaw(pyodide);

  pyodide.FS.writeFile(APP, new Uint8Array(await app));
  // In place of the working directory, where PyScript writes the source of a package
  // that our standard library already has compiled.
  pyodide.pyimport("sys").path.set(0, APP);
  return pyodide;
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
