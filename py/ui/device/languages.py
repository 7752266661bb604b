"""Loads the catalogues of the languages in use, and no others."""

import struct
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from js import boot, document, fetch
from pyodide.ffi import JsException

from engine import i18n
from engine.i18n import _
from ui.device import preferences
from ui.page import dom, notices

_catalogues: dict[str, NullTranslations] = {"en": NullTranslations()}
_code = "en"


@cache
def names() -> dict[str, str]:
    """Each language in its own words, by code."""
    return {code: name for code, name, _direction in boot.languages}


def code() -> str:
    return _code


def second() -> str:
    """The language being learned, if there is one."""
    wanted = preferences.current().second_language
    return wanted if wanted in _catalogues and wanted != _code else ""


def in_second(message: str) -> str:
    return _catalogues[second()].gettext(message)


async def apply() -> None:
    """Bring the page into line with the settings."""
    settings = preferences.current()
    await _load(settings.second_language)
    await use(settings.language if settings.language in names() else boot.deviceLanguage)


async def use(language: str) -> None:
    global _code
    await _load(language)
    if language in _catalogues:
        _code = language
    i18n.use(_catalogues[_code])
    # Before Python was up, the page may have taken on a language whose catalogue has now failed.
    root, tag = document.documentElement, _code.replace("_", "-")
    if root.lang == tag:
        return
    directions = {code: direction for code, _name, direction in boot.languages}
    dom.set_attributes(root, lang=tag, dir=directions[_code])
    for element in document.querySelectorAll("[data-text]"):
        element.textContent = _(element.getAttribute("data-text"))
    for element in document.querySelectorAll("[data-label]"):
        element.setAttribute("aria-label", _(element.getAttribute("data-label")))


async def _load(language: str) -> None:
    if language in _catalogues or language not in names():
        return
    try:
        response = await fetch(f"vendor/locales/{language}.mo")
        _catalogues[language] = GNUTranslations(BytesIO((await response.arrayBuffer()).to_bytes()))
    except (JsException, OSError, struct.error):
        notices.tell(
            _("{language} could not be loaded. Check the connection and try again.").format(
                language=names()[language]
            )
        )
