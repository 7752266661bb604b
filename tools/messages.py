"""Keeps the gettext catalogues in py/locales, and compiles them for the site."""

import io
from html.parser import HTMLParser

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tools.files import ROOT, read

LOCALES = ROOT / "py/locales"


class _PageText(HTMLParser):
    """Collects the text of `data-text` elements and the values of `data-label`."""

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[str] = []
        self._in_text = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        self._in_text = "data-text" in attributes
        if label := attributes.get("data-label"):
            self.messages.append(label)

    def handle_endtag(self, tag: str) -> None:
        self._in_text = False

    def handle_data(self, data: str) -> None:
        if self._in_text:
            self.messages.append(data)


def page_messages() -> list[str]:
    parser = _PageText()
    parser.feed((ROOT / "index.html").read_text("utf-8"))
    return parser.messages


def catalogues() -> dict[str, Catalog]:
    return {
        name.removesuffix(".po"): read_po(io.BytesIO(content), name.removesuffix(".po"))
        for name, content in read("*.po", under=LOCALES).items()
    }


def compiled(catalogue: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def describe(code: str) -> tuple[str, str, str]:
    """A language's code, its name in itself, and its direction."""
    locale = Locale.parse(code)
    name = locale.display_name or code
    return code, name[0].upper() + name[1:], locale.text_direction
