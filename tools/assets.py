"""The pictures, icons, fonts and stylesheet of the site."""

import json
import re
import tomllib
from urllib.parse import quote

from resvg_py import svg_to_bytes

from tools import layers
from tools.art import IMG, borrowed, drawing, resolved, to_text
from tools.files import NODE_MODULES, ROOT, Files, cached, read

BUNDLED = ("monsters", "cards", "robots", "trail")
FONTS = (
    ("Andika", "andika", ("cyrillic", "latin-ext", "latin")),
    ("Baloo Bhaijaan 2", "baloo-bhaijaan-2", ("arabic",)),
)
WEIGHTS = (400, 700)
BORROWED = ("img/borrowed.toml", "py/**/borrowed.toml")
_COMMENT = re.compile(rb"/\*.*?\*/\n?", re.DOTALL)
COVERS = "py/games/*/cover.svg"


def names_in(folder: str) -> list[str]:
    return [f"{folder}/{path.stem}" for path in sorted((IMG / folder).glob("*.svg"))]


def _borrowed_names(kind: str) -> list[str]:
    lists = (tomllib.loads(text.decode()) for text in read(*BORROWED).values())
    return sorted({name for each in lists for name in each.get(kind, ())})


def pictures() -> Files:
    inputs = read(
        "img/**/*.*", *BORROWED, COVERS, "tools/art.py", "tools/layers.py", "tools/assets.py"
    )
    return cached("pictures", [inputs], lambda: _bundle() | _covers() | _toys()) | _app_icons()


def _bundle() -> Files:
    """Pack all the cards into one file, so that no request for an image can give a card away."""
    art = {f"noto/{name}": borrowed("noto", name) for name in _borrowed_names("noto")}
    for folder in BUNDLED:
        for name in names_in(folder):
            art |= drawing(name)
    texts = {name: to_text(picture) for name, picture in art.items()} | layers.bundle()
    return {"vendor/art.json": json.dumps(texts, separators=(",", ":")).encode()}


def _covers() -> Files:
    covers = {path.parent.name.replace("_", "-"): resolved(path) for path in ROOT.glob(COVERS)}
    return {f"vendor/covers/{game}.svg": to_text(covers[game]).encode() for game in sorted(covers)}


def _toys() -> Files:
    """Make the toys' pictures, which show on the home screen before the bundle has arrived."""
    return {
        f"vendor/{name}.svg": to_text(drawing(name)[name]).encode() for name in names_in("toys")
    }


def _app_icons() -> Files:
    """Make the app's icon in every size.

    The drawing keeps to the middle, so the same icon serves as a maskable one.
    """
    icon = to_text(drawing("app/icon")["app/icon"])
    files = {"vendor/app/icon.svg": icon.encode()}
    sizes = {"192": 192, "512": 512, "apple-touch": 180}

    def render() -> Files:
        return {
            f"vendor/app/{name}.png": bytes(
                svg_to_bytes(icon, width=size, height=size, skip_system_fonts=True)
            )
            for name, size in sizes.items()
        }

    return files | cached("app-icons", [files, read("tools/assets.py")], render)


def styles() -> Files:
    """One stylesheet, and the fonts it names."""
    files: Files = {}
    rules = []
    for family, package, subsets in FONTS:
        folder = NODE_MODULES / "@fontsource" / package
        ranges = json.loads((folder / "unicode.json").read_bytes())
        for subset in subsets:
            for weight in WEIGHTS:
                name = f"{package}-{subset}-{weight}-normal.woff2"
                files[f"vendor/fonts/{name}"] = (folder / "files" / name).read_bytes()
                rules.append(
                    f'@font-face{{font-family:"{family}";font-weight:{weight};font-display:swap;'
                    f"src:url(fonts/{name});unicode-range:{ranges[subset]}}}"
                )
    rules += map(_icon_rule, _borrowed_names("icons"))
    # Later rules win, so the shared styles come first.
    folders = ("family", "app", "monsters", "pictures", "games", "toys")
    sheets = read("css/base.css", "css/*.css", *(f"py/{name}/**/*.css" for name in folders))
    bare = (_COMMENT.sub(b"", sheet) for sheet in sheets.values())
    files["vendor/style.css"] = b"\n".join([*bare, *map(str.encode, rules)])
    return files


def _icon_rule(entry: str) -> str:
    name = entry.removesuffix("-bold")
    icon = to_text(borrowed("ph", entry if entry != name else f"{name}-fill"))
    url = "data:image/svg+xml," + quote(icon.replace('"', "'"), safe=" '=:/,")
    return f'.icon-{name}{{--icon:url("{url}")}}'
