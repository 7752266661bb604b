"""Which scenes could claim the same part, and so must never lie on one table."""

from collections.abc import Iterable

_FURRY = "bath bedtime crossing drive harvest island king magic nap rain seaside skate voyage"

ALSO_SEEN_IN = {
    "bicycle/wheel": "drive harvest skate",
    "house/door": "beach drive",
    "house/window": "beach drive voyage",
    "tree/leaves": "garden harvest island nest pond snack",
    "tree/trunk": "forest island skate",
    "tree/roots": "forest",
    "fish/fin": "seaside snow",
    "fish/scales": "night",
    "fish/fish-tail": "seaside",
    "aeroplane/wing": "bath birthday garden nest night snow",
    "face/nose": _FURRY,
    "face/ear": _FURRY,
    "face/hair": "crossing king",
    "teapot/lid": "birthday treasure",
    "teapot/spout": "bath garden",
    "teapot/handle": "beach drive garden harvest nap rain",
    "ship/mast": "voyage",
    "ice-cream/cherry": "party snack",
    "nest/branch": "tree",
    "voyage/boat": "ship",
}
"""For a part, the other scenes that show a thing of the same name or of much the same look."""

_PAIRS = frozenset(
    frozenset((part.partition("/")[0], other))
    for part, others in ALSO_SEEN_IN.items()
    for other in others.split()
)


def has_rival(picture: str, others: Iterable[str]) -> bool:
    return any(frozenset((picture, other)) in _PAIRS for other in others)
