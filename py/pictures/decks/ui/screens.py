"""For grown-ups: the ready decks, the words of each, and a search of all pictures."""

from functools import partial

from engine.i18n import _
from engine.records import Unreadable
from pictures.decks.targets import Target
from pictures.decks.ui.chooser import ready_shelves
from pictures.decks.ui.shelf import Shelf
from pictures.decks.ui.sounds import SoundWordsScreen, sound_shelf
from pictures.own.formats import LONGEST_NAME, Deck, new_id
from pictures.own.library import Library
from pictures.own.search import words_by_picture
from pictures.own.ui.deck_screen import DeckScreen
from pictures.own.ui.search_field import search_field
from ui.page import art
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen


class ReadyDecksScreen(Screen):
    """The screen that lists the ready decks and searches all pictures."""

    name = "ready-decks"
    is_behind_gate = True

    def __init__(self, navigator: Navigator, shelf: Shelf) -> None:
        super().__init__(navigator)
        self._shelf = shelf

    async def load(self) -> None:
        await self._shelf.refresh()
        self._sounds = await sound_shelf(self.ui, self._open_sounds)

    def contents(self) -> list[Element | None]:
        words = words_by_picture(self._shelf.library)
        tiles = {
            name: self._shelf.own.tiles.picture_tile(
                self.ui.widgets, name, title, partial(self._open_book, name)
            )
            for name, (title, *_parts) in words.items()
        }
        return [
            self.header(_("Ready decks")),
            el("div.sheet", *ready_shelves(self.ui, self._shelf, self._open_deck), self._sounds),
            el(
                "section.sheet",
                el("h2", _("All pictures")),
                search_field(self.ui.scope, words, tiles),
                el("div.picture-shelf", *tiles.values()),
            ),
        ]

    async def _open_deck(self, deck: str) -> None:
        await self.navigator.open(partial(WordsScreen, shelf=self._shelf, deck=deck))

    async def _open_sounds(self, deck: str) -> None:
        await self.navigator.open(partial(SoundWordsScreen, deck=deck))

    async def _open_book(self, picture: str) -> None:
        await self.navigator.open_toy("book", open_at=picture)


class WordsScreen(Screen):
    """The screen that lists one ready deck's target words."""

    name = "deck-words"
    is_behind_gate = True

    def __init__(self, navigator: Navigator, shelf: Shelf, deck: str) -> None:
        super().__init__(navigator)
        self._own = shelf.own
        self._deck = shelf.ready()[deck]
        self._problem = el("p.problem", role="alert")

    def contents(self) -> list[Element | None]:
        play = partial(self.navigator.play_deck, self._deck.id)
        buttons = el(
            "div.row",
            self.ui.widgets.pill("play", _("Play"), play, "main"),
            self.ui.widgets.pill("copy", _("Copy and change"), self._copy),
        )
        words = el("ul.word-list", *map(_entry, self._deck.targets))
        listed = el("section.sheet", el("h2", _("Words to practise")), words)
        return [self.header(self._deck.name), self._problem, buttons, listed]

    async def _copy(self) -> None:
        name = _("{deck} (my copy)").format(deck=self._deck.name)[:LONGEST_NAME]
        copy = Deck(new_id("deck"), name, self._deck.pictures)
        try:
            await self._own.store.change(partial(Library.with_deck, deck=copy))
        except Unreadable as error:
            self._problem.textContent = str(error)
            return
        await self.navigator.replace(partial(DeckScreen, own=self._own, deck=copy))


def _entry(target: Target) -> Element:
    return el("li", art.image(target.drawing), el("span", _(target.message)))
