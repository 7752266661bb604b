"""The browser's own stores: localStorage, IndexedDB and blobs."""
