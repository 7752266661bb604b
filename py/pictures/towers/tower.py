"""A tower, and the id under which saves, decks and stickers keep it."""

from typing import NamedTuple

from pictures.towers.things import Thing, Things

PREFIX = "tower_"
PART_NAMES = ("0", "1", "2")
"""A tower's parts go by their numbers from the top down, as stickers of own pictures do."""


class Tower(NamedTuple):
    """Three things, one on another, in the order in which they are said."""

    top: Thing
    middle: Thing
    base: Thing

    @property
    def id(self) -> str:
        """The picture's id, such as `tower_key_cow_car`. It needs only its own three things."""
        return PREFIX + "_".join(thing.id for thing in self)

    def with_thing(self, part: int, thing: Thing) -> "Tower":
        return Tower(*(thing if number == part else old for number, old in enumerate(self)))


def is_tower(picture: str) -> bool:
    """Whether a picture's id is that of a tower, and so needs the library."""
    return picture.startswith(PREFIX)


def find_tower(picture: str, things: Things) -> Tower | None:
    """Return the tower with this id, or None if the id names no three things of the library."""
    names = picture.removeprefix(PREFIX).split("_")
    if is_tower(picture) and len(names) == len(PART_NAMES) and all(n in things for n in names):
        return Tower(*(things[name] for name in names))
    return None
