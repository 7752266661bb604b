"""A player's score, counted out card by card, and the best result of a solo player."""

from collections.abc import Callable, Sequence

from engine.i18n import _, ngettext
from engine.saves import Save
from games.pick_a_part.state import View, score
from games.pick_a_part.ui.pictures import Picture, back
from games.pick_a_part.ui.winnings import Winnings
from ui.kit import Kit
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator
from ui.screens.result import ResultScreen
from ui.services import Ui

COUNT_SECONDS = 4
"""For the longest count. Short ones take less."""


class ScoresScreen(ResultScreen):
    def __init__(
        self, navigator: Navigator, kit: Kit, save: Save, pictures: Callable[[], Sequence[Picture]]
    ) -> None:
        """`pictures` gives them once the screen has loaded."""
        super().__init__(navigator, kit, save)
        self._pictures = pictures

    def outcome(self, seat: int) -> Element:
        return _outcome(self.ui, self.save, seat, self._pictures())


def _outcome(ui: Ui, save: Save, seat: int, pictures: Sequence[Picture]) -> Element:
    view: View = save.match.view(seat)
    won, points = view.won[seat], view.options.points
    winnings = Winnings(pictures)
    faces = [winnings.add(card) for card in won]
    # Cards of one size for everyone, so that more looks like more.
    dom.fit(winnings.element, max(len({card.picture for card in each}) for each in view.won))
    small, large, sets, total = score(won, view.options)
    kinds = (
        (back("small"), small, _("Small cards")),
        (back("large"), large, _("Big cards")),
        (art.image("noto/sparkles"), sets, _("Whole sets")),
    )
    tally = (
        el("span", el("span.unseen", name), sign, f"{count} × {worth}", dir="ltr")
        for (sign, count, name), worth in zip(kinds, points, strict=True)
    )
    counter = el("b", str(total))
    label = ngettext("{count} point", "{count} points", total).format(count=total)
    if not ui.motion.is_still:
        totals = [score(won[: n + 1], view.options).total for n in range(len(won))]
        ui.scope.spawn(_count_out(ui, counter, faces, totals))
    return el(
        "div.outcome",
        winnings.element,
        el("div.tally", *tally),
        el("div.total", art.image("noto/star"), counter, role="img", aria_label=label),
        _best_note(ui, save),
    )


async def _count_out(ui: Ui, counter: Element, faces: list[Element], totals: list[int]) -> None:
    counter.textContent = "0"
    await ui.motion.pause(1)
    for face, total in zip(faces, totals, strict=True):
        counter.textContent = str(total)
        ui.sound.play("tap")
        ui.motion.pop(face, 1.4)
        await ui.motion.pause(min(0.35, COUNT_SECONDS / len(faces)))


def remember_best(ui: Ui, save: Save) -> None:
    if _is_finished_solo(save):
        table, bests = _table(save), ui.preferences.refresh().bests
        ui.preferences.change(
            bests={**bests, table: min(_tries(save), bests.get(table, _tries(save)))}
        )


def _best_note(ui: Ui, save: Save) -> Element | None:
    if not _is_finished_solo(save):
        return None
    tries, best = _tries(save), ui.preferences.current.bests[_table(save)]
    if tries == best:
        note = ngettext("{count} try. Your best yet!", "{count} tries. Your best yet!", tries)
        return el("p.best", art.image("noto/trophy"), note.format(count=tries))
    note = ngettext(
        "{count} try. Your best is {best}.", "{count} tries. Your best is {best}.", tries
    )
    return el("p.best", note.format(count=tries, best=best))


def _is_finished_solo(save: Save) -> bool:
    return len(save.seats) == 1 and bool(save.people and save.match.winners)


def _table(save: Save) -> str:
    return f"{save.match.game.id}/{len(save.pictures)}"


def _tries(save: Save) -> int:
    """Alone, every game ends on the same score, so the result is how few small cards it took."""
    return sum(move.startswith("small") for move in save.match.moves)
