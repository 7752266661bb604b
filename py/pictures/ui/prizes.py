"""Where each child's stickers and backdrops are kept."""

from engine.i18n import N_, ngettext
from engine.records import Record
from family.children.ui.children import Belonging
from pictures.stickers import Prizes, read_prizes
from ui.services import Ui


def _describe(prizes: Prizes) -> str:
    count = len(prizes.stickers)
    return ngettext("{count} sticker", "{count} stickers", count).format(count=count)


def _merge(here: Prizes, incoming: Prizes) -> Record:
    here.merge(incoming)
    return here.record()


STICKERS = Belonging("stickers", N_("Stickers"), read_prizes, _describe, _merge)


def prizes_of(ui: Ui, child: str | None = None) -> Prizes:
    """Load a child's prizes, by default those of the child who is playing."""
    return ui.children.slot(STICKERS, child).load() or Prizes()
