"""One page of the picture book: a living scene, and its three small cards."""

from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from typing import Any

from engine.lines import Line
from pictures.ui.living import LivingScene
from pictures.ui.picture import Picture
from toys.book.stars import Stars
from toys.book.ui.pointing import part_at, twins
from ui.geometry import Box
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.tasks import Task
from ui.play.captions import Captions
from ui.services import Ui

SWIPE = 70
"""Pixels sideways that turn the page."""


class Page:
    """A page of the book, which answers touches and swipes."""

    def __init__(
        self,
        ui: Ui,
        picture: Picture,
        stars: Stars,
        captions: Captions,
        on_swipe: Callable[[int], object],
        on_all_found: Callable[[], object],
    ) -> None:
        """`ui.scope` is the page's own, and is closed when the page is turned."""
        self.ui = ui
        self.picture = picture
        self._stars = stars
        self.child = stars.child
        self.captions = captions
        self.on_touch: Callable[[int | None], object] = self.explore
        """The handler for a touch on a part, or on None for the whole. Find it replaces it."""
        self._on_swipe = on_swipe
        self._on_all_found = on_all_found
        self._touched: set[int] = set()
        """The parts touched since the last act. Touching all three brings on the next."""
        self._presses: dict[int, complex] = {}
        self._playing: Task | None = None
        self._living = LivingScene(ui, picture)
        # Not a <button>: ui/input/touch.py would turn its taps into clicks that have no place.
        self.scene = el("div.scene", self._living.element, role="button", tabindex=0)
        dom.set_attributes(self.scene, aria_label=picture.words.title.text)
        ui.scope.on(self.scene, "pointerdown", self._press)
        ui.scope.on(self.scene, "pointerup", self._lift)
        ui.scope.on(self.scene, "keyup", self._key)
        self._twins = twins(picture)
        self._cards = [self._card(part) for part in range(len(picture.parts))]
        self.cards = el("div.parts", *self._cards)

    def _card(self, part: int) -> Element:
        return self.ui.widgets.button(
            "part",
            partial(self._touch, part),
            self.picture.face(part),
            art.image("noto/star") if self._stars.has(part) else None,
            aria_label=self.picture.words.names[part].text,
        )

    def _key(self, event: Any) -> None:
        if event.key in ("Enter", " "):
            self._touch(None)

    def _press(self, event: Any) -> None:
        self._presses[event.pointerId] = complex(event.clientX, event.clientY)
        self.scene.setPointerCapture(event.pointerId)

    def _lift(self, event: Any) -> object:
        if (start := self._presses.pop(event.pointerId, None)) is None:
            return None
        if abs(sideways := event.clientX - start.real) > SWIPE:
            return self._on_swipe(-1 if sideways > 0 else 1)
        frame = dom.box(self._living.element)
        shapes = [
            (part, dom.find(card, "img"), Box(*self.picture.parts[part].box))
            for part, card in enumerate(self._cards)
        ]
        point = (start - frame.start) / frame.width
        self._touch(part_at(point, self._living.flat, [*shapes, *self._twins]))
        return None

    def _touch(self, part: int | None) -> None:
        """Handle a touch on a part, after ending whatever was playing."""
        if self._playing:
            self._playing.cancel()
        self.ui.speech.hush()
        self.on_touch(part)

    def explore(self, part: int | None) -> None:
        self.light(part)
        words = self.picture.words
        if part is None:
            self.ui.motion.pop(self.scene, 1.02)
            self.say([words.title])
            return
        self.ui.motion.pop(self._cards[part], 1.1)
        self.say([words.names[part], words.stories[part]])
        self.reward(part)
        self._touched.add(part)
        if len(self._touched) == len(self._cards):
            self._touched.clear()
            self.finish(part)
        else:
            self.start(self.move(part))

    def say(self, lines: Iterable[Line]) -> None:
        self.captions.say(lines)

    def light(self, part: int | None) -> None:
        for number, card in enumerate(self._cards):
            dom.set_attributes(card, aria_current=number == part or None)
        if self.ui.motion.is_still:  # No move will show which part it is.
            highlight = [] if part is None else [self.picture.highlight(part)]
            self.scene.replaceChildren(self._living.element, *highlight)

    def reward(self, part: int) -> None:
        if not self._stars.has(part):
            self._stars.add(part)
            self._cards[part].append(art.image("noto/star"))
            self.ui.motion.burst(dom.box(self._cards[part]))

    def celebrate(self, part: int) -> None:
        self.ui.motion.burst(self._living.part_box(part))

    def start(self, playing: Coroutine[None, None, None]) -> None:
        """Run a coroutine until it ends or the page is next touched."""
        self._playing = self.ui.scope.spawn(playing)

    async def move(self, part: int) -> None:
        await self._living.move(part)

    def finish(self, last_part: int) -> None:
        async def move_and_act() -> None:
            await self.move(last_part)
            await self._living.act()

        self._on_all_found()
        self.start(move_and_act())
