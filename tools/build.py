"""Assembles the whole site."""

import json

from tools import assets, licences, messages, runtime, single_file
from tools.app_modules import app_module
from tools.files import NODE_MODULES, BuildError, Files, integrity, read
from tools.things import library

AS_WRITTEN = ("index.html", "manifest.webmanifest", "pyscript.toml", "sw.js", "boot/*.js")
NOT_INSTALLED = ("sw.js", "vendor/voices/")
"""The page fetches and keeps only the voice packs that are in use."""
LANGUAGE_FILES = ("vendor/locales/", library.WORDS)
"""The service worker keeps only those of the languages that have been used."""
WORKBOX = ("core", "routing", "strategies", "precaching")
DECODERS = {
    "vendor/libheif/libheif.js": "libheif-js/libheif-wasm/libheif-bundle.js",
    "vendor/zxing/reader.js": "zxing-wasm/dist/iife/reader/index.js",
    "vendor/zxing/reader.wasm": "zxing-wasm/dist/reader/zxing_reader.wasm",
}


def build() -> Files:
    site = release(gather())
    return site | {single_file.NAME: single_file.pack(site)}


def gather() -> Files:
    site = read(*AS_WRITTEN) | runtime.files() | assets.pictures() | assets.styles()
    del site["boot/dev.js"], site["boot/single-file.js"]
    # Each request costs a launch some milliseconds, so these two scripts become one.
    site["boot/page.js"] = site.pop("boot/stand-in.js") + site["boot/page.js"]
    page = site["index.html"].replace(b'<script defer src="boot/stand-in.js"></script>', b"")
    site["index.html"] = page.replace(b" data-unbuilt", b"")
    return site | extras()


def extras() -> Files:
    """Return the files that the app fetches only when it needs them."""
    qr_codes = {"vendor/qrcode.js": (NODE_MODULES / "qrcode-generator/dist/qrcode.js").read_bytes()}
    voices = {f"vendor/{name}": pack for name, pack in read("voices/*.pack").items()}
    return qr_codes | voices | messages.compiled() | licences.files() | library.files()


def decoders() -> Files:
    """Return the large libraries that are fetched only once a photo needs them."""
    return {name: (NODE_MODULES / source).read_bytes() for name, source in DECODERS.items()}


def release(content: Files) -> Files:
    """Adds the two lists of files that the page and the service worker go by."""
    description = describe(content)
    site = content | {"vendor/release.js": script(release=description)}
    installed = (name for name in site if not name.startswith(NOT_INSTALLED + LANGUAGE_FILES))
    entries = [_precache_entry(name, site[name]) for name in installed]
    languages = {name: integrity(site[name]) for name in site if name.startswith(LANGUAGE_FILES)}
    workbox = read(*(f"workbox-{part}/build/*.prod.js" for part in WORKBOX), under=NODE_MODULES)
    return site | {
        "vendor/precache.js": script(
            precacheEntries=entries, languageFiles=languages, releaseId=description["id"]
        ),
        "vendor/workbox.js": b"\n".join(workbox.values()),
        # These are in neither list, as few devices ever need them.
        **decoders(),
    }


def _precache_entry(name: str, content: bytes) -> dict[str, str | None]:
    # Chromium keeps compiled code only for a file that is cached under its own address, with no
    # revision added. Pyodide needs none, as its folder is named after its version.
    revision = None if name.startswith("vendor/pyodide-") else integrity(content)
    return {"url": name, "revision": revision, "integrity": integrity(content)}


def describe(content: Files) -> dict[str, object]:
    """What boot/ must know before Python is up, and the few messages needed in all languages."""
    games = _games()
    for name, _ in games:
        if f"vendor/covers/{name}.svg" not in content:
            raise BuildError(f"The game {name} needs a picture: cover.svg in its folder.")
    headings = app_module("family.children.class_list.words").MESSAGES
    texts = [*messages.in_page(), *(title for _, title in games), *headings]
    files = {
        name: {"size": len(data), "integrity": integrity(data)} for name, data in content.items()
    }
    return {
        "id": integrity(json.dumps(files).encode()),
        "games": games,
        "languages": messages.languages(),
        "messages": messages.translations(texts),
        "files": {
            name: file for name, file in files.items() if not name.startswith(LANGUAGE_FILES)
        },
    }


def script(**variables: object) -> bytes:
    lines = (
        f"self.{name} = {json.dumps(value, ensure_ascii=False, separators=(',', ':'))};\n"
        for name, value in variables.items()
    )
    # "<" is escaped because the single file holds this script inline.
    return "".join(lines).replace("<", "\\u003c").encode()


def _games() -> list[tuple[str, str]]:
    return [(game.id, game.title) for game in app_module("games").GAMES.values()]
