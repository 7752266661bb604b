"""Where the cards lie: as large as the board allows, whatever its shape. No browser needed."""

from random import Random
from typing import NamedTuple

from games.pick_a_part.state import PARTS

RATIOS = (1.25, 1.9)
"""How much larger than a small card a large one may be, in separate groups."""
GAP = 0.18
"""Between the two groups, in small cards."""
COMFORTABLE = 104
"""Until small cards are this many pixels wide, their size comes before the large cards'."""


class Spot(NamedTuple):
    x: float
    y: float
    side: float


Layout = tuple[list[Spot], list[Spot]]
"""The large places, then the small ones, each in reading order."""


def separate(pictures: int, width: float, height: float) -> Layout:
    """Large cards above the small ones or beside them, whichever makes them bigger."""
    stacked, beside = _stack(pictures, width, height), _stack(pictures, height, width)
    large, small = (
        sorted((Spot(y, x, side) for x, y, side in group), key=lambda spot: (spot.y, spot.x))
        for group in beside
    )
    return max(stacked, (large, small), key=lambda each: _merit(each[0][0].side, each[1][0].side))


def _merit(large: float, small: float) -> tuple[float, float]:
    return min(small, COMFORTABLE), large * small**1.5


def _stack(pictures: int, width: float, height: float) -> Layout:
    counts, best, (least, most) = (pictures, pictures * PARTS), None, RATIOS
    for large_rows in range(1, 5):
        for small_rows in range(1, 10):
            columns = -(-counts[0] // large_rows), -(-counts[1] // small_rows)
            small = min(
                width / columns[1],
                width / columns[0] / least,
                height / (large_rows * least + small_rows + GAP),
            )
            room = (height - (small_rows + GAP) * small) / large_rows
            large = min(width / columns[0], room, small * most)
            if best is None or _merit(large, small) > _merit(*best[:2]):
                best = large, small, large_rows, small_rows
    assert best
    large, small, large_rows, small_rows = best
    spare = height - large_rows * large - small_rows * small
    gap = max(GAP * small, min(spare / 3, small / 2))
    top = (spare - gap) / 2
    return (
        _rows(counts[0], large_rows, large, width, top),
        _rows(counts[1], small_rows, small, width, top + large_rows * large + gap),
    )


def _rows(count: int, rows: int, side: float, width: float, top: float) -> list[Spot]:
    lengths = [count // rows + (row < count % rows) for row in range(rows)]
    return [
        Spot((width - length * side) / 2 + column * side, top + row * side, side)
        for row, length in enumerate(lengths)
        for column in range(length)
    ]


def mixed(pictures: int, width: float, height: float) -> Layout:
    """One grid, in which a large card covers two cells by two."""
    cells = pictures * (4 + PARTS)
    grids = ((columns, -(-cells // columns)) for columns in range(2, cells // 2 + 1))
    columns, rows = max(
        (grid for grid in grids if (grid[0] // 2) * (grid[1] // 2) >= pictures),
        key=lambda grid: min(width / grid[0], height / grid[1]),
    )
    side = min(width / columns, height / rows)
    left, top = (width - columns * side) / 2, (height - rows * side) / 2
    corners, covered = _scatter(pictures, columns, rows)
    free = [(y, x) for y in range(rows) for x in range(columns) if (y, x) not in covered]
    return (
        [Spot(left + x * side, top + y * side, 2 * side) for y, x in sorted(corners)],
        [Spot(left + x * side, top + y * side, side) for y, x in free[: pictures * PARTS]],
    )


def _scatter(
    count: int, columns: int, rows: int
) -> tuple[list[tuple[int, int]], set[tuple[int, int]]]:
    # Loose placing can jam. Placing on every second cell always fits, so it is the last resort.
    for attempt, step in enumerate([1] * 8 + [2]):
        spots = [(y, x) for y in range(0, rows - 1, step) for x in range(0, columns - 1, step)]
        Random(attempt).shuffle(spots)
        corners: list[tuple[int, int]] = []
        covered: set[tuple[int, int]] = set()
        for y, x in spots:
            block = {(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)}
            if len(corners) < count and not block & covered:
                corners.append((y, x))
                covered |= block
        if len(corners) == count:
            break
    return corners, covered
