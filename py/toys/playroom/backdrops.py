"""What stands and lives in each backdrop. All of it answers a touch."""

from typing import NamedTuple


class Animal(NamedTuple):
    """An animal that lives in a backdrop. A touch sends it from one of its spots to the other."""

    picture: str
    """Its Noto emoji."""
    face: str
    """Its key in `engine.seats.ANIMALS`, which names it."""
    move: str
    sound: str
    height: float
    """How far down the room it lives, from 0 to 1."""


class Setting(NamedTuple):
    """A kind of place."""

    fixtures: tuple[str, ...]
    """See `toys.playroom.ui.fixtures`."""
    puff: str
    """What a touch on the bare backdrop throws up."""
    sound: str
    animals: dict[str, Animal]
    """The backdrops that are places of this kind, each with its animal."""


_BUTTERFLY = Animal("butterfly", "butterfly", "flap", "flutter", 0.3)
_BEE = Animal("honeybee", "bee", "float", "buzz", 0.3)
_PARROT = Animal("parrot", "parrot", "flap", "whistle", 0.3)
_OWL = Animal("owl", "owl", "peek", "hoot", 0.4)
_BAT = Animal("bat", "bat", "flap", "eek", 0.3)
_FISH = Animal("tropical-fish", "fish", "wiggle", "bubble", 0.3)
_JELLYFISH = Animal("jellyfish", "jellyfish", "swell", "wibble", 0.3)
_LADYBIRD = Animal("lady-beetle", "ladybird", "spin", "tiptoe", 0.56)
_SNAIL = Animal("snail", "snail", "stretch", "slurp", 0.62)
_HEDGEHOG = Animal("hedgehog", "hedgehog", "roll", "rustle", 0.62)
_SHEEP = Animal("ewe", "sheep", "hop", "boing", 0.6)
_ROOSTER = Animal("rooster", "rooster", "stretch", "crow", 0.58)
_DUCK = Animal("duck", "duck", "wobble", "quack", 0.64)
_DOLPHIN = Animal("dolphin", "dolphin", "flip", "splash", 0.6)
_CRAB = Animal("crab", "crab", "dash", "clack", 0.5)
_PENGUIN = Animal("penguin", "penguin", "twirl", "honk", 0.52)
_PEACOCK = Animal("peacock", "peacock", "swell", "trumpet", 0.66)
_CHICK = Animal("front-facing-baby-chick", "chick", "hop", "chirp", 0.66)

_NURSERY = Setting(("bunting", "rug", "window", "frame", "blocks"), "stars", "tap", {})
_PHOTO = Setting((), "stars", "sparkle", {})
SETTINGS = (
    Setting(
        ("sun",),
        "notes",
        "rustle",
        {
            "nest": _BUTTERFLY,
            "pond": _DUCK,
            "garden": _LADYBIRD,
            "harvest": _ROOSTER,
            "forest": _HEDGEHOG,
            "skate": _BEE,
            "crossing": _SHEEP,
            "drive": _PARROT,
            "bicycle": _SHEEP,
            "house": _CHICK,
            "tree": _SNAIL,
            "aeroplane": _PARROT,
        },
    ),
    Setting(
        ("sun",),
        "drops",
        "splash",
        {"island": _PARROT, "seaside": _DOLPHIN, "voyage": _DUCK, "ship": _DOLPHIN},
    ),
    Setting((), "drops", "splash", {"rain": _SNAIL, "beach": _CRAB, "bath": _DUCK}),
    Setting((), "bubbles", "bubble", {"treasure": _JELLYFISH, "fish": _FISH}),
    Setting(("sun",), "snow", "crunch", {"snow": _PENGUIN}),
    Setting(("moon",), "stars", "twinkle", {"night": _BAT}),
    Setting(
        ("window", "frame"),
        "hearts",
        "tap",
        {
            "nap": _LADYBIRD,
            "snack": _BEE,
            "clock": _CHICK,
            "teapot": _BUTTERFLY,
            "coat": _SNAIL,
            "bedtime": _OWL,
            "lamp": _BAT,
        },
    ),
    Setting(
        ("bunting",),
        "confetti",
        "pop",
        {
            "party": _CHICK,
            "birthday": _BEE,
            "magic": _OWL,
            "king": _PEACOCK,
            "face": _PARROT,
            "ice-cream": _PENGUIN,
        },
    ),
)
AFTER_DARK = ("bedtime", "lamp")
"""The backdrops whose window shows the moon to begin with."""


def setting_of(backdrop: str) -> tuple[Setting, Animal]:
    """Return a backdrop's setting and its animal. An own photo has a butterfly."""
    if not backdrop:
        return _NURSERY, _LADYBIRD
    known = ((each, each.animals[backdrop]) for each in SETTINGS if backdrop in each.animals)
    return next(known, (_PHOTO, _BUTTERFLY))
