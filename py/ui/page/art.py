"""The drawings. They arrive as one bundle, so that no request tells which card is about to show."""

from collections.abc import Callable
from functools import cache

from pyscript import window
from pyscript.ffi import to_js

from ui.page.dom import el
from ui.page.element import Element

MOST_COMPOSED = 300
"""There is no end to composed drawings, so only this many keep their addresses."""

_composers: dict[str, Callable[[str], str]] = {}
_composed_urls: dict[str, str] = {}


def add(drawings: object) -> None:
    """Take in a further bundle, as a JavaScript object of SVG texts by name."""
    window.Object.assign(window.boot.drawings, drawings)


def compose(mark: str, composer: Callable[[str], str]) -> None:
    """Have a function draw every name that has `mark` in it."""
    _composers[mark] = composer


def svg(name: str) -> str:
    composer = _composer_of(name)
    text: str = composer(name) if composer else getattr(window.boot.drawings, name)
    return text


def url(name: str) -> str:
    if not _composer_of(name):
        return _bundled_url(name)
    _composed_urls[name] = _composed_urls.pop(name, "") or _new_url(name)
    if len(_composed_urls) > MOST_COMPOSED:
        window.URL.revokeObjectURL(_composed_urls.pop(next(iter(_composed_urls))))
    return _composed_urls[name]


def _composer_of(name: str) -> Callable[[str], str] | None:
    return next((composer for mark, composer in _composers.items() if mark in name), None)


def _new_url(name: str) -> str:
    blob = window.Blob.new(to_js([svg(name)]), to_js({"type": "image/svg+xml"}))
    return str(window.URL.createObjectURL(blob))


@cache
def _bundled_url(name: str) -> str:
    if not hasattr(window.boot.drawings, name):
        raise LookupError(f"There is no drawing called {name}.")
    return str(window.standIn.artUrl(name))


@cache
def box(name: str) -> tuple[float, ...]:
    """Where a part lies in its square drawing: left, top, width and height, as fractions."""
    side = _view_box(name.rpartition("/")[0])[2]
    return tuple(number / side for number in _view_box(name))


def _view_box(name: str) -> list[float]:
    numbers = svg(name).partition('viewBox="')[2].partition('"')[0]
    return [float(number) for number in numbers.split()]


def image(name: str, classes: str = "art") -> Element:
    return el(f"img.{classes}", src=url(name), alt="", draggable=False)
