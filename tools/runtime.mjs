// Runs a Python script in Pyodide under Node: node runtime.mjs SCRIPT FOLDER.
// Bytecode must come from the Python that will load it. The script sees FOLDER as /work.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
