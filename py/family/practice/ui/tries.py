"""How marked tries are named and counted out."""

from collections.abc import Callable, Mapping

from engine.i18n import N_, _
from family.practice.notes import Tries

# Translators: a grown-up's marks for how a child said a word.
SIGNS = {
    "right": ("check", N_("Right")),
    "helped": ("hand-heart", N_("Helped")),
    "not_yet": ("hourglass", N_("Not yet")),
}
"""The icon and the name of each field of `Tries`."""


def lines(tries: Mapping[str, Tries], deck_name: Callable[[str], str]) -> list[str]:
    """Return a line of counts for each sound."""
    counted = _("{sound}: {right} right, {helped} helped, {not_yet} not yet")
    return [
        counted.format(sound=deck_name(deck) if deck else _("Other words"), **counts._asdict())
        for deck, counts in tries.items()
    ]
