import gzip
import json
import re
from base64 import b64decode

import pytest

from tools import runtime, single_file
from tools.files import BuildError, integrity, read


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
        *(name for name in on_disk if name.startswith(("vendor/locales/", "vendor/words/"))),
        "piece-by-piece.html",
        "sw.js",
        "vendor/libheif/libheif.js",
        "vendor/precache.js",
        *(f"vendor/voices/{language}.pack" for language in ("en", "es", "fr", "it")),
        "vendor/workbox.js",
        "vendor/zxing/reader.js",
        "vendor/zxing/reader.wasm",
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


def published_runtime():
    """Return each file of PyScript and Pyodide as npm has it, by its name in the site."""
    version = json.loads((runtime.PYODIDE / "package.json").read_bytes())["version"]
    folders = {"pyscript": runtime.PYSCRIPT / "dist", f"pyodide-{version}": runtime.PYODIDE}
    return {
        f"vendor/{folder}/{name}": content
        for folder, source in folders.items()
        for name, content in read("*.*", under=source).items()
    }


def test_pyscript_and_pyodide_ship_as_published(site):
    shipped, published = (
        read("vendor/pyscript/*", "vendor/pyodide*/*", under=site),
        published_runtime(),
    )
    names = {name.rpartition("/")[2] for name in shipped}
    assert names >= {"core.js", "pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"}
    assert [name for name in shipped if shipped[name] != published[name]] == []


def test_the_single_file_changes_only_the_addresses_of_pyscripts_imports(site):
    page, published = (site / single_file.NAME).read_text("utf-8"), published_runtime()
    packed = json.loads(re.search(r'id="packed-files"[^>]*>(.*?)</script>', page)[1])
    names = read("vendor/pyscript/*", "vendor/pyodide*/*", under=site)
    unpacked = {name: gzip.decompress(b64decode(packed[name])) for name in names}
    restored = {name: data.replace(b'"vendor/pyscript/', b'"./') for name, data in unpacked.items()}
    assert names
    assert [name for name in names if restored[name] != published[name]] == []


def test_the_single_file_allows_its_scripts_in_a_clone_with_windows_line_endings(site):
    files = {p.relative_to(site).as_posix(): p.read_bytes() for p in site.rglob("*") if p.is_file()}
    del files[single_file.NAME]
    for name in ("index.html", "boot/page.js"):
        files[name] = re.sub(rb"\r?\n", b"\r\n", files[name])
    # A browser's parser makes this change before anything is hashed.
    page = single_file.pack(files).decode().replace("\r\n", "\n")
    scripts = re.findall(r"(?s)<script>(.*?)</script>", page)
    allowed = re.findall(r"'(sha256-.+?)'", re.search(r"script-src [^;]+", page)[0])
    assert len(scripts) == 3
    assert [integrity(script.encode()) for script in scripts] == allowed
