"""The picture book as the page sees it. Its screen loads when first opened."""

from engine.i18n import _
from pictures.decks.ui.tools import shelf_of
from ui.feature import Feature, Shortcut
from ui.screen import Navigator, Screen


class Book(Feature):
    """Adds the picture book to the home screen."""

    def toys(self) -> list[Shortcut]:
        return [Shortcut("book-open", _("Picture book"), self._open, "book")]

    def _open(self, navigator: Navigator, open_at: str = "") -> Screen:
        from toys.book.ui.screen import BookScreen

        return BookScreen(navigator, shelf_of(self.ui), open_at)
