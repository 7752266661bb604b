"""Loads the languages in use, and no others."""

import json
import struct
from collections.abc import Mapping
from contextlib import suppress
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from pyodide.ffi import JsException
from pyscript import document, fetch, window
from pyscript.ffi import to_js

from engine import i18n
from engine.i18n import _
from engine.lines import Line
from storage.backends import Unavailable
from storage.own_words import OwnWord, OwnWords, is_unlisted
from storage.preferences import Preferences
from storage.store import Store
from ui.page import dom
from ui.page.notices import Notices


class Languages:
    """The page's language, the second language and the family's own words.

    A translated language has a catalogue and names for the library's things. A hundred more have
    only those names. Own words can add to either, or be all that a language has.
    """

    def __init__(self, store: Store, preferences: Preferences, notices: Notices) -> None:
        self._store = store
        self._preferences = preferences
        self._notices = notices
        self._catalogues: dict[str, NullTranslations] = {"en": NullTranslations()}
        self.code = "en"
        self.translated: dict[str, str] = {
            code: name for code, name, _direction in window.boot.languages
        }
        """Each translated language in its own words, by code."""
        self.thing_names: dict[str, Mapping[str, str]] = {}
        """For each loaded language, the things' names by their English words."""
        self.own = OwnWords()

    @property
    def second(self) -> str:
        """The language being learned, if there is one."""
        wanted = self._preferences.current.second_language
        is_there = wanted in (*self._catalogues, *self.thing_names, *self.own.languages)
        return wanted if is_there and wanted != self.code else ""

    @property
    def voice_over(self) -> str:
        """The language whose own words are said in place of the page's, if there is one."""
        wanted = self._preferences.current.voice_over
        return wanted if wanted in self.own.languages and wanted != self.second else ""

    def name_of(self, code: str) -> str:
        """Return what a language is called in the language in use, or by the family."""
        if is_unlisted(code):
            return self.own.languages[code].name if code in self.own.languages else ""
        names = window.Intl.DisplayNames.new(tag_of(self.code), to_js({"type": "language"}))
        try:
            return str(names.of(tag_of(code)))
        except JsException:  # A file may hold any text as a code.
            return code

    def in_second(self, message: str) -> str:
        return self._catalogues[self.second].gettext(message)

    def shipped_word(self, code: str, line: Line) -> str:
        """Return the app's own word for a picture in a loaded language, or nothing."""
        if line.word and code in self._catalogues:
            return self._catalogues[code].gettext(line.word)
        return self.thing_names.get(code, {}).get(line.key, "")

    def own_word(self, line: Line) -> OwnWord:
        """Return what the family has given for a line. A voice-over leaves its text alone."""
        word = self.own.word(line.language or self.code, line.key)
        over = None if line.language else self.own.word(self.voice_over, line.key).sound
        return word._replace(sound=over or word.sound)

    def files_in_use(self) -> list[str]:
        """Return the files that these languages need offline."""
        second = self._preferences.current.second_language
        codes = {second, self.code if self.code != "en" else ""} - {""}
        names = [_names_file(code) for code in codes if not is_unlisted(code)]
        return [
            *names,
            *(_catalogue_file(code) for code in codes & self.translated.keys() - {"en"}),
        ]

    def in_every_language(self, message: str) -> list[str]:
        """A message's translations, loaded or not. `tools/build.py` must list the message."""
        return list(window.boot.translations(message))

    async def apply(self) -> None:
        """Bring the page into line with the settings."""
        settings = self._preferences.current
        if settings.second_language:
            await self.load(settings.second_language)
        is_chosen = settings.language in self.translated
        await self.use(settings.language if is_chosen else window.boot.deviceLanguage)

    async def refresh_own_words(self) -> None:
        if self._store.may_have_large_records:
            with suppress(Unavailable):
                self.own = await self._store.fetch(OwnWords)

    async def use(self, language: str) -> None:
        await self.load(language, with_names=False)
        if language in self._catalogues:
            self.code = language
        i18n.use(self._catalogues[self.code])
        # Before Python was up, the page may have taken on a language whose catalogue then failed.
        root, tag = document.documentElement, tag_of(self.code)
        if root.getAttribute("lang") == tag:
            return
        directions = {code: direction for code, _name, direction in window.boot.languages}
        dom.set_attributes(root, lang=tag, dir=directions[self.code])
        for element in document.querySelectorAll("[data-text], [data-label]"):
            if text := element.getAttribute("data-text"):
                element.textContent = _(text)
            if label := element.getAttribute("data-label"):
                element.setAttribute("aria-label", _(label))

    async def load(self, language: str, *, with_names: bool = True) -> bool:
        """Fetch all that a language has. If that fails, say so and return False."""
        try:
            if language in self.translated and language not in self._catalogues:
                response = await fetch(_catalogue_file(language))
                self._catalogues[language] = GNUTranslations(BytesIO(await response.arrayBuffer()))
            if with_names and not is_unlisted(language):
                await self.load_names(language)
        except (JsException, OSError, ValueError, struct.error):
            problem = _("{language} could not be loaded. Check the connection and try again.")
            self._notices.tell(problem.format(language=self.name_of(language)))
            return False
        return True

    async def load_names(self, language: str) -> None:
        """Fetch a language's names for the things. Raises `JsException` or `ValueError`."""
        if language not in self.thing_names:
            response = await window.fetch(_names_file(language))
            self.thing_names[language] = json.loads(await response.text())


def tag_of(code: str) -> str:
    """Return a language's code as the browser writes it. `mis` stands for one with no code."""
    return "mis" if is_unlisted(code) else code.replace("_", "-")


def _catalogue_file(code: str) -> str:
    return f"vendor/locales/{code}.mo"


def _names_file(code: str) -> str:
    return f"vendor/words/{code}.json"
