"""The 54 cards. A card is its name: `blue-head`, `take-left-arm`, `wild` or `scientist`."""

from monsters.parts import COLOURS, SLOTS, WILD, parts_in

SCIENTIST = "scientist"

TAKES = {f"take-{slot}": slot for slot in SLOTS}
"""The slot that each Take card names."""
DECK = (*parts_in(COLOURS), *list(TAKES) * 3, *[SCIENTIST] * 4, *[WILD] * 2)
