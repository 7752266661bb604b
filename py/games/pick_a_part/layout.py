"""Where the cards lie: as large as the board allows, whatever its shape. No browser needed."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from pictures.cards import PARTS

RATIOS = (1.25, 1.9)
"""How much larger than a small card a large one may be, in separate groups."""
GAP = 0.18
"""The gap between the large and the small cards, in widths of a small card."""
COMFORTABLE = 104
"""Until small cards are this many pixels wide, their size comes before the large cards'."""
SMALLEST = 44
"""The least that a finger can hit. To keep cards this large, they are even laid out anew."""
NEARLY = 0.85
"""A familiar plan is worth keeping while its cards have this share of the size of another's."""
MOST_GROWTH = 1.6
MOST_COVERED = 0.3
"""An open large card grows by that factor at most, and covers at most this share of another."""

Cell = tuple[int, int]


class Spot(NamedTuple):
    """The square in which one card lies."""

    x: float
    y: float
    side: float


class Plan(NamedTuple):
    """An arrangement of the cards, at no particular size."""

    pictures: int
    mixed: bool
    shape: tuple[int, int]
    """Mixed: the grid's columns and rows. Separate: the rows of large cards, and of small ones."""
    turned: bool = False
    """Whether rows have become columns."""

    def note(self) -> list[int]:
        return [*self.shape, int(self.turned)]


def from_note(pictures: int, mixed: bool, note: list[int]) -> Plan | None:
    """Return the plan that a saved game has noted, if it is one that these cards can have."""
    return next((plan for plan in _plans(pictures, mixed) if plan.note() == note), None)


def choose(pictures: int, mixed: bool, width: float, height: float, old: Plan | None) -> Plan:
    """Return the best plan for a board.

    Players remember places, so the old plan stays if it will do.

    Always pass the plan that the game began with, and the cards return to where they first lay
    whenever the board returns to its first size.
    """

    def merit(plan: Plan) -> tuple[float, float]:
        large, small = _sides(plan, width, height)
        return min(small, COMFORTABLE), (
            large * _open_side(plan, width, height)
        ) ** 0.7 * small**1.5

    best = max(_plans(pictures, mixed), key=merit)
    if old is None:
        return best
    turned, most = old._replace(turned=not old.turned), merit(best)[0]
    least = SMALLEST if most >= SMALLEST else NEARLY * most
    if merit(old)[0] >= max(least, NEARLY * merit(turned)[0]):
        return old
    return turned if merit(turned)[0] >= least else best


def enlarged(
    spot: Spot, large: Sequence[Spot], small: Sequence[Spot], width: float, height: float
) -> Spot:
    """Return where an open large card is shown.

    It grows round its own place, over no small card, and leaves most of each neighbour in sight.
    """
    top, left = min(each.y for each in small), min(each.x for each in small)
    if spot.y + spot.side <= top:
        height = top
    elif spot.x + spot.side <= left:
        width = left
    else:
        return spot
    side = min(width, height, spot.side * MOST_GROWTH)
    while side > spot.side:
        margin = (side - spot.side) / 2
        x = max(0, min(spot.x - margin, width - side))
        shown = Spot(x, max(0, min(spot.y - margin, height - side)), side)
        if all(share_under(shown, each) <= MOST_COVERED for each in large if each != spot):
            return shown
        side -= spot.side / 20
    return spot


def share_under(above: Spot, below: Spot) -> float:
    """Return how much of one card another one covers, from 0 to 1."""
    across = min(above.x + above.side, below.x + below.side) - max(above.x, below.x)
    down = min(above.y + above.side, below.y + below.side) - max(above.y, below.y)
    return max(0, across) * max(0, down) / below.side**2


def spots(plan: Plan, width: float, height: float) -> tuple[list[Spot], list[Spot]]:
    """Return where each large card lies, and where each small one does."""
    if not plan.turned:
        return (_grid if plan.mixed else _stack)(plan, width, height)
    large, small = spots(plan._replace(turned=False), height, width)
    return [Spot(y, x, side) for x, y, side in large], [Spot(y, x, side) for x, y, side in small]


