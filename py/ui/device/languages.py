"""Loads the catalogues of the languages in use, and no others."""

import struct
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from pyodide.ffi import JsException
from pyscript import document, fetch, window

from engine import i18n
from engine.i18n import _
from storage.preferences import Preferences
from ui.page import dom
from ui.page.notices import Notices


class Languages:
    """The page's language and the second language, with their catalogues."""

    def __init__(self, preferences: Preferences, notices: Notices) -> None:
        self._preferences = preferences
        self._notices = notices
        self._catalogues: dict[str, NullTranslations] = {"en": NullTranslations()}
        self.code = "en"
        self.names: dict[str, str] = {
            code: name for code, name, _direction in window.boot.languages
        }
        """Each language in its own words, by code."""

    @property
    def second(self) -> str:
        """The language being learned, if there is one."""
        wanted = self._preferences.current.second_language
        return wanted if wanted in self._catalogues and wanted != self.code else ""

    def in_second(self, message: str) -> str:
        return self._catalogues[self.second].gettext(message)

    def in_every_language(self, message: str) -> list[str]:
        """A message's translations, loaded or not. `tools/build.py` must list the message."""
        return list(window.boot.translations(message))

    async def apply(self) -> None:
        """Bring the page into line with the settings."""
        settings = self._preferences.current
        await self._load(settings.second_language)
        is_chosen = settings.language in self.names
        await self.use(settings.language if is_chosen else window.boot.deviceLanguage)

    async def use(self, language: str) -> None:
        await self._load(language)
        if language in self._catalogues:
            self.code = language
        i18n.use(self._catalogues[self.code])
        # Before Python was up, the page may have taken on a language whose catalogue then failed.
        root, tag = document.documentElement, self.code.replace("_", "-")
        if root.getAttribute("lang") == tag:
            return
        directions = {code: direction for code, _name, direction in window.boot.languages}
        dom.set_attributes(root, lang=tag, dir=directions[self.code])
        for element in document.querySelectorAll("[data-text], [data-label]"):
            if text := element.getAttribute("data-text"):
                element.textContent = _(text)
            if label := element.getAttribute("data-label"):
                element.setAttribute("aria-label", _(label))

    async def _load(self, language: str) -> None:
        if language in self._catalogues or language not in self.names:
            return
        try:
            response = await fetch(f"vendor/locales/{language}.mo")
            compiled = await response.arrayBuffer()
            self._catalogues[language] = GNUTranslations(BytesIO(compiled))
        except (JsException, OSError, struct.error):
            problem = _("{language} could not be loaded. Check the connection and try again.")
            self._notices.tell(problem.format(language=self.names[language]))
