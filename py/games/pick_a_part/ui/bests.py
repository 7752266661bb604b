"""The best result of a player who plays alone, for each size of table."""

from engine.i18n import ngettext
from engine.saves import Save
from ui.page import art
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui


def remember(ui: Ui, save: Save) -> None:
    if _is_finished_solo(save):
        table, bests = _table(save), ui.preferences.refresh().bests
        ui.preferences.change(
            bests={**bests, table: min(_tries(save), bests.get(table, _tries(save)))}
        )


def note(ui: Ui, save: Save) -> Element | None:
    if not _is_finished_solo(save):
        return None
    tries, best = _tries(save), ui.preferences.current.bests[_table(save)]
    if tries == best:
        text = ngettext("{count} try. Your best yet!", "{count} tries. Your best yet!", tries)
        return el("p.best", art.image("noto/trophy"), text.format(count=tries))
    text = ngettext(
        "{count} try. Your best is {best}.", "{count} tries. Your best is {best}.", tries
    )
    return el("p.best", text.format(count=tries, best=best))


def _is_finished_solo(save: Save) -> bool:
    return len(save.seats) == 1 and bool(save.people and save.match.winners)


def _table(save: Save) -> str:
    return f"{save.match.game.id}/{len(save.pictures)}"


def _tries(save: Save) -> int:
    """Count the small cards that were opened.

    A solo game always ends on the same score, so this is its result.
    """
    return sum(move.startswith("small") for move in save.match.moves)
