// Starts Pyodide from files that are already fetched, in the page or in the snapshot's worker.

export const APP = "/app.zip"; // where pyscript.toml puts the app

// Given stack switching, Pyodide runs every task on a stack of its own. We never block, and
// Chromium now and then crashes the tab when it takes a stack trace from such a stack.
delete WebAssembly.Suspending;

// Pyodide knows an error by its `stack`, which WebKit leaves off a failed fetch. Python would then
// wait for that fetch for ever.
Error.prototype.stack ??= "";

// Pyodide's script must have run already. `options` are those of loadPyodide.
export async function startPython({ runtime, wasm, library, lock }, options) {
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  let installTrampoline, fail;
  const failure = new Promise((_resolve, reject) => (fail = reject));

  // Pyodide has no option to take what we have fetched and compiled already.
  self.fetch = async (url, request) =>
    String(url).startsWith(runtime) ? { ok: true, arrayBuffer: () => library } : fetch(url, request);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    // The trampoline speeds up calls into C, but an iPad must not have it, and it lives outside
    // Python's memory. So a snapshot is taken without it, and each launch decides afresh.
    installTrampoline = imports.env._PyEM_InitTrampoline_js;
    if (options._makeSnapshot) imports.env._PyEM_InitTrampoline_js = () => {};
    const instance = WebAssembly.instantiate(wasm, imports);
    instance.catch(fail); // Pyodide would only log it, and wait for ever
    return { module: wasm, instance: await instance };
  };
  try {
    const loading = loadPyodide({ indexURL: runtime, lockFileContents: lock, ...options });
    const pyodide = await Promise.race([loading, failure]);
    if (options._loadSnapshot) installTrampoline();
    return pyodide;
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
