// Starts PyScript, which reads pyscript.toml, puts the app in place and runs index.html's Python.

import { standInForDatabases } from "./databases.js";
import { downloadModule } from "./download.js";

const { boot, release } = window;
const CORE = "vendor/pyscript/core.js";

// `downloads` holds a promise of the bytes of each file that PyScript will ask for, by its name.
// `prepare` gets Pyodide once the app is in place, and `finish` once the first screen is up.
export async function startPyScript({ downloads, prepare, finish }) {
  preloadChunks();
  const undo = [answerFetches(downloads), standInForDatabases()];
  const { hooks, stdlib } = await downloadModule(CORE);
  // This hook is for workers, which we do not use, and would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ interpreter }) => {
    undo.splice(0).forEach((step) => step());
    skipWritingPackage(interpreter, stdlib);
    try {
      prepare(interpreter);
    } catch (error) {
      boot.fail("failed", String(error));
      throw error;
    }
  });
  hooks.main.onAfterRunAsync.add(({ interpreter }) => finish(interpreter));
}

// Left alone, PyScript would discover its chunks one round trip after another.
// WebKit never checks a preloaded file again, so only those named after their content may be.
function preloadChunks() {
  const chunks = Object.keys(release.files).filter((name) => name.includes("/pyscript/") && name !== CORE);
  for (const href of boot.singleFile ? [] : chunks) {
    const onerror = () => boot.fail("failed", `${href} did not load.`);
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onerror }));
  }
}

// PyScript checks no digest, and would ask for the app only once Python is up. So its requests are
// answered with what we have fetched and checked. Returns a function that ends this.
function answerFetches(downloads) {
  const { fetch } = window;
  const address = (name) => new URL(name, document.baseURI).href;
  const byAddress = new Map(Object.entries(downloads).map(([name, bytes]) => [address(name), bytes]));
  window.fetch = (url, ...rest) =>
    byAddress.get(address(url))?.then((bytes) => new Response(bytes)) ?? fetch(url, ...rest);
  return () => (window.fetch = fetch);
}

// Before each script, PyScript runs `stdlib`, which writes out and compiles the `pyscript` package.
// Our standard library holds that package already compiled.
function skipWritingPackage(pyodide, stdlib) {
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = async (code, ...rest) =>
    code.trim() === stdlib.trim() ? undefined : runPythonAsync.call(pyodide, code, ...rest);
}
