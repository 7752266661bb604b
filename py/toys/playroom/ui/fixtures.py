"""A backdrop with its fixtures and its animal, as a thumbnail or as the room itself."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from typing import Any

from engine.i18n import N_, _
from engine.seats import ANIMALS
from toys.playroom.backdrops import AFTER_DARK, Animal, setting_of
from toys.playroom.ui.puffs import throw_puff
from ui.motion import mover
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui

_FIXTURES = {
    "bunting": (N_("Bunting"), ("bunting",) * 3),
    "rug": (N_("Rug"), ("rug",)),
    "window": (N_("Window"), ("sun", "moon", "window")),
    "sun": (N_("Sun"), ("sun", "moon")),
    "moon": (N_("Moon"), ("moon",)),
    "frame": (N_("Your picture"), ()),
    "blocks": (N_("Blocks"), ("shelf", "cube", "brick", "roof", "ball")),
}
"""The name of each fixture, and the parts of img/playroom.svg that it is made of."""
_PLAIN_ANSWERS = {
    "bunting": ("wobble", "flutter", "confetti"),
    "rug": ("squash", "boing", "dust"),
    "moon": ("sway", "lullaby", "snores"),
}
"""A move, a sound and a puff."""


def thumbnail(backdrop: str, scenery: Element) -> Element:
    setting, animal = setting_of(backdrop)
    fixtures = (el(f"span.fixture.{name}", *_drawn(name)) for name in setting.fixtures)
    lives_there = _placed(el("span.fixture.animal"), animal)
    return el(f"span.{_classes(backdrop)}", scenery, *fixtures, lives_there)


class Backdrop:
    """The room behind the things. What is done to it lasts only until the room is left."""

    def __init__(
        self, ui: Ui, backdrop: str, scenery: Element, framed: Sequence[Callable[[], Element]]
    ) -> None:
        """`framed` draws each of the child's own pictures that the frame can show."""
        self._ui = ui
        self._setting, animal = setting_of(backdrop)
        self._framed = cycle(framed)
        self._buttons = {name: self._fixture(name) for name in self._setting.fixtures}
        self._animal = ui.widgets.button(
            "fixture.animal", partial(self._startle, animal), aria_label=_(ANIMALS[animal.face])
        )
        self.element = el(
            f"div.{_classes(backdrop)}",
            ui.scope.on(scenery, "click", self._touched_bare),
            *self._buttons.values(),
            _placed(self._animal, animal),
        )

    def _fixture(self, name: str) -> Element:
        drawn = [next(self._framed)()] if name == "frame" else _drawn(name)
        answer, label = partial(self._answer, name), _(_FIXTURES[name][0])
        return self._ui.widgets.button(f"fixture.{name}", answer, *drawn, aria_label=label)

    def _answer(self, name: str) -> None:
        ui, button = self._ui, self._buttons[name]
        if name in ("window", "sun"):
            ui.sound.play("lullaby" if self.element.classList.toggle("night") else "crow")
        elif name == "blocks":
            ui.sound.play("timber" if button.classList.toggle("fallen") else "magic")
        elif name == "frame":
            button.replaceChildren(next(self._framed)())
            mover.play(ui.motion, button, "twirl")
            ui.sound.play("flip")
        else:
            move, sound, puff = _PLAIN_ANSWERS[name]
            mover.play(ui.motion, button, move, size=0.6)
            ui.sound.play(sound)
            throw_puff(ui, button, puff)

    def _startle(self, animal: Animal) -> None:
        self._animal.classList.toggle("gone-over")
        mover.play(self._ui.motion, dom.find(self._animal, "img"), animal.move, times=2)
        self._ui.sound.play(animal.sound)

    def _touched_bare(self, event: Any) -> None:
        at = complex(event.clientX, event.clientY) - dom.box(self.element).start
        spot = dom.styled(el("span.touched"), x=f"{at.real}px", y=f"{at.imag}px")
        self.element.append(spot)
        throw_puff(self._ui, spot, self._setting.puff)
        self._ui.sound.play(self._setting.sound)
        self._ui.scope.later(2, lambda: spot.remove())


def _classes(backdrop: str) -> str:
    return "backdrop.night" if backdrop in AFTER_DARK else "backdrop"


def _drawn(name: str) -> list[Element]:
    parts = [art.image(f"playroom/{part}", f"drawn-{part}") for part in _FIXTURES[name][1]]
    return [el("span.sky", *parts[:2]), *parts[2:]] if name in ("window", "sun") else parts


def _placed(element: Element, animal: Animal) -> Element:
    element.append(art.image(f"noto/{animal.picture}"))
    return dom.styled(element, y=animal.height)
