"""What a living monster does, as data. The moves are named in ui/motion/moves.py."""

from typing import NamedTuple

from monsters.parts import Monster, piece_at

WHOLE = ("whole",)
"""The monster as one thing. Every other group here is of slots."""
HEAD = ("head",)
LEFT_ARM, RIGHT_ARM = ("left-arm",), ("right-arm",)
LEFT_LEG, RIGHT_LEG = ("left-leg",), ("right-leg",)
ARMS, LEGS = LEFT_ARM + RIGHT_ARM, LEFT_LEG + RIGHT_LEG

VOICE = "voice"
"""In place of a sound's name, this is the babble of whichever head the monster has."""
WAKE_SECONDS = 1.6
DANCE_SECONDS = 2.7


class Gesture(NamedTuple):
    """A move made by some of a monster's parts.

    It is given for a left limb, and a right limb mirrors it.
    """

    parts: tuple[str, ...]
    move: str
    times: int = 1
    size: float = 1
    """A negative size reverses the move."""
    delay: float = 0


class Antic(NamedTuple):
    """One reaction of a monster: its moods, its gestures and its sound."""

    moods: tuple[str, ...]
    """The moods, which follow each other at an even pace."""
    gestures: tuple[Gesture, ...]
    sound: str = ""
    pitch: float = 1
    seconds: float = 1.5


PLEASED = Antic(("delighted",), (Gesture(WHOLE, "hop"), Gesture(ARMS, "wave")), VOICE, 1.1)
PUZZLED = Antic(
    ("surprised", "cross", "cross"), (Gesture(HEAD, "peek", size=1.5),), VOICE, 0.8, 1.8
)
GAP = Antic(("surprised",), (Gesture(HEAD, "peek", size=0.5),), "tick", seconds=1.2)
"""A finger has poked the place of a missing part."""
MARVEL = Antic(
    ("surprised", "surprised", "delighted"),
    (
        Gesture(WHOLE, "shake", 2, 3),
        Gesture(HEAD, "stretch"),
        Gesture(ARMS + LEGS, "wiggle", 2, 3.5),
    ),
    "buzz",
    seconds=1.8,
)
CHEER = Antic(
    ("delighted",),
    (Gesture(WHOLE, "hop", 2, 1.2), Gesture(ARMS, "kick", 2, 0.6), Gesture(LEGS, "kick", 2, 0.5)),
    VOICE,
    1.25,
)
WAKE = Antic(
    ("sleepy", "sleepy", "surprised", "delighted"),
    (
        Gesture(WHOLE, "stretch", size=0.5),
        Gesture(ARMS, "stretch"),
        Gesture(HEAD, "shake", size=2, delay=0.9),
    ),
    "yawn",
    seconds=WAKE_SECONDS,
)
FIDGETS = (
    Gesture(HEAD, "sway", size=0.4),
    Gesture(ARMS, "sway", size=0.6),
    Gesture(WHOLE, "squash", size=0.15),
    Gesture(RIGHT_LEG, "trot", 2),
)

# Losing a part is a joke: the monster is startled, sulks for a moment and ends up laughing.

_JOKE = ("surprised", "cross", "giggling")
_HOP_ON_ONE_LEG = (Gesture(WHOLE, "leap", 2, 0.6), Gesture(ARMS, "wave", 2, 1.3))
_BOUNCE_ON_BOTTOM = (Gesture(WHOLE, "duck", size=0.8), Gesture(WHOLE, "wobble", delay=1))
_FEEL_FOR_HEAD = (
    Gesture(LEFT_ARM, "wave", 2, -2.8),
    Gesture(RIGHT_ARM, "wave", 2, -2.8, delay=0.18),
    Gesture(WHOLE, "peek", 2, 0.6),
    Gesture(LEGS, "trot", 4),
)
_FALL_TOGETHER = (Gesture(HEAD, "duck", 2), Gesture(ARMS + LEGS, "swing", size=0.9))
_LOOK_FOR_ARM = (Gesture(HEAD, "peek"), Gesture(ARMS, "wave"), Gesture(WHOLE, "twirl", delay=1.2))


def loss(slot: str, left: Monster) -> Antic:
    """What a monster does when it has lost the part in `slot`, and only `left` remains."""
    if slot in LEGS and any(piece_at(left, leg) for leg in LEGS):
        return Antic(_JOKE, _HOP_ON_ONE_LEG, "boing", seconds=2.4)
    if slot in LEGS:
        return Antic(_JOKE, _BOUNCE_ON_BOTTOM, "thud", seconds=2.4)
    if slot in ARMS:
        return Antic(_JOKE, _LOOK_FOR_ARM, VOICE, seconds=2.4)
    if slot in HEAD:
        return Antic(_JOKE, _FEEL_FOR_HEAD, "pop", seconds=2.4)
    return Antic(_JOKE, _FALL_TOGETHER, "spring", seconds=2.4)


def _dance(sound: str, *gestures: Gesture) -> Antic:
    return Antic(("delighted", "giggling", "delighted"), gestures, sound, seconds=DANCE_SECONDS)


DANCES = (
    _dance(
        "win",
        Gesture(WHOLE, "hop", 4),
        Gesture(ARMS, "wave", 3),
        Gesture(LEGS, "kick", 4, 0.6),
        Gesture(HEAD, "nod", 3),
    ),
    _dance(
        "magic",
        Gesture(WHOLE, "twirl", 3),
        Gesture(WHOLE, "hop", delay=2.1),
        Gesture(ARMS, "swing", 2),
        Gesture(LEFT_LEG, "kick", 4, 0.8),
    ),
    _dance(
        "drum",
        Gesture(WHOLE, "sway", 2),
        Gesture(LEFT_ARM + RIGHT_LEG, "kick", 4, 0.7),
        Gesture(RIGHT_ARM + LEFT_LEG, "kick", 4, 0.7, delay=0.3),
        Gesture(HEAD, "wiggle", 4),
    ),
    _dance(
        "collect",
        Gesture(WHOLE, "flip"),
        Gesture(WHOLE, "wobble", size=0.6, delay=0.95),
        Gesture(WHOLE, "flip", delay=1.75),
        Gesture(ARMS, "wave", 3),
        Gesture(LEGS, "trot", 5, 2),
    ),
)
