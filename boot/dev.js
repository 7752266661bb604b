// Starts the app under `python3 run.py dev`. It fetches the art, and leaves all else to PyScript.

const { boot } = window;

boot.art = fetch("vendor/art.json").then(async (response) => (boot.drawings = await response.json()));
Promise.all([boot.art, import("../vendor/pyscript/core.js")]).catch((error) => boot.fail("failed", String(error)));
