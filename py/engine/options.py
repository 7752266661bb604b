"""Checks a game's options.

Options are a frozen dataclass whose defaults are the printed rules. A field is a switch, a name,
a `number` or a row of `numbers`.
"""

from collections.abc import Mapping
from dataclasses import Field, field, fields
from typing import Any

from engine.i18n import _

LONGEST_NAME = 100


class BadSetup(ValueError):
    """The error for players or options with which no game can start. Its message is fit to show."""


def number(default: int, allowed: range) -> int:
    return field(default=default, metadata={"allowed": allowed})


def numbers(default: tuple[int, ...], allowed: range) -> tuple[int, ...]:
    """Declare an option that is a row of numbers, as long as its default.

    An empty default means one number per seat, all 0.
    """
    return field(default=default, metadata={"allowed": allowed})


def allowed(kind: type, name: str) -> range:
    values: range = next(each for each in fields(kind) if each.name == name).metadata["allowed"]
    return values


def checked_options(kind: type, given: Mapping[str, object], players: int) -> Any:
    known = {option.name: option for option in fields(kind)}
    for name in given:
        if name not in known:
            raise BadSetup(_("This game has no option called “{name}”.").format(name=name))
    return kind(
        **{
            name: _checked(option, given.get(name, option.default), players)
            for name, option in known.items()
        }
    )


def _checked(option: "Field[object]", value: object, players: int) -> object:
    allowed: range = option.metadata.get("allowed", range(2))
    count = 1

    def fits(each: object) -> bool:
        return type(each) is int and each in allowed

    match option.default:
        case bool():
            if isinstance(value, bool) or fits(value):
                return bool(value)
            problem = _("“{name}” must be 0 or 1, not “{value}”.")
        case int():
            if fits(value):
                return value
            problem = _("“{name}” must be a whole number from {low} to {high}, not “{value}”.")
        case tuple(default):
            count = len(default) or players
            if isinstance(value, list | tuple):
                if not value and not default:
                    return (0,) * count
                if len(value) == count and all(map(fits, value)):
                    return tuple(value)
                value = ",".join(map(str, value))
            problem = _("“{name}” must be a list of {count}, each {low} to {high}, not “{value}”.")
        case _:
            if isinstance(value, str) and len(value) <= LONGEST_NAME:
                return value
            problem = _("“{name}” must be a short name, not “{value}”.")
    raise BadSetup(
        problem.format(
            name=option.name, value=str(value)[:40], low=allowed[0], high=allowed[-1], count=count
        )
    )
