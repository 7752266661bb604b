"""Chooses the things that a child is offered while making a tower."""

from random import Random

from pictures.towers.dealing import unlike
from pictures.towers.things import ROLES, Thing, Things
from pictures.towers.tower import Tower


def part_for(thing: Thing) -> int:
    """Return the number of the part, from the top, that suits a thing best."""
    return ROLES[::-1].index(thing.role)


def spun(tower: Tower, part: int, things: Things, luck: Random) -> Tower:
    """Return the tower with one part changed for a thing that suits that place."""
    role = ROLES[::-1][part]
    return tower.with_thing(part, next(t for t in _others(tower, things, luck) if t.suits(role)))


def on_offer(tower: Tower, things: Things, each: int, luck: Random) -> list[Thing]:
    """Return `each` things for every place, which look like nothing in the tower or on offer."""
    others = unlike(_others(tower, things, luck))
    by_role = ([thing for thing in others if thing.role == role] for role in ROLES[::-1])
    return [thing for suited in by_role for thing in suited[:each]]


def _others(tower: Tower, things: Things, luck: Random) -> list[Thing]:
    free = [thing for thing in things.values() if not any(map(thing.is_like, tower))]
    return luck.sample(free, len(free))
