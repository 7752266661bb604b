// Starts Pyodide and PyScript side by side. pyscript.toml names this module as the interpreter.

import { download, downloadModule, downloadScript } from "./download.js";
import { startPyScript } from "./pyscript.js";
import { APP, startPython } from "./python.js";
import * as snapshot from "./snapshot.js";

const { boot, release, standIn } = window;
const SCRIPT = Object.keys(release.files).find((name) => name.endsWith("/pyodide.asm.js"));
const RUNTIME = SCRIPT.replace(/[^/]+$/, "");
const address = (name) => new URL(name, document.baseURI).href;
const toBytes = async (response) => new Uint8Array(await response.arrayBuffer());

// Streaming is quicker, but needs a host that knows the type.
const compile = async (response) =>
  response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await toBytes(response));

// The app's archive is served in gzipped pieces. See `_in_pieces` in tools/runtime.py.
async function downloadApp() {
  const names = Object.keys(release.files).filter((name) => name.startsWith("vendor/code/"));
  const unpack = async (name) => {
    const checked = new Response(await toBytes(await download(name)));
    return toBytes(new Response(checked.body.pipeThrough(new DecompressionStream("gzip"))));
  };
  const pieces = await Promise.all(names.sort().map(unpack));
  // A blob would join them too, but by way of another process.
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}

let isRestored = false;

async function startPyodide(kept, app) {
  const [wasm, library, lock, restored] = await Promise.all([
    download(`${RUNTIME}pyodide.asm.wasm`).then(compile),
    download("vendor/python/python_stdlib.zip").then(toBytes),
    download("vendor/python/pyodide-lock.json").then((response) => response.json()),
    kept,
    downloadModule(`${RUNTIME}pyodide.mjs`),
    downloadScript(SCRIPT),
  ]);
  const files = { runtime: address(RUNTIME), script: address(SCRIPT), wasm, library, lock };
  const pyodide = await startPython(files, { _loadSnapshot: restored?.memory });
  isRestored = Boolean(restored);
  if (!isRestored) snapshot.takeWhenIdle({ ...files, app: await app });
  return pyodide;
}

function prepare(pyodide) {
  if (isRestored) pyodide.pyimport("snapshot").thaw();
  else pyodide.pyimport("sys").path.insert(0, APP);
}

// The collector is off during a launch (see tools/runtime.py). Freezing spares each collection
// during play from looking at what the launch made.
function finish(pyodide) {
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
}

// Returns Pyodide, once our hooks are in place.
function launch() {
  const kept = snapshot.load();
  const app = kept.then((restored) => restored?.app ?? downloadApp());
  const pyodide = startPyodide(kept, app);
  const downloads = { "pyscript.toml": download("pyscript.toml").then(toBytes), "vendor/app.zip": app };
  const pyscript = startPyScript({ downloads, prepare, finish });
  boot.art ??= download("vendor/art.json").then(async (response) => (boot.drawings = await response.json()));
  Promise.all([pyodide, pyscript, boot.art, ...Object.values(downloads)]).catch((error) =>
    boot.fail("failed", String(error)),
  );
  return pyscript.then(() => pyodide);
}

// Compiling takes every core, so a table that is about to be drawn goes first.
const launched = standIn.drawn.then(launch);
launched.catch(() => {}); // `launch` has reported it.

// PyScript calls this.
export const loadPyodide = () => launched;
