"""Silly names, in the language in use."""

from collections.abc import Container
from random import SystemRandom

from engine.i18n import _
from engine.seats import LONGEST_NAME


def all_names() -> list[str]:
    # Translators: first halves of silly monster names, with | between them. Do not translate
    # word for word: invent about as many that make a four-year-old laugh. Every first half is
    # joined to every second half, and no pair may be rude or unkind.
    starts = _(
        "Wobble|Snuggle|Giggle|Bumble|Noodle|Pickle|Fuzzy|Wiggle|"
        "Doodle|Jelly|Muffin|Sprinkle|Tickle|Waffle|Bubble|Mango"
    )
    # Translators: second halves of silly monster names, with | between them.
    ends = _("toes|socks|bop|snout|kins|saurus|boots|puff|whiskers|doo|chops|paws|flop|zilla|bean")
    # Translators: joins the two halves of a silly name. Add a space or hyphen if they need one.
    pattern = _("{start}{end}")
    return [
        pattern.format(start=start.strip(), end=end.strip())[:LONGEST_NAME]
        for start in starts.split("|")
        for end in ends.split("|")
    ]


def silly_name(taken: Container[str]) -> str:
    """One that is not taken, for as long as there is one."""
    names = all_names()
    return SystemRandom().choice([name for name in names if name not in taken] or names)
