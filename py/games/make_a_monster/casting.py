"""Which five monsters a game shows. The rules always deal the first five, and never know."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from random import Random
from typing import Any, TypeVar

from monsters.parts import COLOURS, NEW_COLOURS, PARTS, Piece

T = TypeVar("T")


def choose_cast(met: Sequence[str], seed: int, star: str = "") -> tuple[str, ...]:
    """Pick five monsters from the first five and those that have been met.

    The result has the monster that stands in for each of `COLOURS`. It is empty if none is new.
    A `star` comes first, where it is the monster of the first player's head start.
    """
    others = [colour for colour in (*COLOURS, *met) if colour != star]
    chosen = [*filter(None, [star]), *Random(seed).sample(others, len(COLOURS))][: len(COLOURS)]
    if star and COLOURS[0] in chosen:
        chosen[chosen.index(COLOURS[0])] = next(each for each in COLOURS if each not in chosen)
    newcomers = iter(colour for colour in chosen if colour not in COLOURS)
    cast = tuple(colour if colour in chosen else next(newcomers) for colour in COLOURS)
    return () if cast == COLOURS else cast


class Cast:
    """Turns what the rules say into what the table shows, and a tapped move back again."""

    def __init__(self, colours: Sequence[str]) -> None:
        """`colours` are a save's pictures. One that this release lacks leaves the dealt monster."""
        pairs = zip(COLOURS, colours, strict=False)
        self._shown = {dealt: shown for dealt, shown in pairs if shown in NEW_COLOURS}
        self._dealt = {shown: dealt for dealt, shown in self._shown.items()}

    def shown(self, said: T) -> T:
        """Return a view, an event, a move or a list of them, with the cast's monsters in it."""
        renamed: T = _renamed(said, self._shown) if self._shown else said
        return renamed

    def dealt(self, move: str) -> str:
        return _renamed_move(move, self._dealt)


def _renamed(value: Any, names: dict[str, str]) -> Any:
    match value:
        case str():
            return names.get(value) or _renamed_move(value, names)
        case Piece(card, copy):
            return Piece(_renamed_move(card, names), copy)
        case tuple() | list():
            return type(value)(_renamed(each, names) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        held = (field.name for field in fields(value) if field.name != "options")
        return replace(value, **{name: _renamed(getattr(value, name), names) for name in held})
    return value


def _renamed_move(text: str, names: dict[str, str]) -> str:
    """Rename the part that a move or a card ends with, if it has one."""
    verb, space, card = text.rpartition(" ")
    colour, slot = PARTS.get(card, ("", ""))
    return f"{verb}{space}{names[colour]}-{slot}" if colour in names else text
