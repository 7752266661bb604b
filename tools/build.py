"""Assembles the whole site."""

import json
import sys
from importlib import import_module

from tools import assets, messages, runtime
from tools.files import ROOT, Files, integrity, read

AS_WRITTEN = ("index.html", "pyscript.toml", "manifest.webmanifest", "sw.js", "boot/*.js")


def build() -> Files:
    site = read(*AS_WRITTEN) | runtime.pyodide() | runtime.pyscript() | runtime.app()
    site |= assets.pictures() | assets.styles()
    catalogues = messages.catalogues()
    for code, catalogue in catalogues.items():
        site[f"vendor/locales/{code}.mo"] = messages.compiled(catalogue)
    games = _games()
    for id, _ in games:
        site.setdefault(f"vendor/covers/{id}.svg", site["vendor/app/icon.svg"])
    early = messages.page_messages() + [title for _, title in games]
    release = {
        "games": games,
        "languages": [messages.describe(code) for code in ("en", *catalogues)],
        "messages": {
            code: {m.id: m.string for m in catalogue if m.id in early and not m.fuzzy}
            for code, catalogue in catalogues.items()
        },
        "files": {
            name: {"size": len(content), "integrity": integrity(content)}
            for name, content in site.items()
        },
    }
    site["vendor/release.js"] = f"window.release = {json.dumps(release)};\n".encode()
    return site


def _games() -> list[tuple[str, str]]:
    sys.path.insert(0, str(ROOT / "py"))
    if not (ROOT / "py/games/__init__.py").exists():
        return []
    return [(game.id, game.title) for game in import_module("games").GAMES.values()]
