"""Shows a child who has played alone how this game compares with their best."""

from engine.i18n import ngettext
from engine.saves import Save
from games.pick_a_part.bests import Bests, soloist, table_of, tries_in
from ui.page import art
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui


def note(ui: Ui, save: Save) -> Element | None:
    if not (child := soloist(save)):
        return None
    tries = tries_in(save)
    best = ui.store.get(Bests, child).tries.get(table_of(save), tries)
    if tries == best:
        text = ngettext("{count} try. Your best yet!", "{count} tries. Your best yet!", tries)
        return el("p.best", art.image("noto/trophy"), text.format(count=tries))
    text = ngettext(
        "{count} try. Your best is {best}.", "{count} tries. Your best is {best}.", tries
    )
    return el("p.best", text.format(count=tries, best=best))
