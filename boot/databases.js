// Keeps PyScript's start independent of IndexedDB.
//
// PyScript opens two databases as it starts, for packages and for mounted folders, and never runs
// the app if site data is blocked or the browser's database fails. The app uses neither of them.

function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const EMPTY = { transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }), close() {} };

// Makes every database an empty stand-in. Returns a function that brings IndexedDB back.
export function standInForDatabases() {
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(EMPTY) }, configurable: true });
  return () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
}
