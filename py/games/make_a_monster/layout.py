"""Where the cards lie: whose hand is in the tray, and in what rows."""

from collections.abc import Sequence
from math import ceil

from games.make_a_monster.state import View


def tray_holder(view: View, mover: int, people: Sequence[int]) -> int | None:
    """Return the person whose hand is in the tray: the one who moves now or next.

    A computer's cards stay beside its monster.
    """
    seats = len(view.hands)
    in_turn_order = [(mover + step) % seats for step in range(seats)]
    gone = () if view.options.together else view.finished
    return next((seat for seat in in_turn_order if seat in people and seat not in gone), None)


def even_rows(count: int, width: float, height: float, aspect: float) -> list[int]:
    """How many items go in each row, so that they are largest and rows differ by one at most.

    `aspect` is an item's width over its height.
    """

    def item_width(rows: int) -> float:
        return min(width / ceil(count / rows), height / rows * aspect)

    rows = max(range(1, count + 1), key=item_width)
    shortest, longer_rows = divmod(count, rows)
    return [shortest + 1] * longer_rows + [shortest] * (rows - longer_rows)
