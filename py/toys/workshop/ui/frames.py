"""The scrolling wall of frames. Only those near the screen exist, so its length costs nothing."""

from collections.abc import Callable
from typing import Any

from pyscript import document

from monsters.album import Kept
from monsters.ui.figure import Figure
from toys.workshop.hanging import hang
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui

WAVING = 8
"""The newest monsters wave for a moment when the gallery opens."""


class Frames:
    """The frames on the gallery's wall.

    Place 0 holds the empty frame, and the monsters follow it.
    """

    def __init__(self, ui: Ui, vacancy: Element, on_tap: Callable[[Kept], object]) -> None:
        self._on_tap = on_tap
        self._monsters: list[Kept] = []
        self._hung: dict[int, Element] = {}
        self._hanging = hang(1, 0, 0)
        self._is_greeting = True
        self._rail = el("div.rail", dom.styled(vacancy, row=0, column=0))
        self.element = el("div.wall", ui.scope.on(self._rail, "click", self._tapped))
        ui.scope.on(self.element, "scroll", lambda _event: self._hang_those_near())

    def show(self, monsters: list[Kept]) -> None:
        """Show these monsters.

        Frames that have not changed stay, and the focus stays at its place on the wall.
        """
        focused = self._focused_place()
        before, self._monsters = self._monsters, monsters
        for place in list(self._hung):
            if place > len(monsters) or monsters[place - 1] != before[place - 1]:
                self._hung.pop(place).remove()
        self.fit()
        self._is_greeting = False
        if focused and (frame := self._hung.get(min(focused, len(monsters)))):
            dom.focus(frame)

    def fit(self) -> None:
        wall = self.element
        hanging = hang(len(self._monsters) + 1, wall.clientWidth, wall.clientHeight)
        if hanging != self._hanging:
            self._hanging = hanging
            width, height = f"{hanging.cell_width}px", f"{hanging.cell_height}px"
            dom.styled(self._rail, across=width, down=height, rows=hanging.rows)
            dom.styled(self._rail, columns=hanging.columns)
            for place, frame in self._hung.items():
                self._position(frame, place)
        self._hang_those_near()

    def scroll_to(self, kept: Kept) -> None:
        place = self._monsters.index(kept) + 1
        self.element.scrollTop = place // self._hanging.columns * self._hanging.cell_height
        self._hang_those_near()
        dom.focus(self._hung[place])

    def _hang_those_near(self) -> None:
        wall = self.element
        near = set(self._hanging.near(wall.scrollTop, wall.clientHeight)) - {0}
        for place in self._hung.keys() - near - {self._focused_place()}:
            self._hung.pop(place).remove()
        for place in sorted(near - self._hung.keys()):
            # The Tab key and screen readers follow the order in the page.
            following = min((other for other in self._hung if other > place), default=None)
            self._hung[place] = frame = self._frame(place)
            if following is None:
                self._rail.append(frame)
            else:
                self._hung[following].before(frame)

    def _frame(self, place: int) -> Element:
        kept = self._monsters[place - 1]
        waves = self._is_greeting and place <= WAVING
        figure = Figure(kept.monster, "waving" if waves else "", kept.paint)
        frame = el(
            "button.portrait",
            el("span.stand", figure.element),
            el("bdi.name", kept.name),
            type="button",
            aria_label=kept.name,
            data_family=kept.family,
        )
        return self._position(dom.styled(frame, tilt=f"{(place % 3 - 1) * 1.5}deg"), place)

    def _position(self, frame: Element, place: int) -> Element:
        row, column = divmod(place, self._hanging.columns)
        return dom.styled(frame, row=row, column=column)

    def _focused_place(self) -> int | None:
        return self._place_of(document.activeElement)

    def _place_of(self, element: Element) -> int | None:
        frame = element.closest(".portrait")
        return next((place for place, each in self._hung.items() if each == frame), None)

    def _tapped(self, event: Any) -> object:
        place = self._place_of(event.target)
        return self._on_tap(self._monsters[place - 1]) if place else None
