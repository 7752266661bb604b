"""The cards on the table. A face is in the page only while its card is open."""

from collections.abc import Sequence

from engine.i18n import _
from games.pick_a_part import layout
from games.pick_a_part.state import PARTS, Card, Options, Size, View
from games.pick_a_part.ui.pictures import Picture, back
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.motion import Frames, Motion
from ui.play import offers

FLIP_SECONDS = 0.4
READABLE = 104
"""An open small card swells to this many pixels, however small the cards are."""

_FLAT, _EDGE = "perspective(600px) rotateY(0deg)", "perspective(600px) rotateY(90deg)"
_TURN_AWAY: Frames = [
    {"transform": _FLAT, "opacity": 1},
    {"transform": _EDGE, "opacity": 1},
    {"transform": _EDGE, "opacity": 0},
]
_TURN_UP: Frames = _TURN_AWAY[::-1]


class Place:
    def __init__(
        self, motion: Motion, size: Size, number: int, pictures: Sequence[Picture]
    ) -> None:
        self._motion = motion
        self._pictures = pictures
        self._back = back(size)
        self.name = (
            _("Big card {number}") if size == "large" else _("Small card {number}")
        ).format(number=number + 1)
        self._shown: tuple[bool, Card | None, bool] = (True, None, False)
        self._mark: Element | None = None
        self.face: Element | None = None
        self.body = el("span.body", self._back)
        self.element = offers.target(f"place.{size}", self.body, aria_label=self.name)

    def draw(self, present: bool = True, card: Card | None = None, glowing: bool = False) -> None:
        self._unmark()
        if (present, card, glowing) == self._shown:
            return
        if card != self._shown[1]:
            self.face = self._pictures[card.picture].face(card.part) if card else None
            self.body.replaceChildren(self._back, *([self.face] if self.face else []))
        self._shown = present, card, glowing
        label = _("{card}, glowing").format(card=self.name) if glowing else self.name
        if card:
            label += f": {self._pictures[card.picture].words.name(card.part).text}"
        state = "open" if card else "glowing" if glowing else "closed"
        dom.set_attributes(self.element, data_state=state if present else "gone", aria_label=label)

    def open(self, card: Card) -> None:
        self.draw(card=card)
        assert self.face
        self._motion.animate(self._back, _TURN_AWAY, FLIP_SECONDS)
        self._motion.animate(self.face, _TURN_UP, FLIP_SECONDS)

    def stop_glowing(self) -> None:
        if self._shown[2]:
            self.draw()

    def mark(self, name: str) -> None:
        """Put a sign on the open card, until it is next drawn."""
        self._mark = el("span.mark", dom.icon(name))
        self.body.append(self._mark)

    def _unmark(self) -> None:
        if self._mark:
            self._mark.remove()
            self._mark = None

    def start_closing(self) -> None:
        self._unmark()
        if self.face:
            dom.set_attributes(self.element, data_state="closing")
            self._shown = False, self._shown[1], False  # matches no real state, so draw() acts
            self._motion.animate(self.face, _TURN_AWAY, FLIP_SECONDS)
            self._motion.animate(self._back, _TURN_UP, FLIP_SECONDS)


class Board:
    def __init__(self, motion: Motion, options: Options, pictures: Sequence[Picture]) -> None:
        self._mixed = options.mixed
        self._plan: layout.Plan | None = None
        self.large = [Place(motion, "large", n, pictures) for n in range(options.pictures)]
        self.small = [Place(motion, "small", n, pictures) for n in range(options.pictures * PARTS)]
        self.element = el("div.board", *(place.element for place in self.large + self.small))

    def place(self, size: str, number: int) -> Place:
        return (self.large if size == "large" else self.small)[number]

    def draw(self, view: View) -> None:
        for places, present, opened, glowing in (
            (self.large, view.large, view.open_large, ()),
            (self.small, view.small, view.open_small, view.glowing),
        ):
            for number, place in enumerate(places):
                card = opened.card if opened and opened.place == number else None
                place.draw(present[number], card, number in glowing)
        choosing = view.open_large and not view.open_small and not view.matched
        turn = "small" if choosing else "look" if view.open_large else "large"
        dom.set_attributes(self.element, data_turn=turn)

    def look_at_the_pair(self) -> None:
        dom.set_attributes(self.element, data_turn="look")
        for place in self.small:
            place.stop_glowing()

    def lay_out(self) -> None:
        width, height = max(1, self.element.clientWidth), max(1, self.element.clientHeight)
        self._plan = layout.choose(len(self.large), self._mixed, width, height, self._plan)
        large, small = layout.spots(self._plan, width, height)
        swell = max(1.1, READABLE / small[0].side)
        dom.styled(self.element, width=f"{width}px", height=f"{height}px", swell=f"{swell:.2f}")
        for number, (place, spot) in enumerate(
            zip(self.large + self.small, large + small, strict=True)
        ):
            # One write to each card: there can be 48 of them.
            place.element.style.cssText = (
                f"--x:{spot.x:.1f}px;--y:{spot.y:.1f}px;--side:{spot.side:.1f}px;"
                f"--across:{(spot.x + spot.side / 2) / width:.2f};"
                f"--down:{(spot.y + spot.side / 2) / height:.2f};"
                f"--order:{number / (len(large) + len(small)):.2f}"
            )
