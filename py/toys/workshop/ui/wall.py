"""The gallery: every kept monster in a frame, newest first."""

from functools import partial
from typing import Any

from engine.game import Game
from engine.i18n import _
from engine.lines import S_, line
from monsters.album import Kept
from monsters.gallery import Gallery
from monsters.ui.figure import Figure, one_colour
from monsters.ui.part_card import part_card
from toys.workshop.ui.frames import Frames
from toys.workshop.ui.painting import PaintingScreen
from toys.workshop.ui.spotlight import Spotlight
from ui.feature import Shortcut
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.stage import Change
from ui.page.widgets import OnTap
from ui.screen import Navigator, Screen

INVITATION = S_("Make a monster, and it will come to live here!")


class WallScreen(Screen):
    """The gallery's screen."""

    name = "gallery"

    def __init__(
        self,
        navigator: Navigator,
        gallery: Gallery,
        workshop: Shortcut,
        game: Game[Any, Any],
        visit: str = "",
    ) -> None:
        """`visit` is the id of a monster to show up close at once."""
        super().__init__(navigator)
        self._gallery = gallery
        self._workshop = workshop
        self._game = game
        self._first_visit = visit
        self._monsters = self._newest_first()
        self._frames = Frames(self.ui, self._vacancy(), self._visit)

    def contents(self) -> list[Element | None]:
        return [
            self.header(_("Monster gallery"), owner=self._gallery.child),
            self._frames.element if self._monsters else self._invitation(),
        ]

    def shown(self) -> None:
        self._frames.show(self._monsters)
        if kept := next((each for each in self._monsters if each.id == self._first_visit), None):
            self._frames.scroll_to(kept)
            self.ui.scope.spawn(self._visit(kept))
        elif not self._monsters:
            self.ui.speech.say([line(INVITATION)])

    def changed(self, change: Change) -> None:
        if change == "storage":
            self._catch_up()
        elif change == "size":
            self._frames.fit()

    def _vacancy(self) -> Element:
        """Make the empty frame, which leads to the workshop unless a grown-up has hidden that."""
        outline = el("span.stand", Figure().element)
        if not self.navigator.guard.shows(self._workshop.name):
            return el("span.vacancy", outline, aria_hidden=True)
        sign = el("span.round.main", icon(self._workshop.icon))
        return self.ui.widgets.button(
            "vacancy", self._open_workshop, outline, sign, aria_label=self._workshop.label
        )

    def _catch_up(self) -> None:
        before, self._monsters = self._monsters, self._newest_first()
        if bool(before) != bool(self._monsters):
            self.redraw()
        self._frames.show(self._monsters)

    async def _visit(self, kept: Kept) -> None:
        if self.ui.stage.dialogs():  # Two fingers can tap two frames at once.
            return
        wants_colouring = await Spotlight(self.ui, self._gallery, kept).show()
        if wants_colouring:
            back_to = partial(
                WallScreen,
                gallery=self._gallery,
                workshop=self._workshop,
                game=self._game,
                visit=kept.id,
            )
            painting = partial(PaintingScreen, gallery=self._gallery, kept=kept)
            await self.navigator.open(painting, back_to)
        else:
            self._catch_up()

    async def _open_workshop(self) -> None:
        await self.navigator.open_from_home(self._workshop.opener)

    async def _play(self) -> None:
        self.navigator.choose_child(self._gallery.child)
        await self.navigator.play(self._game.id)

    def _newest_first(self) -> list[Kept]:
        return list(reversed(self._gallery.load().monsters.values()))

    def _invitation(self) -> Element:
        cards = el("span.fan", *map(part_card, ("pink-head", "green-body", "blue-left-leg")))
        half_made = Figure(one_colour("orange", without=("right-arm", "left-leg")), "waving")
        workshop, game = self._workshop, self._game
        ways: dict[str, tuple[Element, str, str, OnTap]] = {
            game.id: (cards, "play", _(game.title), self._play),
            workshop.name: (half_made.element, workshop.icon, workshop.label, self._open_workshop),
        }
        buttons = (
            self.ui.widgets.button(
                "way-in",
                on_tap,
                picture,
                el("span.round.main", icon(sign)),
                el("b", label),
                aria_label=label,
            )
            for name, (picture, sign, label, on_tap) in ways.items()
            if self.navigator.guard.shows(name)
        )
        vacant = (el("span.vacancy", el("span.stand", Figure().element)) for _frame in range(3))
        return el(
            "div.invitation",
            el("div.vacancies", *vacant, aria_hidden=True),
            el("h2", _(INVITATION)),
            el("div.row", *buttons),
        )
