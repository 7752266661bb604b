"""Deals towers so that no two things on a table could be taken for each other."""

from collections.abc import Iterable, Sequence
from random import Random

from pictures.cards import PARTS
from pictures.towers.things import ROLES, Thing, Things
from pictures.towers.tower import Tower


def deal_towers(things: Iterable[Thing], wanted: int, seed: int) -> tuple[Tower, ...]:
    """Build up to `wanted` towers from these things. Few things make few towers.

    Each thing gets a place that suits it for as long as there are enough bases and middles.
    """
    shuffled = _shuffled(things, seed)
    apart = unlike(shuffled)
    if len(apart) < PARTS * wanted:
        apart = _shuffled(most_unlike(shuffled), seed)
    count = min(wanted, len(apart) // PARTS)
    rows = []
    for role in ROLES:
        # The sort is stable, so those that suit the place stay shuffled. The sturdiest come next.
        apart.sort(key=lambda thing: 0 if thing.suits(role) else ROLES.index(thing.role))
        rows.append(apart[:count])
        apart = _shuffled(apart[count:], seed)
    return tuple(Tower(top, middle, base) for base, middle, top in zip(*rows, strict=True))


def deal_kept(kept: Sequence[Tower], things: Things, wanted: int, seed: int) -> tuple[Tower, ...]:
    """Deal `wanted` towers from those that a child made. New ones fill in for any that lack.

    A child often changes one thing and keeps the tower again. Where two towers share just one
    thing, a stand-in takes its place in the second, which is then still recognisably theirs.
    """
    dealt: list[Tower] = []

    def free() -> list[Thing]:
        used = [thing for tower in dealt for thing in tower]
        return [thing for thing in things.values() if not any(map(thing.is_like, used))]

    shuffled = sorted(kept, key=lambda tower: _lot(tower.id, seed))
    for most_shared in 0, 1:
        for tower in shuffled:
            used = [thing for each in dealt for thing in each]
            shared = [n for n, thing in enumerate(tower) if any(map(thing.is_like, used))]
            if len(dealt) < wanted and len(shared) == most_shared:
                dealt.append(_with_stand_in(tower, shared[0], free(), seed) if shared else tower)
    return (*dealt, *deal_towers(free(), wanted - len(dealt), seed))


def _with_stand_in(tower: Tower, part: int, free: Iterable[Thing], seed: int) -> Tower:
    role = ROLES[::-1][part]
    suited = (each for each in free if each.suits(role) and not any(map(each.is_like, tower)))
    return tower.with_thing(part, _shuffled(suited, seed)[0])


def unlike(things: Iterable[Thing]) -> list[Thing]:
    """Return the things in order, without those that look like an earlier one."""
    taken: set[str] = set()
    kept = []
    for thing in things:
        if taken.isdisjoint(thing.looks):
            taken |= thing.looks
            kept.append(thing)
    return kept


def most_unlike(things: Iterable[Thing]) -> list[Thing]:
    """Return many things that can share a table. One that looks like several others gives way."""
    return unlike(sorted(things, key=lambda thing: len(thing.looks)))


def _shuffled(things: Iterable[Thing], seed: int) -> list[Thing]:
    return sorted(things, key=lambda thing: _lot(thing.id, seed))


def _lot(name: str, seed: int) -> float:
    """Draw a lot that depends on nothing else, so that a new thing changes few deals."""
    return Random(f"{seed}/{name}").random()