def _plans(pictures: int, mixed: bool) -> Iterator[Plan]:
    if not mixed:
        for turned, large_rows, small_rows in product((False, True), range(1, 5), range(1, 10)):
            yield Plan(pictures, mixed, (large_rows, small_rows), turned)
        return
    cells = pictures * (4 + PARTS)
    for columns in range(2, cells // 2 + 1):
        rows = -(-cells // columns)
        if (columns // 2) * (rows // 2) >= pictures:
            yield Plan(pictures, mixed, (columns, rows))


def _sides(plan: Plan, width: float, height: float) -> tuple[float, float]:
    """Return the side of a large card and the side of a small one."""
    if plan.turned:
        width, height = height, width
    if plan.mixed:
        small = min(width / plan.shape[0], height / plan.shape[1])
        return 2 * small, small
    (large_rows, small_rows), (least, most) = plan.shape, RATIOS
    widest = width / -(-plan.pictures // large_rows)
    small = min(
        width / -(-plan.pictures * PARTS // small_rows),
        widest / least,
        height / (large_rows * least + small_rows + GAP),
    )
    return min(widest, (height - (small_rows + GAP) * small) / large_rows, small * most), small


def _open_side(plan: Plan, width: float, height: float) -> float:
    """About how large an open large card can be shown."""
    large, small = _sides(plan, width, height)
    if plan.mixed:
        return large
    across, down = (height, width) if plan.turned else (width, height)
    return min(across, down - plan.shape[1] * small, large * MOST_GROWTH)


def _stack(plan: Plan, width: float, height: float) -> tuple[list[Spot], list[Spot]]:
    """Lay the large cards above the small ones, with the spare room for an open one to fill."""
    (large, small), (large_rows, small_rows) = _sides(plan, width, height), plan.shape
    spare = height - large_rows * large - small_rows * small
    below = min((spare - GAP * small) / 5, small / 2)
    small_top = height - below - small_rows * small
    large_top = (spare - below - GAP * small) / 2
    return (
        _rows(plan.pictures, large_rows, large, width, large_top),
        _rows(plan.pictures * PARTS, small_rows, small, width, small_top),
    )


def _rows(count: int, rows: int, side: float, width: float, top: float) -> list[Spot]:
    lengths = [count // rows + (row < count % rows) for row in range(rows)]
    return [
        Spot((width - length * side) / 2 + column * side, top + row * side, side)
        for row, length in enumerate(lengths)
        for column in range(length)
    ]


def _grid(plan: Plan, width: float, height: float) -> tuple[list[Spot], list[Spot]]:
    """Lay all the cards in one grid, in which a large card covers two cells by two."""
    (large, small), (columns, rows) = _sides(plan, width, height), plan.shape
    left, top = (width - columns * small) / 2, (height - rows * small) / 2
    corners, covered = _scatter(plan.pictures, columns, rows)
    free = [cell for cell in product(range(rows), range(columns)) if cell not in covered]
    return (
        [Spot(left + x * small, top + y * small, large) for y, x in sorted(corners)],
        [Spot(left + x * small, top + y * small, small) for y, x in free[: plan.pictures * PARTS]],
    )


def _scatter(count: int, columns: int, rows: int) -> tuple[list[Cell], set[Cell]]:
    # Loose placing can jam. Placing on every second cell always fits, so it is the last resort.
    for attempt, step in enumerate([1] * 8 + [2]):
        cells = list(product(range(0, rows - 1, step), range(0, columns - 1, step)))
        Random(attempt).shuffle(cells)
        corners: list[Cell] = []
        covered: set[Cell] = set()
        for y, x in cells:
            block = {(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)}
            if len(corners) < count and not block & covered:
                corners.append((y, x))
                covered |= block
        if len(corners) == count:
            break
    return corners, covered
