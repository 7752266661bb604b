// Turns one HEIC photo into a JPEG, for browsers that cannot show it. The page then ends this
// worker, which gives back all the memory that decoding took.

importScripts("../vendor/libheif/libheif.js");

onmessage = async ({ data: { file, mostPixels } }) => {
  try {
    const images = new (libheif().HeifDecoder)().decode(new Uint8Array(await file.arrayBuffer()));
    const image = images.find((each) => each.is_primary()) ?? images[0];
    const [width, height] = [image.get_width(), image.get_height()];
    if (width * height > mostPixels) return postMessage({ width, height, jpeg: null });
    const pixels = await new Promise((resolve) => image.display(new ImageData(width, height), resolve));
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    postMessage({ width, height, jpeg: await canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 }) });
  } catch {
    postMessage({ width: 0, height: 0, jpeg: null });
  }
};
