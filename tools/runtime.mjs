// Pyodide under Node, because bytecode must come from the Python that loads it.
// Usage: node runtime.mjs TASK FOLDER. The tasks are in runtime_tasks.py and see FOLDER as /work.

import { existsSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [task, folder] = process.argv.slice(2);
const stdlib = `${folder}/python_stdlib.zip`;

try {
  // No source ships, so a traceback has no use for columns, which are a fifth of the bytecode.
  const env = { PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ env, stdLibURL: existsSync(stdlib) ? stdlib : undefined });
  pyodide.mountNodeFS("/work", folder);
  pyodide.runPython(readFileSync(new URL("runtime_tasks.py", import.meta.url), "utf8"));
  pyodide.globals.get(task)();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
