"""The picture book: every picture, large, with parts that move and say their names."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pyscript import document

from engine.i18n import _
from pictures.decks.ui.chooser import deck_button
from pictures.decks.ui.shelf import Shelf
from pictures.own.formats import Deck
from pictures.own.search import words_by_picture
from pictures.towers.tower import is_tower
from pictures.towers.ui.library import ThingLibrary
from pictures.ui.warm_up import WarmUpScreen
from toys.book.stars import Stars
from toys.book.ui.find_it import FindIt
from toys.book.ui.page import Page
from ui.input.keys import ARROWS
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.play.captions import Captions
from ui.screen import Navigator, Opener, Screen

TOWERS_SHOWN = 120
"""The book has a child's latest towers. Their deck has them all."""


class BookScreen(Screen):
    """The picture book's screen, which turns the pages."""

    name = "book"

    def __init__(
        self,
        navigator: Navigator,
        shelf: Shelf,
        open_at: str = "",
        deck: str = "",
        is_finding: bool = False,
        pages: Sequence[str] = (),
    ) -> None:
        """Make the book. With no deck it has every picture, the own ones first.

        `pages` are those that an endless deck gave when the book was last open.
        """
        super().__init__(navigator)
        self._shelf = shelf
        self._open_at = open_at
        self._deck = deck
        self._is_finding = is_finding
        self._pages = pages
        self._page: Page | None = None

    async def load(self) -> None:
        await self._shelf.refresh()
        await self._gather()
        self._number = self._names.index(self._open_at) if self._open_at in self._names else 0

    def _stars(self, picture: str) -> Stars:
        ids = picture, *self._shelf.library.earlier(picture)
        return Stars(self.ui.store, self.navigator.child, ids)

    async def _gather(self) -> None:
        shelf, things = self._shelf, self.ui.shared(ThingLibrary)
        if not self._deck:
            self._pages = self._everything().pictures
        names = self._pages or await shelf.pictures(self._deck)
        self._titles = {name: words[0] for name, words in words_by_picture(shelf.library).items()}
        if any(map(is_tower, names)) and await things.load():
            towers = [tower for name in names if (tower := things.find(name))][:TOWERS_SHOWN]
            self._titles |= {tower.id: things.title(tower) for tower in towers}
        self._names = [name for name in names if name in self._titles] or list(self._titles)

    def contents(self) -> list[Element | None]:
        self._captions = Captions(self.ui)
        self._leaf = el("div.leaf")
        self._next = self.ui.widgets.round_button(
            "arrow-fat-right", _("Next picture"), partial(self._turn, 1)
        )
        self._next.classList.add("main", "next")
        previous = self.ui.widgets.round_button(
            "arrow-fat-left", _("Previous picture"), partial(self._turn, -1), "main.previous"
        )
        index = self.ui.widgets.round_button("squares-four", _("All pictures"), self._index)
        puzzle = self.ui.widgets.round_button(
            "puzzle-piece", _("Put it together"), self._take_apart, "main"
        )
        make = self.ui.widgets.round_button("magic-wand", _("Make a tower"), self._make, "main")
        self._find = self.ui.widgets.round_button(
            "magnifying-glass", _("Find it"), self._switch_finding, "main.find-it"
        )
        dom.set_attributes(self._find, aria_pressed=self._is_finding)
        top = self.header(_("Picture book"), make, self._find, puzzle, index)
        dom.find(top, ".icon").replaceWith(dom.icon("house"))  # An arrow here turns the page.
        return [top, el("div.open-book", previous, self._leaf, self._next), self._captions.element]

    def shown(self) -> None:
        # A link may have set another pace.
        self.ui.motion.set_pace(self.ui.preferences.current.pace)
        self.ui.scope.on(self.root, "keydown", self._key)
        self.ui.scope.spawn(self._open(self._number))

    def unmount(self) -> None:
        self._close_page()
        super().unmount()

    def _close_page(self) -> None:
        if self._page:
            self._page.ui.scope.close()

    async def _take_apart(self) -> None:
        if self._page:
            warm_up = partial(WarmUpScreen, picture=self._page.picture, leave=self.navigator.back)
            await self.navigator.open(warm_up, back_to=self._this_page())

    async def _make(self) -> None:
        from toys.book.ui.maker import MakerScreen

        if await self.ui.shared(ThingLibrary).load():
            first_page = partial(BookScreen, shelf=self._shelf)
            await self.navigator.open(MakerScreen, back_to=first_page)

    def _this_page(self) -> Opener:
        return partial(
            BookScreen,
            shelf=self._shelf,
            open_at=self._names[self._number],
            deck=self._deck,
            is_finding=self._is_finding,
            pages=self._names,
        )

    async def _switch_finding(self) -> None:
        self._is_finding = not self._is_finding
        dom.set_attributes(self._find, aria_pressed=self._is_finding)
        self.ui.sound.play("pop")
        await self._open(self._number, direction=0)

    async def _choose_deck(self, deck: str) -> None:
        self._deck, self._pages = deck, ()
        await self._gather()
        self.ui.sound.play("shuffle")
        await self._open(0)

    async def _turn(self, pages: int) -> None:
        self.ui.sound.play("flip")
        await self._open((self._number + pages) % len(self._names), pages)

    async def _slide(self, rightwards: int) -> None:
        """Turn to the page on the right or on the left.

        In a book that reads from right to left, the next page lies to the left.
        """
        await self._turn(rightwards * _reading_direction())

    async def _open(self, number: int, direction: int = 1) -> None:
        self._number, name = number, self._names[number]
        picture = (await self._shelf.own.cards.load([name])).get(name)
        if name != self._names[self._number]:
            return
        if picture is None:
            await self._turn(direction or 1)
            return
        self._close_page()
        self._page = Page(
            self.ui.with_new_scope(),
            picture,
            self._stars(name),
            self._captions,
            on_swipe=partial(self.ui.scope.call, self._slide),
            on_all_found=partial(self._next.classList.add, "beckoning"),
        )
        dom.refill(self._leaf, [self._page.scene, self._page.cards])
        self._next.classList.remove("beckoning")
        start = f"translateX({12 * direction * _reading_direction()}%) rotate({2 * direction}deg)"
        self.ui.motion.animate(
            self._leaf, [{"transform": start, "opacity": 0}, {"opacity": 1}], 0.3
        )
        self.ui.speech.hush()
        if self._is_finding:
            FindIt(self._page, self._shelf.target_parts(self._deck, name)).ask()
        else:
            self._captions.say([picture.words.title])

    async def _index(self) -> None:
        dialog = self.ui.dialogs.new("book-index", _("All pictures"))
        entries = (
            self.ui.widgets.button(
                "entry",
                partial(dialog.answer, name),
                self._shelf.own.tiles.face(name),
                art.image("noto/star") if self._stars(name).has_all() else None,
                aria_label=self._titles[name],
                aria_current="page" if name == self._names[self._number] else None,
            )
            for name in self._names
        )

        async def change_deck(deck: str) -> None:
            dialog.answer()
            await self._choose_deck(deck)

        decks = deck_button(self.ui, self._shelf, self._deck, change_deck, self._everything())
        if name := await dialog.ask(decks, dialog.close_button(), el("div.entries", *entries)):
            self.ui.sound.play("flip")
            await self._open(self._names.index(name))

    def _everything(self) -> Deck:
        pictures = (*self._shelf.towers.kept(), *words_by_picture(self._shelf.library))
        return Deck("", _("All pictures"), pictures)

    async def _key(self, event: Any) -> None:
        if rightwards := int(ARROWS.get(event.key, 0).real):
            await self._slide(rightwards)


def _reading_direction() -> int:
    return -1 if document.body.closest("[dir=rtl]") else 1
