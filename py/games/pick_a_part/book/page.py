"""One page of the picture book: the scene, its three small cards, and which part a tap means."""

from collections.abc import Callable
from functools import partial
from typing import Any

from games.pick_a_part.own.boxes import WHOLE, Box
from games.pick_a_part.ui.pictures import Picture
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.play.captions import Captions
from ui.services import Ui

SWIPE = 70
"""Pixels sideways that turn the page."""
GRID = 96
"""Taps are looked up in a copy of the scene with this many pixels across."""
REACH = 3
"""How many of those a finger may miss a part by."""
ALIKE = 60
"""Colours whose channels differ by less than this in all count as the same."""


class Page:
    def __init__(
        self,
        ui: Ui,
        picture: Picture,
        captions: Captions,
        on_swipe: Callable[[int], object],
        on_all_found: Callable[[], object],
    ) -> None:
        self._ui = ui
        self._picture = picture
        self._captions = captions
        self._on_swipe = on_swipe
        self._on_all_found = on_all_found
        self._found: set[int] = set()
        self._presses: dict[int, complex] = {}
        self._face = picture.face()
        # Not a <button>: ui/input/touch.py would turn its taps into clicks that have no place.
        self.scene = el("div.scene", self._face, role="button", tabindex=0)
        dom.set_attributes(self.scene, aria_label=picture.words.title.text)
        self._ui.scope.on(self.scene, "pointerdown", self._press)
        self._ui.scope.on(self.scene, "pointerup", self._lift)
        self._ui.scope.on(self.scene, "keyup", self._key)
        self._cards = [
            self._ui.widgets.button(
                "part", partial(self._tell, part), picture.face(part), aria_label=name.text
            )
            for part, name in enumerate(picture.words.names)
        ]
        self.cards = el("div.parts", *self._cards)

    def _key(self, event: Any) -> None:
        if event.key in ("Enter", " "):
            self._tell(None)

    def _press(self, event: Any) -> None:
        self._presses[event.pointerId] = complex(event.clientX, event.clientY)
        self.scene.setPointerCapture(event.pointerId)

    def _lift(self, event: Any) -> object:
        if (start := self._presses.pop(event.pointerId, None)) is None:
            return None
        if abs(sideways := event.clientX - start.real) > SWIPE:
            return self._on_swipe(-1 if sideways > 0 else 1)
        left, top, side, _height = dom.box(dom.find(self._face, "img"))
        self._tell(self._part_at((start - complex(left, top)) / side))
        return None

    def _tell(self, part: int | None) -> None:
        """Light up and name a part, or with None the whole."""
        words = self._picture.words
        self._face.replaceChildren(dom.find(self._face, "img"))
        for number, card in enumerate(self._cards):
            dom.set_attributes(card, aria_current=number == part or None)
        self._ui.speech.hush()
        if part is None:
            self._ui.motion.pop(self._face, 1.02)
            self._captions.say([words.title])
            return
        self._face.append(self._picture.highlight(part))
        self._ui.motion.pop(self._cards[part], 1.1)
        self._captions.say([words.names[part], words.stories[part]])
        if part not in self._found:
            self._reward(part)

    def _reward(self, part: int) -> None:
        self._found.add(part)
        self._cards[part].append(art.image("noto/star"))
        self._ui.motion.burst(dom.box(self._cards[part]))
        all_found = len(self._found) == len(self._cards)
        self._ui.sound.play("collect" if all_found else "tap")
        if all_found:
            self._on_all_found()

    def _part_at(self, point: complex) -> int | None:
        """Boxes overlap and drawings hide each other, so look for the part that shows there."""
        boxes = [Box(*part.box) for part in self._picture.parts]
        scene = _pixels(self._face, WHOLE)
        parts = [_pixels(card, box) for card, box in zip(self._cards, boxes, strict=True)]
        smallest_first = sorted(range(len(boxes)), key=lambda part: abs(boxes[part].size))
        for at in _pixels_near(point):
            for part in smallest_first:
                *colour, opacity = parts[part][at : at + 4]
                difference = sum(
                    abs(a - b) for a, b in zip(colour, scene[at : at + 3], strict=True)
                )
                if opacity > 200 and difference < ALIKE:
                    return part
        return None


def _pixels(holder: Element, box: Box) -> bytes:
    """The image inside `holder`, drawn where it lies in the scene, as RGBA."""
    pen = el("canvas", width=GRID, height=GRID).getContext("2d")
    pen.imageSmoothingQuality = "high"
    if (image := dom.find(holder, "img")).complete:
        pen.drawImage(image, *(fraction * GRID for fraction in box))
    data: bytes = pen.getImageData(0, 0, GRID, GRID).data.to_bytes()
    return data


def _pixels_near(point: complex) -> list[int]:
    """Their offsets, nearest first."""
    x, y, steps = int(point.real * GRID), int(point.imag * GRID), range(-REACH, REACH + 1)
    near = sorted((dx * dx + dy * dy, x + dx, y + dy) for dx in steps for dy in steps)
    return [4 * (y * GRID + x) for _far, x, y in near if 0 <= x < GRID and 0 <= y < GRID]
