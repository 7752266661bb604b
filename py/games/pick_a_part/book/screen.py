"""The picture book: every picture, large, with parts that move and say their names."""

from functools import partial
from typing import Any

from js import document

from engine.i18n import _
from games.pick_a_part.book.page import Page
from games.pick_a_part.book.stars import Stars
from games.pick_a_part.book.warm_up import WarmUpScreen
from games.pick_a_part.own_pictures.services import OwnPictures
from games.pick_a_part.scenes import SCENES
from ui.input.keys import ARROWS
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.play.captions import Captions
from ui.screen import Navigator, Screen


class BookScreen(Screen):
    name = "book"

    def __init__(self, navigator: Navigator, own: OwnPictures, open_at: str = "") -> None:
        super().__init__(navigator)
        self._own = own
        self._open_at = open_at
        self._page: Page | None = None

    async def load(self) -> None:
        own = {each.id: each.names[0] for each in (await self._own.cards.library()).current()}
        self._titles = own | {name: _(scene.title) for name, scene in SCENES.items()}
        self._names = list(self._titles)
        self._number = self._names.index(self._open_at) if self._open_at in self._titles else 0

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
        top = self.header(_("Picture book"), puzzle, index)
        dom.find(top, ".icon").replaceWith(dom.icon("house"))  # An arrow here turns the page.
        return [top, el("div.open-book", previous, self._leaf, self._next), self._captions.element]

    def shown(self) -> None:
        self.ui.motion.set_pace(self.ui.preferences.current.pace)  # A link may have set another.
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
            this_page = partial(BookScreen, own=self._own, open_at=self._names[self._number])
            await self.navigator.open(warm_up, back_to=this_page)

    async def _turn(self, pages: int) -> None:
        self.ui.sound.play("flip")
        await self._open((self._number + pages) % len(self._names), pages)

    async def _slide(self, rightwards: int) -> None:
        """In a book that reads from right to left, the next page lies to the left."""
        await self._turn(rightwards * _reading_direction())

    async def _open(self, number: int, direction: int = 1) -> None:
        self._number, name = number, self._names[number]
        picture = (await self._own.cards.load([name])).get(name)
        if number != self._number:
            return
        if picture is None:
            await self._turn(direction)
            return
        self._close_page()
        self._page = Page(
            self.ui.with_new_scope(),
            picture,
            Stars(self.ui.preferences, name),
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
        self._captions.say([picture.words.title])

    async def _index(self) -> None:
        dialog = self.ui.dialogs.new("book-index", _("All pictures"))
        entries = (
            self.ui.widgets.button(
                "entry",
                partial(dialog.answer, name),
                self._own.tiles.face(name),
                art.image("noto/star") if Stars(self.ui.preferences, name).has_all() else None,
                aria_label=title,
                aria_current="page" if name == self._names[self._number] else None,
            )
            for name, title in self._titles.items()
        )
        heading = el("h2", _("All pictures"))
        if name := await dialog.ask(heading, dialog.close_button(), el("div.entries", *entries)):
            self.ui.sound.play("flip")
            await self._open(self._names.index(name))

    async def _key(self, event: Any) -> None:
        if rightwards := int(ARROWS.get(event.key, 0).real):
            await self._slide(rightwards)


def _reading_direction() -> int:
    return -1 if document.body.closest("[dir=rtl]") else 1
