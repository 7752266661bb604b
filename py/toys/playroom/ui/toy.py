"""The playroom as the page sees it. Its screens are imported when first opened."""

from engine.i18n import _
from monsters.gallery import Gallery
from ui.feature import Feature, Shortcut
from ui.screen import Navigator, Screen


class Playroom(Feature):
    """Adds the playroom to the home screen."""

    def toys(self) -> list[Shortcut]:
        return [Shortcut("armchair", _("Playroom"), _playroom, "playroom")]


def _playroom(navigator: Navigator) -> Screen:
    from toys.playroom.ui.screen import PlayroomScreen

    return PlayroomScreen(navigator)


def bedroom(navigator: Navigator) -> Screen:
    """Make the screen that takes the place of the home screen at bedtime."""
    from toys.playroom.ui.bedroom import BedroomScreen

    store = navigator.ui.store
    child = navigator.child or store.roster.children[0].id
    return BedroomScreen(navigator, Gallery(store, child).residents())
