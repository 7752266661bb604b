"""Packs a site into one HTML file that plays from file://. boot/single-file.js unpacks it."""

import gzip
import json
import posixpath
import re
from base64 import b64encode

from tools.files import ROOT, Files, cached, integrity

NAME = "piece-by-piece.html"
ICON = "vendor/app/icon.svg"
NO_SCRIPT = "<noscript>Piece by Piece needs JavaScript. Please switch it on and reload.</noscript>"
LARGE = ("vendor/pyodide-", "vendor/python/", "vendor/voices/")
LEFT_OUT = re.compile(
    r"index\.html|sw\.js|manifest\..*|boot/(page|snapshot-worker)\.js|vendor/app/.*"
    r"|vendor/(voices/(?!en\.).*|fonts/.*|licences/.*|(release|precache|workbox)\.js)"
    r"|boot/heic-worker\.js|vendor/(libheif|zxing)/.*"
)


def pack(site: Files) -> bytes:
    files = {name: _relinked(name, site) for name in site if not LEFT_OUT.fullmatch(name)}
    large = {name: files.pop(name) for name in list(files) if name.startswith(LARGE)}
    packed = cached("single-file", [large], lambda: _compressed(large)) | _compressed(files)
    data = json.dumps({name: b64encode(content).decode() for name, content in packed.items()})

    page_script = site["boot/page.js"].decode()
    scripts = [
        site["vendor/release.js"].decode(),
        f'addEventListener("boot:unpacked", () => {{\n{page_script}}});',
        (ROOT / "boot/single-file.js").read_text("utf-8"),
    ]
    # A browser hashes a script after turning each CRLF, as Git may write on Windows, into LF.
    scripts = [re.sub(r"\r\n?", "\n", script) for script in scripts]
    hashes = " ".join(f"'{integrity(script.encode())}'" for script in scripts)
    page = re.sub(
        r' *(<link (?!rel="icon").*|<script (defer )?src=.*)\n', "", site["index.html"].decode()
    )
    page = re.sub(r'(?s)<section id="no-script".*?</section>', NO_SCRIPT, page)
    page = page.replace(ICON, f"data:image/svg+xml;base64,{b64encode(site[ICON]).decode()}")
    page = page.replace("script-src 'self'", f"script-src {hashes} 'strict-dynamic' blob:")
    page = page.replace("style-src 'self'", "style-src blob:")
    page = page.replace("font-src 'self'", "font-src data:")
    ending = f'<script id="packed-files" type="application/json">{data}</script>'
    ending += "".join(f"<script>{script}</script>" for script in scripts)
    return page.replace("</body>", f"{ending}</body>").encode()


def _compressed(files: Files) -> Files:
    return {name: gzip.compress(content, 6, mtime=0) for name, content in files.items()}


def _relinked(name: str, site: Files) -> bytes:
    """A blob has no folder, so what it names by a relative address must be named another way."""
    if name == "vendor/style.css":
        return re.sub(
            rb"url\((fonts/.+?)\)",
            lambda found: (
                b"url(data:font/woff2;base64,%s)" % b64encode(site[f"vendor/{found[1].decode()}"])
            ),
            site[name],
        )
    if name.startswith(("boot/", "vendor/pyscript/")):
        # An import map cannot match "./core.js" in a blob, so each such import becomes a bare name.
        folder = posixpath.dirname(name).encode()
        return re.sub(rb'(from ?|import\(?)"\./', rb'\1"%s/' % folder, site[name])
    return site[name]
