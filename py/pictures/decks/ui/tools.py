"""The grown-ups' tools for pictures and decks. Their screens load when first opened."""

from typing import TYPE_CHECKING, Any

from engine.i18n import _
from ui.feature import Feature, Shortcut
from ui.screen import Navigator, Opener, Screen
from ui.services import Ui

if TYPE_CHECKING:
    from pictures.decks.ui.shelf import Shelf


def shelf_of(ui: Ui) -> "Shelf":
    """The page's one shelf of decks. A plain game needs none, so it is imported on first use."""
    from pictures.decks.ui.shelf import Shelf

    return ui.shared(Shelf)


class PictureTools(Feature):
    """Adds own pictures and the ready decks to the grown-ups' page."""

    def grown_up_tools(self) -> list[Shortcut]:
        return [
            Shortcut("stack", _("Ready decks"), self._ready_decks),
            Shortcut("camera", _("Own pictures"), self._library),
        ]

    async def photo_screen(self, file: Any) -> Opener:
        from pictures.own.ui.editor import editor_for

        return await editor_for(shelf_of(self.ui).own, file)

    def _ready_decks(self, navigator: Navigator) -> Screen:
        from pictures.decks.ui.screens import ReadyDecksScreen

        return ReadyDecksScreen(navigator, shelf_of(self.ui))

    def _library(self, navigator: Navigator) -> Screen:
        from pictures.own.ui.library_screen import LibraryScreen

        return LibraryScreen(navigator, shelf_of(self.ui).own)
