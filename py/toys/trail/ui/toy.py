"""The trail as the page sees it. Its screens are imported when first opened."""

from collections.abc import Mapping
from functools import partial

from engine.i18n import _
from engine.saves import Save
from monsters.met import met_by
from toys.trail import map as trail_map
from toys.trail.progress import CHILD, Progress, stars_for
from toys.trail.stops import STOPS, find_stop
from ui.feature import Feature, LinkReader, Shortcut
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen
from ui.services import Ui


class Trail(Feature):
    """Adds the trail to the home screen, and gives the stars for the games at its stops."""

    def toys(self) -> list[Shortcut]:
        return [Shortcut("signpost", _("The trail"), _map, "trail", _how_far, has_own_rules=True)]

    def links(self) -> Mapping[str, LinkReader]:
        return {"trail": lambda _link: _map}

    def child_settings(self, child: str) -> list[Shortcut]:
        return [Shortcut("signpost", _("The trail"), partial(_access, child=child))]

    def game_ended(self, save: Save) -> None:
        if save.stop and (child := save.seats[CHILD].child):
            store = self.ui.store
            store.set(store.get(Progress, child).earning(save.stop, stars_for(save.match)), child)

    def sequel(self, screen: Screen, save: Save) -> list[Element]:
        if not (stop := find_stop(save.stop)) or not screen.navigator.guard.shows("trail"):
            return []
        from toys.trail.ui.ending import ending_buttons

        return ending_buttons(screen, stop, stars_for(save.match))


def _map(navigator: Navigator) -> Screen:
    from toys.trail.ui.screen import TrailScreen

    return TrailScreen(navigator)


def _access(navigator: Navigator, child: str) -> Screen:
    from toys.trail.ui.access_screen import AccessScreen

    return AccessScreen(navigator, child)


def _how_far(ui: Ui, child: str) -> Element:
    """Draw the stretch of the map that the child has reached, with their stars and new friends."""
    progress = ui.store.get(Progress, child)
    if not progress.total:
        return el("span")
    land = art.image("trail/map", "land")
    land.style.objectPosition = (
        f"0 {trail_map.spot_of(progress.reached).imag / trail_map.HEIGHT:.0%}"
    )
    friends = (art.image(f"monsters/{colour}/head") for colour in met_by(ui.store, [child]))
    stars = el("b.tally", art.image("noto/star"), str(progress.total))
    picture = el("span.how-far", land, el("span.friends", *friends), stars)
    return dom.styled(picture, done=len(progress.stars) / len(STOPS))
