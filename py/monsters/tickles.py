"""How a monster answers a tickle.

Each part's drawing in img/monsters says what is its own, in a `<metadata>` tag: the part's `move`
and `sound`, the `mood` of the face, and the move that the `whole` monster makes. A number after
a move makes it that many times as large, and a negative one reverses it.
"""

import re
from collections import Counter
from itertools import cycle
from random import Random

from monsters.antics import ARMS, HEAD, LEGS, VOICE, WHOLE, Antic, Gesture

POKES_TO_AN_OUTBURST = 6

_AFTERTHOUGHTS = (
    (("giggling",), Gesture(WHOLE, "wiggle", 2)),
    (("surprised", "giggling"), Gesture(WHOLE, "hop", 2)),
    (("cross", "cross", "giggling"), Gesture(WHOLE, "stomp", 2)),
    (("delighted",), Gesture(WHOLE, "wobble", size=0.6)),
)
"""What the rest of the monster does when the same part is tickled again."""
_OUTBURSTS = (
    Antic(
        ("giggling",),
        (Gesture(WHOLE, "wiggle", 3, 1.6), Gesture(ARMS, "wave", 2), Gesture(LEGS, "kick", 3, 0.6)),
        "giggle",
        1.2,
        2,
    ),
    Antic(("sleepy", "giggling", "surprised"), (Gesture(WHOLE, "sneeze"),), "sneeze", seconds=2),
    Antic(("surprised", "delighted"), (Gesture(WHOLE, "flip"), Gesture(HEAD, "nod", 2)), VOICE),
)


def own_antic(slot: str, svg: str) -> Antic:
    """Read from a part's drawing what the part does when it is tickled."""
    tag = svg.partition("<metadata")[2].partition(">")[0]
    own = dict(re.findall(r'(\w+)="([^"]*)"', tag))
    gestures = (_gesture((slot,), own["move"], times=2), _gesture(WHOLE, own["whole"], times=1))
    return Antic((own["mood"],), gestures, own["sound"])


def _gesture(parts: tuple[str, ...], text: str, times: int) -> Gesture:
    move, _space, size = text.partition(" ")
    return Gesture(parts, move, times, float(size or 1))


def slot_at(spot: complex) -> str:
    """The slot under a finger. The monster's square runs from 0 to 1+1j."""
    side = "left" if spot.real < 0.5 else "right"
    from_middle = abs(spot.real - 0.5)
    if spot.imag > 0.76:
        return f"{side}-leg"
    if spot.imag < (0.46 if from_middle < 0.25 else 0.31):
        return "head"
    return "body" if from_middle < 0.2 else f"{side}-arm"


class Tickles:
    """Remembers one monster's tickles, so that it never answers twice running in the same way."""

    def __init__(self, luck: Random) -> None:
        self._luck = luck
        self._pokes: Counter[str] = Counter()
        self._outbursts = cycle(luck.sample(_OUTBURSTS, len(_OUTBURSTS)))

    def answer(self, slot: str, svg: str) -> Antic:
        self._pokes[slot] += 1
        own = own_antic(slot, svg)
        # A part that has not been tickled before always shows what it can do.
        if self._pokes[slot] == 1:
            return own
        if self._pokes.total() % POKES_TO_AN_OUTBURST == 0:
            return next(self._outbursts)
        own = own._replace(pitch=self._luck.uniform(0.85, 1.25))
        if self._pokes[slot] % 2:
            return own
        others = [each for each in _AFTERTHOUGHTS if each[1] != own.gestures[1]]
        moods, rest_of_body = self._luck.choice(others)
        return own._replace(moods=moods, gestures=(own.gestures[0], rest_of_body))
