"""Where the stops and the sights lie on img/trail/map.svg, in the units of that drawing."""

from typing import NamedTuple

WIDTH, HEIGHT = 800, 3200
STOPS_IN_A_LAND = 4
_FIRST, _STEP, _LAND = 140 + 3070j, 173 - 95j, 500


def spot_of(place: int) -> complex:
    """Return the middle of a stop. The way climbs from the bottom, and turns in each land."""
    land, step = divmod(place, STOPS_IN_A_LAND)
    spot = _FIRST + step * _STEP - 1j * land * _LAND
    return complex(WIDTH - spot.real, spot.imag) if land % 2 else spot


class Sight(NamedTuple):
    """A part of a scene that stands beside the way, and answers a touch as it does in its scene."""

    sticker: str
    feet: complex
    size: int


SIGHTS = (
    Sight("pond/frog", 610 + 3090j, 105),
    Sight("harvest/pig", 100 + 2800j, 125),
    Sight("garden/bee", 330 + 2730j, 80),
    Sight("forest/snail", 130 + 2580j, 95),
    Sight("voyage/fox", 700 + 2300j, 125),
    Sight("night/owl", 520 + 2190j, 90),
    Sight("beach/crab", 600 + 2070j, 100),
    Sight("treasure/octopus", 110 + 1790j, 130),
    Sight("seaside/seal", 320 + 1700j, 110),
    Sight("king/lion", 130 + 1590j, 135),
    Sight("drive/giraffe", 700 + 1330j, 165),
    Sight("island/monkey", 510 + 1215j, 100),
    Sight("snow/penguin", 620 + 1085j, 115),
    Sight("magic/rabbit", 120 + 790j, 105),
    Sight("night/star", 140 + 560j, 90),
    Sight("skate/balloon", 690 + 330j, 130),
)
