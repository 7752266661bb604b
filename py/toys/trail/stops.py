"""The trail's stops, in order. `python3 run.py bench players` measures how hard each one is."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.game import Game
from engine.seats import Seat, new_seat
from engine.setup import Setup

PICK, MONSTER = "pick-a-part", "make-a-monster"


class Stop(NamedTuple):
    """One game on the trail."""

    id: str
    """A child's stars are stored under it, so it stays when the stop is moved or tuned."""
    game: str
    new: str
    """What is new here, which its sign shows. See `toys.trail.ui.signs`."""
    robots: tuple[str, ...]
    """The level of each robot that the child plays against."""
    help: int = 0
    options: Mapping[str, object] = {}
    """The other options in which it differs from the printed rules."""
    meets: str = ""
    """The colour of a monster that the child meets here."""

    def setup(self, game: Game[Any, Any], child: Seat) -> Setup:
        seats = [child]
        for level in self.robots:
            seats.append(new_seat(level, seats))
        helps = (self.help, *(0 for _robot in self.robots))
        return Setup.checked(game, tuple(seats), {**self.options, game.traits.help_option: helps})


def _pictures(count: int, *, claims: bool = True, shuffles: bool = True) -> Mapping[str, object]:
    """Return the options of Pick-A-Part for a child who still gets a glow after a few misses."""
    kind = {"narrow_glow": True, "show_found": True}
    return {"pictures": count, "auto_collect": not claims, "shuffles": shuffles, **kind}


def _simple(count: int) -> Mapping[str, object]:
    return _pictures(count, claims=False, shuffles=False)


_TOGETHER = {"together": True, "long_day": True}
_OPEN = {"open_hands": True, "auto_play": True}
_SECRET = {"auto_play": True}
_CHALLENGE = {"challenge": True, "auto_play": True}
_EASY, _MEDIUM, _HARD = ("easy",), ("medium",), ("hard",)

STOPS = (
    Stop("three", PICK, "pictures", _EASY, 2, {**_simple(3), **_TOGETHER}),
    Stop("monster", MONSTER, "monster", _EASY, 2, _OPEN),
    Stop("four", PICK, "pictures", _EASY, 2, _simple(4)),
    Stop("pinch", MONSTER, "friend", _EASY, 2, _OPEN, meets="red"),
    Stop("alone", PICK, "alone", (), 1, _simple(4)),
    Stop("five", PICK, "pictures", _EASY, 2, _simple(5)),
    Stop("claiming", PICK, "claiming", _MEDIUM, 1, _pictures(5, shuffles=False)),
    Stop("squawk", MONSTER, "friend", _EASY, 0, _OPEN, meets="yellow"),
    Stop("less-help", PICK, "no-help", _MEDIUM, 0, _pictures(5, shuffles=False)),
    Stop("secret-hands", MONSTER, "secret-hands", _EASY, 0, _SECRET),
    Stop("shuffles", PICK, "shuffles", _MEDIUM, 0, _pictures(5)),
    Stop("squiggle", MONSTER, "friend", _MEDIUM, 1, _SECRET, meets="teal"),
    Stop("six", PICK, "pictures", _MEDIUM, 1, _pictures(6)),
    Stop("three-monsters", MONSTER, "robots", _EASY * 2, 0, _SECRET),
    Stop("printed-pictures", PICK, "printed", _MEDIUM),
    Stop("conker", MONSTER, "friend", _MEDIUM, meets="brown"),
    Stop("eight", PICK, "pictures", _MEDIUM, 1, _pictures(8)),
    Stop("challenge", MONSTER, "challenge", _EASY, 0, _CHALLENGE),
    Stop("hard-robot", PICK, "robots", _HARD, 1, _pictures(6)),
    Stop("twinkle", MONSTER, "friend", _MEDIUM, 1, _CHALLENGE, meets="navy"),
    Stop("ten", PICK, "pictures", _MEDIUM, 1, _pictures(10, shuffles=False)),
    Stop("champion", PICK, "printed", _HARD),
    Stop("hard-challenge", MONSTER, "challenge", _HARD, 0, {"challenge": True}),
    Stop("twelve", PICK, "pictures", _HARD, 1, _pictures(12, shuffles=False)),
)


def find_stop(stop_id: str) -> Stop | None:
    return next((stop for stop in STOPS if stop.id == stop_id), None)
