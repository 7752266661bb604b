"""The playroom as the page sees it. Its screens are imported when first opened."""

from functools import partial

from engine.i18n import _
from monsters.gallery import Gallery
from ui.feature import Feature, Shortcut
from ui.screen import Navigator, Screen


class Playroom(Feature):
    """Adds the playroom to the home screen."""

    def toys(self) -> list[Shortcut]:
        opener = partial(_playroom, carried=[])
        return [Shortcut("armchair", _("Playroom"), opener, "playroom")]


def _playroom(navigator: Navigator, carried: list[str], child: str = "") -> Screen:
    """Make the playroom of the child whose prize was tapped, or else of this tab's child."""
    from toys.playroom.ui.screen import PlayroomScreen

    owner = child if navigator.ui.store.find(child) else navigator.child
    return PlayroomScreen(navigator, owner, carried)


def bedroom(navigator: Navigator) -> Screen:
    """Make the screen that takes the place of the home screen at bedtime."""
    from toys.playroom.ui.bedroom import BedroomScreen

    store = navigator.ui.store
    child = navigator.child or store.roster.children[0].id
    return BedroomScreen(navigator, Gallery(store, child).residents())
