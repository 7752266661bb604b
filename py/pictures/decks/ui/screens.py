"""For grown-ups: the ready decks, the words of each, and a search of all pictures."""

from functools import partial

from engine.i18n import N_, _
from engine.records import Unreadable
from pictures.decks.ready import ReadyDeck
from pictures.decks.targets import Place, Target
from pictures.decks.ui.chooser import ready_shelves
from pictures.decks.ui.shelf import Shelf
from pictures.own.formats import LONGEST_NAME, Deck, new_id
from pictures.own.library import Library
from pictures.own.search import words_by_picture
from pictures.own.ui.deck_screen import DeckScreen
from pictures.own.ui.search_field import search_field
from ui.page import art
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen

PLACES: dict[Place, str] = {
    "initial": N_("At the start of the word"),
    "medial": N_("In the middle of the word"),
    "final": N_("At the end of the word"),
}


class ReadyDecksScreen(Screen):
    """The screen that lists the ready decks and searches all pictures."""

    name = "ready-decks"
    is_behind_gate = True

    def __init__(self, navigator: Navigator, shelf: Shelf) -> None:
        super().__init__(navigator)
        self._shelf = shelf

    async def load(self) -> None:
        await self._shelf.refresh()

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
            el("div.sheet", *ready_shelves(self.ui, self._shelf, self._open_deck)),
            el(
                "section.sheet",
                el("h2", _("All pictures")),
                search_field(self.ui.scope, words, tiles),
                el("div.picture-shelf", *tiles.values()),
            ),
        ]

    async def _open_deck(self, deck: str) -> None:
        await self.navigator.open(partial(WordsScreen, shelf=self._shelf, deck=deck))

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
        lists = (
            el("section.sheet", el("h2", heading), el("ul.word-list", *map(_entry, targets)))
            for heading, targets in _groups(self._deck).items()
            if targets
        )
        return [self.header(self._deck.name), self._problem, buttons, *lists]

    async def _copy(self) -> None:
        name = _("{deck} (my copy)").format(deck=self._deck.name)[:LONGEST_NAME]
        copy = Deck(new_id("deck"), name, self._deck.pictures)
        try:
            await self._own.store.change(partial(Library.with_deck, deck=copy))
        except Unreadable as error:
            self._problem.textContent = str(error)
            return
        await self.navigator.replace(partial(DeckScreen, own=self._own, deck=copy))


def _groups(deck: ReadyDeck) -> dict[str, list[Target]]:
    if deck.kind != "sound":
        return {_("Words to practise"): list(deck.targets)}
    return {
        _(heading): [target for target in deck.targets if place in target.places]
        for place, heading in PLACES.items()
    }


def _entry(target: Target) -> Element:
    if not target.word:
        return el("li", art.image(target.drawing), el("span", _(target.message)))
    before, word, after = target.message.rpartition(target.word)
    words = el("span", before, el("b", word), after, lang="en", dir="ltr")
    return el("li", art.image(target.drawing), words)
