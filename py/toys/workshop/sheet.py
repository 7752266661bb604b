"""A monster that is being coloured in, with every earlier state for Undo."""

from collections.abc import Callable
from typing import NamedTuple

from monsters.album import Parts
from monsters.paint import BLANK, Area, areas, letters_of, recoloured, swaps
from monsters.parts import BACK_TO_FRONT, SLOTS
from toys.workshop import drawing

_STRIPES = (
    '<pattern id="stripes" width="8" height="8" patternUnits="userSpaceOnUse" '
    'patternTransform="rotate(45)"><path d="M0 0h8v8h-8z" fill="#ffd23f" stroke="none"/>'
    '<path d="M0 0h4v8h-4z" fill="#33254a" stroke="none"/></pattern>'
)
_STEP = 20
"""The gap between codes on the map, as some browsers add noise to pixels that are read back."""


class Spot(NamedTuple):
    """One area of one part, which a tap fills."""

    slot: str
    area: int


class Sheet:
    """A monster's colouring, and its history."""

    def __init__(self, parts: Parts, paint: str, svg: Callable[[str], str]) -> None:
        """`svg` gives a drawing by its name."""
        self._svgs = {
            slot: svg(f"monsters/{colour}/{slot}")
            for slot, colour in zip(SLOTS, parts, strict=True)
        }
        self._history = [paint]
        self.spots = [Spot(slot, area) for slot in SLOTS for area in range(len(self._areas(slot)))]

    @property
    def paint(self) -> str:
        return self._history[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    def crayon_at(self, spot: Spot) -> str:
        return self._letters(spot.slot)[spot.area]

    def fill(self, spot: Spot, crayon: str) -> None:
        groups = {slot: list(self._letters(slot)) for slot in SLOTS}
        groups[spot.slot][spot.area] = crayon
        is_blank = all(set(letters) == {BLANK} for letters in groups.values())
        self._change_to("" if is_blank else ",".join(map("".join, groups.values())))

    def undo(self) -> None:
        if self.can_undo:
            self._history.pop()

    def picture(self, marked: Spot | None = None) -> str:
        """Draw the monster as one SVG, white where it is not coloured yet.

        A marked area is striped.
        """

        def part(slot: str) -> str:
            svg = self._svgs[slot]
            swapped = swaps(svg, self._letters(slot))
            if marked and marked.slot == slot:
                swapped |= dict.fromkeys(self._areas(slot)[marked.area], "url(#stripes)")
                return recoloured(svg, swapped).replace("</defs>", f"{_STRIPES}</defs>", 1)
            return recoloured(svg, swapped)

        return drawing.stacked({slot: part(slot) for slot in BACK_TO_FRONT})

    def map(self) -> str:
        """An SVG with no lines, in which each area's colour is a code for `spot_of` to read."""

        def part(slot: str) -> str:
            red = (SLOTS.index(slot) + 1) * _STEP
            codes = {
                colour: f"#{red:02x}{(number + 1) * _STEP:02x}00"
                for number, area in enumerate(self._areas(slot))
                for colour in area
            }
            return drawing.flat(recoloured(self._svgs[slot], codes))

        return drawing.stacked({slot: part(slot) for slot in BACK_TO_FRONT})

    def spot_of(self, red: int, green: int) -> Spot | None:
        """The area that has this colour on the map."""
        slot, area = round(red / _STEP) - 1, round(green / _STEP) - 1
        spot = Spot(SLOTS[slot], area) if 0 <= slot < len(SLOTS) else None
        return spot if spot in self.spots else None

    def _change_to(self, paint: str) -> None:
        if paint != self.paint:
            self._history.append(paint)

    def _areas(self, slot: str) -> tuple[Area, ...]:
        return areas(self._svgs[slot])

    def _letters(self, slot: str) -> str:
        count = len(self._areas(slot))
        return letters_of(self.paint, slot).ljust(count, BLANK)[:count]
