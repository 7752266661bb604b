// Opens piece-by-piece.html, which has no server: its files are packed inside it.
(async () => {
  const TYPES = { js: "text/javascript", mjs: "text/javascript", css: "text/css", svg: "image/svg+xml", wasm: "application/wasm" };
  const packed = document.getElementById("packed-files");
  const folder = new URL(".", location.href).href;
  const blobs = {};
  const inlined = (window.inlined = {});

  async function unpack([name, base64]) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(stream).arrayBuffer();
    blobs[name] = new Blob([content], { type: TYPES[name.split(".").pop()] });
    inlined[name] = URL.createObjectURL(blobs[name]);
  }

  const add = (tag, properties) =>
    document.head.appendChild(Object.assign(document.createElement(tag), properties));
  const loaded = (element) => new Promise((resolve) => (element.onload = resolve));

  const start = () => dispatchEvent(new Event("boot:unpacked"));
  if (!window.DecompressionStream) return start(); // only to say that the browser is too old

  await Promise.all(Object.entries(JSON.parse(packed.text)).map(unpack));
  packed.remove();

  window.fetch = async (url) => {
    const blob = blobs[new URL(url, folder).href.slice(folder.length)];
    return new Response(blob, { status: blob ? 200 : 404 });
  };
  // Modules import one another by bare name (see tools/single_file.py), or else by address.
  const imports = {};
  for (const name in inlined) imports[name] = imports[folder + name] = inlined[name];
  add("script", { type: "importmap", text: JSON.stringify({ imports }) });
  await loaded(add("link", { rel: "stylesheet", href: inlined["vendor/style.css"] }));
  start();
})();
