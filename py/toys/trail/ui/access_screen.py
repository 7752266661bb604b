"""For grown-ups: how far a child has come along the trail, and a way to open all of it."""

from engine.i18n import _
from toys.trail.progress import Access, Progress
from toys.trail.stops import STOPS
from toys.trail.ui.signs import label, sign, star_row
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen


class AccessScreen(Screen):
    """The screen on which a grown-up sees one child's stars, and may open every stop."""

    name = "trail-access"
    is_behind_gate = True

    def __init__(self, navigator: Navigator, child: str) -> None:
        super().__init__(navigator)
        self._child = child

    def contents(self) -> list[Element | None]:
        store = self.ui.store
        progress, is_open = (
            store.get(Progress, self._child),
            store.get(Access, self._child).is_all_open,
        )
        about = _(
            "Each stop is a game that brings something new. Finishing earns a star and opens the "
            "next stop, winning earns two, and playing really well earns three."
        )
        locked = _("The set-up is locked, so the trail is hidden until the lock is off.")
        stops = (
            el(
                "div",
                el("span.stop", sign(stop), star_row(stars := progress.stars_at(stop))),
                el("small", label(stop)),
                role="img",
                aria_label=label(stop, stars),
            )
            for stop in STOPS
        )
        return [
            self.header(_("The trail"), owner=self._child),
            el(
                "div.sheet",
                el("p", about),
                el("p.problem", locked) if self.navigator.guard.is_locked else None,
                self.ui.widgets.switch("signpost", _("Open every stop"), is_open, self._open_all),
            ),
            el("div.sheet.all-stops", *stops),
        ]

    def _open_all(self, is_open: bool) -> None:
        self.ui.store.set(Access(is_open), self._child)
        self.redraw()
