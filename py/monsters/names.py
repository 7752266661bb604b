"""Silly names, in the language in use."""

from collections.abc import Container
from random import SystemRandom

from engine.i18n import _
from engine.lines import S_, Line, joined, typed
from engine.seats import LONGEST_NAME

# Translators: first halves of silly monster names, with | between them. Do not translate
# word for word: invent about as many that make a four-year-old laugh. Every first half is
# joined to every second half, and no pair may be rude or unkind.
_STARTS = S_(
    "Wobble|Snuggle|Giggle|Bumble|Noodle|Pickle|Fuzzy|Wiggle|"
    "Doodle|Jelly|Muffin|Sprinkle|Tickle|Waffle|Bubble|Mango"
)
# Translators: second halves of silly monster names, with | between them.
_ENDS = S_("toes|socks|bop|snout|kins|saurus|boots|puff|whiskers|doo|chops|paws|flop|zilla|bean")


def all_names() -> list[str]:
    return list(_halves_by_name())


def silly_name(taken: Container[str]) -> str:
    """Pick a silly name, one that is not taken for as long as any is free."""
    names = all_names()
    return SystemRandom().choice([name for name in names if name not in taken] or names)


def is_silly(name: str) -> bool:
    """Whether the die could have given this name. Any other may be one that a person typed."""
    return name in _halves_by_name()


def name_line(name: str) -> Line:
    """Return the line that says a monster's name.

    The voice packs have a clip for each half of a silly name.
    """
    halves = _halves_by_name().get(name)
    return joined(name, *halves) if halves else typed(name)


def _halves_by_name() -> dict[str, tuple[str, str]]:
    # Translators: joins the two halves of a silly name. Add a space or hyphen if they need one.
    pattern = _("{start}{end}")
    starts, ends = ([half.strip() for half in _(each).split("|")] for each in (_STARTS, _ENDS))
    return {
        pattern.format(start=start, end=end)[:LONGEST_NAME]: (start, end)
        for start in starts
        for end in ends
    }
