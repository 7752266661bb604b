"""The languages that a family has words in, and what each is used for."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from engine.i18n import _
from engine.records import Unreadable
from pictures.own_words.ui.keeper import Keeper
from pictures.own_words.ui.recorder import RecorderScreen
from pictures.own_words.ui.word_list import WordListScreen
from storage.own_words import OwnLanguage
from ui.language_chooser import choose_language
from ui.page import art
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.screen import Screen


class OwnWordsScreen(Screen):
    name = "own-words"
    is_behind_gate = True

    async def load(self) -> None:
        await self.ui.shared(Keeper).settled()
        await self.ui.languages.refresh_own_words()

    def contents(self) -> list[Element | None]:
        widgets, languages = self.ui.widgets, self.ui.languages.own.languages
        about = _(
            "Say the pictures’ names in any language, and your child hears them in your voice. "
            "To change one word of a language that the app has, add that language."
        )
        far_away = _("Someone far away can record on their own device, and send you the file.")
        start = el(
            "div.row",
            widgets.pill("plus", _("Add a language"), self._add, "" if languages else "main"),
            widgets.file_picker("upload-simple", _("Open a file of words"), self._open_file),
        )
        return [
            self.header(_("Our own words")),
            el(
                "div.sheets",
                *(self._sheet(code, language) for code, language in languages.items()),
                el(
                    "section.sheet.invitation-to-speak",
                    None if languages else _example(),
                    el("p", about),
                    el("p.note", far_away),
                    start,
                ),
            ),
        ]

    def _sheet(self, code: str, language: OwnLanguage) -> Element:
        ui, pill, go = self.ui, self.ui.widgets.pill, self.navigator.open
        record = partial(go, partial(RecorderScreen, code=code))
        find = partial(go, partial(WordListScreen, code=code))
        save = partial(self._try, partial(ui.shared(Keeper).save_file, code))
        return el(
            "section.sheet",
            el("h2", el("bdi", language.name), " ", el("small.note", language.size)),
            el(
                "div.row",
                pill("microphone", _("Record words"), record, "main"),
                pill("magnifying-glass", _("Find a word"), find),
            ),
            *self._uses(code),
            el(
                "div.row",
                pill("download-simple", _("Save as a file"), save),
                pill("trash", _("Delete"), partial(self._delete, code, language)),
            ),
            data_language=code,
        )

    def _uses(self, code: str) -> list[Element]:
        languages, switch = self.ui.languages, self.ui.widgets.switch
        if code == languages.code:
            return [el("p.note", _("These take the place of the app’s own words."))]
        second, over = _("Use as the second language"), _("Say these words instead of the app’s")
        return [
            switch("translate", second, code == languages.second, partial(self._teach, code)),
            switch("speaker-high", over, code == languages.voice_over, partial(self._dub, code)),
        ]

    async def _teach(self, code: str, is_on: bool) -> None:
        await self._choose(second_language=code if is_on else "")

    async def _dub(self, code: str, is_on: bool) -> None:
        second = self.ui.preferences.current.second_language
        await self._choose(
            voice_over=code if is_on else "", second_language="" if second == code else second
        )

    async def _choose(self, **settings: str) -> None:
        self.ui.preferences.change(**settings)
        await self.ui.apply_settings()
        self.redraw()

    async def _add(self) -> None:
        chosen = await choose_language(self.ui, _("Add a language"), may_name=True)
        if not chosen:
            return
        code, name, _translated = chosen
        keeper = self.ui.shared(Keeper)
        if await self._try(partial(keeper.change, lambda own: own.with_language(code, name))):
            await self._use_if_free(code)
            is_in_use = code == self.ui.languages.code
            await self.navigator.open(
                partial(WordListScreen if is_in_use else RecorderScreen, code=code)
            )

    async def _open_file(self, file: Any) -> None:
        before = self.ui.languages.own.languages
        await self.navigator.open_file(file)
        for code in self.ui.languages.own.languages.keys() - before.keys():
            await self._use_if_free(code)
        self.redraw()

    async def _use_if_free(self, code: str) -> None:
        """Make a new language the second one if there is none, so that its words are heard."""
        if not self.ui.languages.second and code != self.ui.languages.code:
            await self._teach(code, is_on=True)

    async def _delete(self, code: str, language: OwnLanguage) -> None:
        question = _("Delete your words in {language} for good?").format(language=language.name)
        if await self.ui.dialogs.confirm(question, _("Delete")):
            keeper = self.ui.shared(Keeper)
            await self._try(partial(keeper.change, lambda own: own.without_language(code)))
            self.redraw()

    async def _try(self, action: Callable[[], Awaitable[None]]) -> bool:
        try:
            await action()
        except Unreadable as error:
            self.ui.notices.tell(str(error))
            return False
        return True


def _example() -> Element:
    steps = art.image("scenes/nest/bird"), icon("microphone"), art.image("noto/child")
    arrows = (each for step in steps for each in (icon("arrow-fat-right"), step))
    return el("div.steps", *list(arrows)[1:], aria_hidden=True)
