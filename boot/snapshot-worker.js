// Starts a second Python from the page's files, loads the app into it and sends back its memory.

import { APP, startPython } from "./python.js";

async function take({ files, device }) {
  // Pyodide avoids WebAssembly GC on an iPad, where it crashes. An iPad calls itself a Mac and is
  // known only by its touch points, which a worker lacks. So the worker takes the page's identity.
  for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value });
  await import(files.script);
  const pyodide = await startPython(files, { _makeSnapshot: true });
  // This worker has no PyScript to put the app in place.
  pyodide.FS.writeFile(APP, files.app);
  pyodide.pyimport("sys").path.insert(0, APP);
  pyodide.pyimport("snapshot").freeze();
  return new Blob([pyodide.makeMemorySnapshot()]);
}

// A message that cannot be read has no files, and so is answered with an error too.
onmessage = onmessageerror = ({ data }) =>
  take(data).then(
    (snapshot) => postMessage({ snapshot }),
    (error) => postMessage({ error: String(error) }),
  );
