"""A tablet that lies flat, with a player at each edge. css/round-table.css does the turning.

An edge is known by the quarter turns, clockwise, that make a thing upright for whoever sits there:
0 is the bottom, 1 the left, 2 the top and 3 the right.
"""

from collections.abc import Sequence

from pyscript import document, window

from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element

EDGES = {2: (0, 2), 3: (0, 1, 3), 4: (0, 1, 2, 3)}
"""Where each number of players sits, in the order of their turns."""


SMALLEST = (22, 32)
"""The short and the long side, in rem, below which the edges would leave no room for the cards."""


def has_room() -> bool:
    """Whether the window is large enough to seat players round it."""
    size = str(window.getComputedStyle(document.documentElement).fontSize)
    rem, sides = float(size.removesuffix("px")), sorted((window.innerWidth, window.innerHeight))
    return all(side >= least * rem for side, least in zip(sides, SMALLEST, strict=True))


class RoundTable:
    """Lays each player's things at their edge, and turns what is shared to one of them."""

    def __init__(self, root: Element, places: Sequence[Element], people: Sequence[int]) -> None:
        """`places` has what belongs to each seat."""
        self._root = root
        self._edges = EDGES[len(places)]
        self._people = people
        self._turning: list[Element] = [root]
        self._facing: int | None = None
        root.classList.add("round-table")
        dom.set_attributes(root, data_players=len(places))
        self._places: list[Element] = []
        for seat, (place, turns) in enumerate(zip(places, self._edges, strict=True)):
            classes = "edge.shared" if seat in people or not (people or seat) else "edge"
            self._places.append(_upright(classes, place, turns=turns))
        root.append(*self._places)

    def at_movers_edge(self, *things: Element | None) -> Element:
        """Wrap things so that they lie beside whichever player the table is turned to."""
        return self._turning_box("edge.desk", things)

    def in_the_middle(self, *things: Element | None) -> Element:
        """Wrap things so that they lie in the middle, upright for that player."""
        return self._turning_box("middle", things)

    def turn_to(self, seat: int) -> None:
        """Turn to this seat, or if a computer sits there, to the person who plays next."""
        after = (person for person in self._people if person >= seat)
        seat = next(after, self._people[0] if self._people else 0)
        if seat != self._facing:
            self._facing = seat
            for element in self._turning:
                dom.set_attributes(element, data_turns=self._edges[seat])
            for number, place in enumerate(self._places):
                place.classList.toggle("faced", number == seat)

    def _turning_box(self, classes: str, things: Sequence[Element | None]) -> Element:
        box = _upright(classes, *things, turns=self._edges[self._facing or 0])
        self._turning.append(box)
        return box


def _upright(classes: str, *things: Element | None, turns: int) -> Element:
    return el(f"div.{classes}", el("div.upright", *things), data_turns=turns)
