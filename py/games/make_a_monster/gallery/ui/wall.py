"""The gallery: every kept monster in a frame, newest first."""

from functools import partial

from engine.i18n import _
from engine.lines import Line
from games.make_a_monster import GAME
from games.make_a_monster.gallery.album import Kept
from games.make_a_monster.gallery.ui.spotlight import Spotlight
from games.make_a_monster.gallery.ui.store import Gallery
from games.make_a_monster.gallery.ui.take_away import colouring_page
from games.make_a_monster.ui.card_faces import face
from games.make_a_monster.ui.figure import Figure, one_colour
from ui.kit import Shortcut
from ui.page import dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.stage import Change
from ui.screen import Navigator, Screen

BATCH = 12
"""Frames are made a few at a time, as the wall scrolls, so its length costs nothing."""
LIVELY = 12
"""Only the newest move by themselves, to spare an old tablet."""


class WallScreen(Screen):
    name = "gallery"

    def __init__(
        self,
        navigator: Navigator,
        gallery: Gallery,
        workshop: Shortcut,
        visiting: Kept | None = None,
    ) -> None:
        super().__init__(navigator)
        self._gallery = gallery
        self._workshop = workshop
        self._visiting = visiting
        self._monsters: list[Kept] = []
        self._frames: dict[Kept, Element] = {}

    def contents(self) -> list[Element | None]:
        self._monsters, self._frames = self._newest_first(), {}
        self._vacancy = self.ui.widgets.button(
            "vacancy",
            self._open_workshop,
            el("span.stand", Figure().element),
            el("span.round.main", icon(self._workshop.icon)),
            aria_label=self._workshop.label,
        )
        self._wall = el("div.wall", self._vacancy)
        self.ui.scope.on(self._wall, "scroll", lambda _event: self._hang_more())
        return [
            self.header(_("Monster gallery")),
            self._wall if self._monsters else self._invitation(),
        ]

    def shown(self) -> None:
        self._hang_more()
        if self._visiting:
            self.ui.scope.spawn(self._visit(self._visiting))
        if not self._monsters:
            self.ui.speech.say([Line(_invitation_text())])

    def changed(self, change: Change) -> None:
        if change == "storage":
            self._catch_up()
        elif change == "size":
            self._hang_more()

    def _hang_more(self) -> None:
        wall = self._wall
        while (hung := len(self._frames)) < len(self._monsters):
            if wall.scrollHeight - wall.scrollTop > 1.5 * wall.clientHeight:
                return
            batch = enumerate(self._monsters[hung : hung + BATCH], hung)
            frames = {kept: self._frame(kept, place) for place, kept in batch}
            self._frames |= frames
            wall.append(*frames.values())

    def _catch_up(self) -> None:
        """Follow the album, and leave the frames that have not changed as they are."""
        before, self._monsters = self._monsters, self._newest_first()
        if self._monsters == before:
            return
        if before and self._monsters:
            self._frames = {
                kept: self._frames.get(kept) or self._frame(kept, place)
                for place, kept in enumerate(self._monsters[: len(self._frames)])
            }
            dom.refill(self._wall, [self._vacancy, *self._frames.values()])
        else:
            self.redraw()
        self._hang_more()

    def _frame(self, kept: Kept, place: int) -> Element:
        figure = Figure(kept.monster, "alive" if place < LIVELY else "")
        return self.ui.widgets.button(
            "portrait",
            partial(self._visit, kept),
            el("span.stand", dom.styled(figure.element, seat=place * 0.37)),
            el("bdi.name", kept.name),
            aria_label=kept.name,
            data_family=kept.family,
        )

    async def _visit(self, kept: Kept) -> None:
        if to_colour := await Spotlight(self.ui, self._gallery, kept).show():
            back_to = partial(
                WallScreen, gallery=self._gallery, workshop=self._workshop, visiting=to_colour
            )
            await self.navigator.open(partial(colouring_page, kept=to_colour), back_to)
        else:
            self._catch_up()

    async def _open_workshop(self) -> None:
        await self.navigator.replace(self._workshop.opener)

    def _newest_first(self) -> list[Kept]:
        return list(reversed(self._gallery.load().monsters.values()))

    def _invitation(self) -> Element:
        cards = el("span.fan", *map(face, ("pink-head", "green-body", "blue-left-leg")))
        half_made = Figure(one_colour("orange", without=("right-arm", "left-leg")), "alive.waving")
        ways = (
            (cards, "play", _(GAME.title), partial(self.navigator.play, GAME.id)),
            (half_made.element, self._workshop.icon, self._workshop.label, self._open_workshop),
        )
        buttons = (
            self.ui.widgets.button(
                "way-in",
                on_tap,
                picture,
                el("span.round.main", icon(sign)),
                el("b", label),
                aria_label=label,
            )
            for picture, sign, label, on_tap in ways
        )
        vacant = (el("span.vacancy", el("span.stand", Figure().element)) for _frame in range(3))
        return el(
            "div.invitation",
            el("div.vacancies", *vacant, aria_hidden=True),
            el("h2", _invitation_text()),
            el("div.row", *buttons),
        )


def _invitation_text() -> str:
    return _("Make a monster, and it will come to live here!")
