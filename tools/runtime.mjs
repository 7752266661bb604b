// Pyodide under Node, because bytecode and snapshots must come from the Python that loads them.
// Usage: node runtime.mjs TASK FOLDER. The tasks are in runtime_tasks.py and see FOLDER as /work.

import crypto from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [task, folder] = process.argv.slice(2);
const stdlib = `${folder}/python_stdlib.zip`;
const options = { stdLibURL: existsSync(stdlib) ? stdlib : undefined };

async function runTask() {
  const pyodide = await loadPyodide(options);
  pyodide.mountNodeFS("/work", folder);
  pyodide.runPython(readFileSync(new URL("runtime_tasks.py", import.meta.url), "utf8"));
  pyodide.globals.get(task)();
}

async function takeSnapshot() {
  // With no clock and no chance every build gives the same bytes, which players then keep.
  Date.now = performance.now = () => 0;
  crypto.randomFillSync = (bytes) => bytes.fill(0);
  // Elsewhere Pyodide makes a WebAssembly GC trampoline, and a snapshot that points to one
  // crashes on an iPad. An iPad's snapshot suits every browser.
  Object.defineProperty(globalThis, "navigator", { value: { userAgent: "iPad" } });
  const pyodide = await loadPyodide({ ...options, _makeSnapshot: true, _sysExecutable: "python" });
  pyodide.runPython(readFileSync(`${folder}/imports.txt`, "utf8"));
  writeFileSync(`${folder}/snapshot`, pyodide.makeMemorySnapshot());
}

try {
  await (task === "snapshot" ? takeSnapshot() : runTask());
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
