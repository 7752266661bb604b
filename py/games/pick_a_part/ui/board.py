"""The mat, and the cards that lie on it."""

from collections.abc import Sequence

from games.pick_a_part import layout
from games.pick_a_part.labels import label_of
from games.pick_a_part.layout import Spot
from games.pick_a_part.state import Options, View
from games.pick_a_part.ui.place import Place
from pictures.cards import PARTS, Size
from pictures.ui.picture import Picture
from ui.motion.animator import Motion
from ui.page import dom
from ui.page.dom import el

READABLE = 104
"""An open small card swells to this many pixels, however small the cards are."""
HEM = 0.012
"""The margin that the cards leave round the mat, as a share of its shorter side."""


class Board:
    """The mat with all the cards' places.

    Its `data-turn` tells CSS which cards stand out, and the others lie under one veil.
    """

    def __init__(
        self, motion: Motion, options: Options, pictures: Sequence[Picture], noted: list[int]
    ) -> None:
        """`noted` is the game's note of its first plan, which the board fills in if it is empty."""
        self._options = options
        self._noted = noted
        self._size = 0, 0

        def place(size: Size, number: int, first: int) -> Place:
            label = label_of(first + number) if options.labels else None
            return Place(motion, size, number, pictures, label)

        count = options.pictures
        self.large = [place("large", number, 0) for number in range(count)]
        self.small = [place("small", number, count) for number in range(count * PARTS)]
        self.element = el("div.board", *(place.element for place in self.large + self.small))

    def place(self, size: str, number: int) -> Place:
        return (self.large if size == "large" else self.small)[number]

    def open_places(self) -> list[Place]:
        return [place for place in self.large + self.small if place.face]

    def draw(self, view: View) -> None:
        for places, present, opened, glowing in (
            (self.large, view.large, view.open_large, ()),
            (self.small, view.small, view.open_small, view.glowing),
        ):
            for number, place in enumerate(places):
                card = opened.card if opened and opened.place == number else None
                place.draw(present[number], card, number in glowing)
        if view.open_large and view.options.show_found:
            self.large[view.open_large.place].show_found(view.found)
        if view.open_small:
            self.small[view.open_small.place].mark("x")
        dom.set_attributes(self.element, data_turn=_turn(view))

    def look_at_the_pair(self) -> None:
        dom.set_attributes(self.element, data_turn="look")
        for place in self.small:
            place.stop_glowing()

    def lay_out(self) -> None:
        outer = max(1, self.element.clientWidth), max(1, self.element.clientHeight)
        if outer == self._size:
            return
        self._size = outer
        hem = HEM * min(outer)
        width, height = (side - 2 * hem for side in outer)
        first = layout.from_note(len(self.large), self._options.mixed, self._noted)
        plan = layout.choose(len(self.large), self._options.mixed, width, height, first)
        self._noted[:] = (first or plan).note()
        large, small = layout.spots(plan, width, height)
        swell = max(1.15, READABLE / small[0].side)
        dom.styled(
            self.element, width=f"{outer[0]}px", height=f"{outer[1]}px", swell=round(swell, 2)
        )
        places = self.large + self.small
        for number, (place, spot) in enumerate(zip(places, large + small, strict=True)):
            if number < len(large):
                when_open = _zoom(spot, layout.enlarged(spot, large, small, width, height))
            else:
                across, down = (spot.x + spot.side / 2) / width, (spot.y + spot.side / 2) / height
                when_open = f"--origin:{across:.0%} {down:.0%}"
            # One write to each card: there can be 48 of them.
            style = place.element.style
            style.cssText = (
                f"--x:{hem + spot.x:.1f}px;--y:{hem + spot.y:.1f}px;--side:{spot.side:.1f}px;"
                f"--order:{number / len(places):.2f};{when_open};"
                f"touch-action:{style.touchAction}"  # It is set while the card can be dragged.
            )


def _zoom(spot: Spot, enlarged: Spot) -> str:
    growth = (enlarged.side - spot.side) / 2
    shift = f"{enlarged.x + growth - spot.x:.1f}px {enlarged.y + growth - spot.y:.1f}px"
    return f"--shift:{shift};--zoom:{max(1.06, enlarged.side / spot.side):.2f}"


def _turn(view: View) -> str:
    if not view.open_large:
        return "large"
    if view.matched and not view.options.auto_collect:
        return "claim"
    if view.matched or view.open_small:
        return "look"
    return "glowing" if view.glowing else "small"
