"""The things that towers are made of. They are listed in img/things/library/."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

Role = Literal["base", "middle", "top"]
ROLES: tuple[Role, ...] = ("base", "middle", "top")
"""The places in a tower, from the ground up."""


class Shape(NamedTuple):
    """The outline of a thing's drawing. Its numbers are percentages of the drawing's sides."""

    aspect: float
    """The width divided by the height."""
    columns: tuple[tuple[int, int] | None, ...]
    """From left to right, where each upright strip's ink starts and ends. An empty one is None."""
    foot: int
    """How far across is the point that it stands on."""
    seat: int
    """How far across another thing sits on it."""
    seat_depth: int | None
    """How far down that seat is, if it lies inside the outline as a chair's does."""


class Thing(NamedTuple):
    """Something that a small child can name."""

    id: str
    word: str
    """Its English name, without an article."""
    article: str
    kind: str
    role: Role
    """The lowest place in a tower that suits it. Every higher place suits it too."""
    backdrop: str
    looks: frozenset[str]
    """The groups of look-alikes that it is in."""
    sound: str
    """The effect that it makes when touched, or empty for the usual one."""
    phones: tuple[str, ...]
    """Its whole English name as in the CMU Pronouncing Dictionary, such as K, AE1, T."""
    shape: Shape

    def suits(self, role: Role) -> bool:
        return ROLES.index(self.role) <= ROLES.index(role)

    def is_like(self, other: "Thing") -> bool:
        """Whether a child could take one for the other. A thing is like itself."""
        return self.id == other.id or not self.looks.isdisjoint(other.looks)


Things = Mapping[str, Thing]
"""The library, by id."""


def read_things(data: Mapping[str, Any]) -> Things:
    """Read the library from the JSON that tools/things/ writes."""
    return {name: _thing(name, fields) for name, fields in data.items()}


def _thing(name: str, fields: Mapping[str, Any]) -> Thing:
    columns = tuple(column and tuple(column) for column in fields["shape"]["columns"])
    converted = {
        "looks": frozenset(fields["looks"]),
        "phones": tuple(fields["phones"].split()),
        "shape": Shape(**fields["shape"] | {"columns": columns}),
    }
    return Thing(name, **{**fields, **converted})
