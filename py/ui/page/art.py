"""The drawings. They arrive as one bundle, so that no request tells which card is about to show."""

from functools import cache

from pyscript import window
from pyscript.ffi import to_js

from ui.page.dom import el
from ui.page.element import Element


def svg(name: str) -> str:
    text: str = getattr(window.boot.drawings, name)
    return text


@cache
def url(name: str) -> str:
    blob = window.Blob.new(to_js([svg(name)]), to_js({"type": "image/svg+xml"}))
    return str(window.URL.createObjectURL(blob))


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
