"""How large each thing is in the playroom, and where another thing fits on it.

Points and lengths are in the units of the drawing that the thing comes from.
"""

from typing import NamedTuple

from pictures.towers.things import Shape
from toys.playroom.room import MONSTER
from ui.geometry import Box


class Face(NamedTuple):
    """Where an animal's eyes and head are, for placing what it wears."""

    eyes: complex
    top: float
    """How high the head reaches, above the eyes."""
    width: float


class Fit(NamedTuple):
    """The place and size of a thing that is on another."""

    feet: complex
    """Where the middle of the guest's lower edge goes."""
    size: float
    """The guest's longer side."""


FACES = {
    MONSTER: Face(200 + 102j, 44, 150),
    "bee": Face(215 + 79j, 52, 62),
    "bird": Face(150 + 102j, 50, 115),
    "butterfly": Face(187 + 62j, 50, 60),
    "cat": Face(162 + 158j, 102, 145),
    "caterpillar": Face(302 + 117j, 88, 82),
    "crab": Face(200 + 57j, 42, 85),
    "dog": Face(196 + 157j, 106, 130),
    "duck": Face(176 + 38j, 14, 62),
    "elephant": Face(240 + 168j, 124, 105),
    "fox": Face(170 + 149j, 98, 125),
    "frog": Face(200 + 100j, 84, 160),
    "giraffe": Face(194 + 96j, 50, 92),
    "horse": Face(247 + 133j, 104, 65),
    "lion": Face(200 + 155j, 105, 115),
    "monkey": Face(200 + 59j, 25, 88),
    "mouse": Face(148 + 203j, 170, 90),
    "octopus": Face(180 + 158j, 78, 135),
    "owl": Face(218 + 115j, 68, 115),
    "penguin": Face(211 + 99j, 38, 130),
    "pig": Face(190 + 156j, 106, 142),
    "rabbit": Face(200 + 128j, 88, 112),
    "seal": Face(190 + 168j, 136, 80),
    "snail": Face(268 + 79j, 54, 62),
    "teddy": Face(200 + 106j, 58, 125),
    "turtle": Face(338 + 267j, 238, 85),
}
SEATS = {
    "basket": Fit(200 + 292j, 240),
    "bathtub": Fit(196 + 345j, 250),
    "bed": Fit(200 + 305j, 270),
    "boat": Fit(190 + 335j, 250),
    "boot": Fit(150 + 320j, 160),
    "bowl": Fit(192 + 330j, 220),
    "branch": Fit(190 + 312j, 220),
    "bridge": Fit(200 + 270j, 210),
    "bucket": Fit(200 + 185j, 140),
    "car": Fit(180 + 340j, 230),
    "chair": Fit(200 + 318j, 240),
    "chest": Fit(180 + 325j, 220),
    "drum": Fit(200 + 292j, 220),
    "flower": Fit(200 + 140j, 110),
    "hat": Fit(200 + 245j, 200),
    "horse": Fit(178 + 186j, 125),
    "island": Fit(205 + 305j, 240),
    "lily-pad": Fit(200 + 295j, 220),
    "moon": Fit(215 + 232j, 190),
    "mushroom": Fit(200 + 145j, 170),
    "nest": Fit(196 + 272j, 210),
    "palm-tree": Fit(198 + 185j, 180),
    "plate": Fit(200 + 225j, 190),
    "pond": Fit(200 + 310j, 210),
    "rainbow": Fit(200 + 28j, 170),
    "rock": Fit(205 + 310j, 220),
    "rug": Fit(200 + 330j, 260),
    "sandcastle": Fit(200 + 245j, 180),
    "skateboard": Fit(182 + 328j, 290),
    "sled": Fit(185 + 298j, 270),
    "stump": Fit(200 + 290j, 220),
    "table": Fit(200 + 232j, 190),
    "turtle": Fit(178 + 242j, 180),
    "watering-can": Fit(204 + 330j, 220),
    "wheelbarrow": Fit(188 + 312j, 220),
}

FLAT = ("island", "lily-pad", "pond", "rainbow", "rug")
"""The things that lie flat, so that all others stand in front of them."""
_SIZES = {
    0.42: (MONSTER, "bathtub", "bed", "boat", "bridge", "car", "giraffe", "palm-tree", *FLAT),
    0.38: ("any-vehicle", "any-building", "any-furniture"),
    0.33: ("chair", "elephant", "horse", "lion", "sandcastle", "skateboard", "sled", "table"),
    0.3: ("basket", "branch", "chest", "drum", "moon", "rock", "umbrella", "wheelbarrow"),
    0.18: ("any-food", "any-hat", "any-tool", "any-household"),
    0.16: ("apple", "ball", "bee", "butterfly", "crown", "duck", "key", "snail", "star"),
}


def size_of(kind: str) -> float:
    """Return the longer side of a kind of thing, as a share of the room."""
    return next((size for size, kinds in _SIZES.items() if kind in kinds), 0.23)


def fit(host: str, place: str) -> Fit:
    if place == "seat":
        return SEATS[host]
    eyes, top, width = FACES[host]
    hand = 362 + 215j if host == MONSTER else eyes + width * (0.85 + 0.7j)
    return {
        "head": Fit(complex(eyes.real, top + 0.14 * width), 0.8 * width),
        "eyes": Fit(eyes + 0.19j * width, 1.05 * width),
        "neck": Fit(eyes + width * (-0.36 + 1.35j), 1.6 * width),
        "hand": Fit(hand, 1.5 * width),
    }[place]


def fit_on_outline(shape: Shape, box: Box, place: str) -> Fit:
    """Return a place on a thing of the library, of which only the outline and seat are known."""
    side, strips = max(box.width, box.height), len(shape.columns)
    tops = {(strip + 0.5) / strips: ink[0] / 100 for strip, ink in enumerate(shape.columns) if ink}

    def at(across: float, down: float) -> complex:
        return box.start + complex(across * box.width, down * box.height)

    if place == "hand":
        return Fit(at(1, 0.7), 0.7 * side)
    if place == "head":
        # Ears and horns stand higher than the head between them, so all the high strips count.
        high = [across for across, top in tops.items() if top < min(tops.values()) + 0.12]
        return Fit(at(sum(high) / len(high), min(tops.values()) + 0.16), 0.45 * side)
    nearest = min(tops, key=lambda across: abs(across - shape.seat / 100))
    depth = tops[nearest] if shape.seat_depth is None else shape.seat_depth / 100
    return Fit(at(shape.seat / 100, depth + 0.06), 0.62 * side)
