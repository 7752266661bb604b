"""A final score as a row of stars. A tap on it shows the sums."""

from collections.abc import Sequence

from engine.i18n import _
from games.pick_a_part.state import Score
from games.pick_a_part.ui.sides import points_label
from pictures.ui.picture import back
from ui.page import art, dom
from ui.page.dom import el
from ui.services import Ui

MOST_STARS = 84
"""The highest score with the usual points. Beyond it, only the number goes up."""


class Stars:
    """The row of stars for one score."""

    def __init__(self, ui: Ui, score: Score, points: Sequence[int], room_for: int) -> None:
        self._ui = ui
        self._points = points
        self.score = score
        self._stars = [art.image("noto/star") for _star in range(min(score.total, MOST_STARS))]
        self._counted = score.total
        self._number = el("b", str(score.total))
        row = dom.fit(el("span.fit", *self._stars), min(room_for, MOST_STARS))
        label = _("{points}. Show the sums").format(points=points_label(score.total))
        self.element = ui.widgets.button(
            "total", self._show_sums, self._number, row, aria_label=label
        )

    def draw(self, count: int) -> None:
        """Show the score counted this far."""
        count = min(count, self.score.total)
        for star in self._stars[min(count, self._counted) : max(count, self._counted)]:
            star.classList.toggle("uncounted", count < self._counted)
        self._counted = count
        self._number.textContent = str(count)

    async def _show_sums(self) -> None:
        small, large, sets, total = self.score
        kinds = (
            (back("small"), _("Small cards"), small),
            (back("large"), _("Big cards"), large),
            (art.image("noto/sparkles"), _("Whole sets"), sets),
        )
        rows = (
            el(
                "p",
                sign,
                el("span", name),
                el("b", f"{count} × {worth} = {count * worth}", dir="ltr"),
            )
            for (sign, name, count), worth in zip(kinds, self._points, strict=True)
        )
        dialog = self._ui.dialogs.new("sums", points_label(total))
        title = el("h2", art.image("noto/star"), points_label(total))
        await dialog.ask(title, dialog.close_button(), *rows)
