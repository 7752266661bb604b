import json
import re

import pytest

from tools import runtime
from tools.files import BuildError, read


@pytest.mark.parametrize(
    "line", ["import decimal", "from urllib import request", "import numpy", "import sqlite3"]
)
def test_importing_what_the_browser_lacks_fails_the_build(line):
    source = f"def rarely_called():\n    {line}\n".encode()
    with pytest.raises(BuildError, match=r"py/ui/rare\.py:2 imports"):
        runtime.app({"ui/rare.py": source})


def test_all_that_every_player_needs_is_precached(site):
    listed = json.loads(re.search(r"\[.*\]", (site / "vendor/precache.js").read_text())[0])
    on_disk = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    assert on_disk - {entry["url"] for entry in listed} == {
        "piece-by-piece.html",
        "sw.js",
        "vendor/libheif/libheif.js",
        "vendor/precache.js",
        *(f"vendor/voices/{language}.pack" for language in ("en", "es", "fr")),
        "vendor/workbox.js",
    }


def test_the_page_manifest_and_stylesheet_name_only_files_that_exist(site):
    named = re.findall(r'(?:href|src)="([^"]+)"', (site / "index.html").read_text("utf-8"))
    named += [
        icon["src"] for icon in json.loads((site / "manifest.webmanifest").read_text())["icons"]
    ]
    fonts = re.findall(r"url\((fonts/.+?)\)", (site / "vendor/style.css").read_text("utf-8"))
    assert fonts
    assert [
        name for name in named + [f"vendor/{f}" for f in fonts] if not (site / name).exists()
    ] == []


def test_the_policy_allows_nothing_inline_and_no_other_origin():
    page = read("index.html")["index.html"].decode()
    policy = re.search(r'Content-Security-Policy" content="(.+?)"', page)[1]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none';")
    assert sources <= {"'none'", "'self'", "'wasm-unsafe-eval'", "blob:", "data:"}
