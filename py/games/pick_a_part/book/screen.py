"""The picture book: every picture, large, with parts that say their names when tapped."""

from functools import partial
from typing import Any

from js import document

from engine.i18n import _
from games.pick_a_part.book.page import Page
from games.pick_a_part.own_pictures import cards, tiles
from games.pick_a_part.scenes import SCENES
from games.pick_a_part.ui import pictures
from ui.app import App
from ui.audio import sound, speech
from ui.page import art, dom, motion, stage, tasks
from ui.page.dialogs import Dialog
from ui.page.dom import Element, el
from ui.page.widgets import header, round_button
from ui.play.captions import Captions

_KEYS = {"ArrowLeft": -1, "ArrowRight": 1}


async def show(app: App) -> None:
    own = {picture.id: picture.names[0] for picture in (await cards.library()).current()}
    stage.show(BookScreen(app, own | {name: _(scene.title) for name, scene in SCENES.items()}))


class BookScreen(stage.Screen):
    name = "book"

    def __init__(self, app: App, titles: dict[str, str]) -> None:
        self._app = app
        self._titles = titles
        self._names = list(titles)
        self._number = 0
        self._explored: set[str] = set()

    def contents(self) -> list[Element | None]:
        self._captions = Captions()
        self._leaf = el("div.leaf")
        self._next = round_button("arrow-fat-right", _("Next picture"), partial(self._turn, 1))
        self._next.classList.add("main", "next")
        previous = round_button(
            "arrow-fat-left", _("Previous picture"), partial(self._turn, -1), "main.previous"
        )
        index = round_button("squares-four", _("All pictures"), self._index)
        top = header(_("Picture book"), self._app.home, index)
        top.querySelector(".icon").replaceWith(dom.icon("house"))  # an arrow here turns the page
        return [top, el("div.open-book", previous, self._leaf, self._next), self._captions.element]

    def shown(self) -> None:
        dom.on(self.root, "keydown", self._key)
        tasks.spawn(self._open(0))

    async def _turn(self, pages: int) -> None:
        sound.play("flip")
        await self._open((self._number + pages) % len(self._names), pages)

    async def _slide(self, rightwards: int) -> None:
        """In a book that reads from right to left, the next page lies to the left."""
        await self._turn(rightwards * _reading_direction())

    async def _open(self, number: int, direction: int = 1) -> None:
        self._number, name = number, self._names[number]
        picture = (await pictures.load([name])).get(name)
        if stage.current() is not self or number != self._number:
            return
        if picture is None:
            await self._turn(direction)
            return
        page = Page(picture, self._captions, self._slide, partial(self._all_found, name))
        stage.refill(self._leaf, [page.scene, page.cards])
        self._next.classList.remove("beckoning")
        start = f"translateX({12 * direction * _reading_direction()}%) rotate({2 * direction}deg)"
        motion.animate(self._leaf, [{"transform": start, "opacity": 0}, {"opacity": 1}], 0.3)
        speech.hush()
        self._captions.say([picture.words.title])

    def _all_found(self, name: str) -> None:
        self._explored.add(name)
        self._next.classList.add("beckoning")

    async def _index(self) -> None:
        dialog = Dialog("book-index", _("All pictures"))
        entries = (
            dom.button(
                "entry",
                partial(dialog.answer, name),
                tiles.face(name),
                art.image("noto/star") if name in self._explored else None,
                aria_label=title,
                aria_current="page" if name == self._names[self._number] else None,
            )
            for name, title in self._titles.items()
        )
        heading = el("h2", _("All pictures"))
        if name := await dialog.ask(heading, dialog.close_button(), el("div.entries", *entries)):
            sound.play("flip")
            await self._open(self._names.index(name))

    async def _key(self, event: Any) -> None:
        if event.key in _KEYS:
            await self._slide(_KEYS[event.key])


def _reading_direction() -> int:
    return -1 if document.body.closest("[dir=rtl]") else 1
