"""What a tower does: it wobbles, tumbles and hops back.

The cues are written as in a scene's TOML file. See docs/developers/extending.md.
"""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

from pictures.acts.script import SIDE
from pictures.towers.stacking import GROUND, Placed
from pictures.towers.tower import PART_NAMES, Tower

Written = dict[str, Any]
TOP, MIDDLE, BASE = PART_NAMES
RIDERS, ALL = f"{MIDDLE} {TOP}", f"{BASE} {MIDDLE} {TOP}"
FALLEN_SIZE = 112
"""A thing shrinks to this as it falls, to leave the base in view."""
TOUCHES = (("hop", "boing"), ("wiggle", "giggle"), ("squash", "pop"))

UPSETS: tuple[list[Written], ...] = (
    [
        {"who": ALL, "move": "sway", "seconds": 1, "size": 0.6, "sound": "creak"},
        {"at": 0.1, "who": RIDERS, "move": "sway", "seconds": 0.9},
    ],
    [
        {"who": ALL, "move": "sneeze", "size": 0.6, "sound": "yawn", "pitch": 1.4},
        {"at": 0.8, "sound": "sneeze"},
    ],
    [
        {"who": ALL, "move": "wobble", "seconds": 1, "size": 0.4, "sound": "giggle"},
        {"at": 0.3, "who": RIDERS, "move": "wiggle", "size": 1.8},
    ],
)
"""The ways that a tower loses its balance, in the first second of its act."""


def written_acts(tower: Tower, places: Sequence[Placed]) -> Written:
    """Return a tower's `act` and `touch`. Its id chooses what upsets it and which way it falls."""
    upset, side = divmod(crc32(tower.id.encode()) % (2 * len(UPSETS)), 2)
    touches = {
        name: {"move": move, "sound": thing.sound or sound}
        for name, thing, (move, sound) in zip(PART_NAMES, tower, TOUCHES, strict=True)
    }
    top, middle, _base = places
    act = [
        *UPSETS[upset],
        *_tumble(TOP, top, 0.85, to_right=bool(side)),
        *_tumble(MIDDLE, middle, 1, to_right=not side),
        {"at": 1.5, "who": BASE, "move": "hop", "size": 0.7, "sound": touches[BASE]["sound"]},
        _hop_back(MIDDLE, 1.95, touches[MIDDLE]["sound"]),
        _hop_back(TOP, 2.25, touches[TOP]["sound"]),
        {"at": 2.85, "who": ALL, "move": "squash", "seconds": 0.4, "size": 0.3},
        {"at": 2.85, "sound": "sparkle", "puff": "stars", "spot": _point(top.centre)},
    ]
    return {"act": act, "touch": touches}


def _tumble(who: str, place: Placed, at: float, *, to_right: bool) -> list[Written]:
    """Throw a thing head over heels to the ground at one side of the card."""
    scale = min(1, FALLEN_SIZE / max(place.width, place.height))
    from_edge = 8 + scale * place.width / 2
    spot = complex(SIDE - from_edge if to_right else from_edge, GROUND + 14)
    x, y = _point(spot - 0.5j * scale * place.height - place.centre)
    to = {"x": x, "y": y, "turn": 360 if to_right else -360, "wide": scale, "tall": scale}
    return [
        {"at": at, "who": who, "move": "toss", "seconds": 0.6, "size": 0.8, "to": to},
        {"at": at + 0.6, "who": who, "move": "squash", "seconds": 0.3},
        {"at": at + 0.6, "sound": "thud", "puff": "dust", "spot": _point(spot)},
    ]


def _hop_back(who: str, at: float, sound: str) -> Written:
    return {"at": at, "who": who, "move": "toss", "seconds": 0.6, "to": {}, "sound": sound}


def _point(point: complex) -> list[int]:
    return [round(point.real), round(point.imag)]
