"""The gallery: every kept monster in a frame, newest first."""

from functools import partial

from js import document

from engine.i18n import _
from engine.lines import Line
from games.make_a_monster import GAME
from games.make_a_monster.gallery.album import Kept
from games.make_a_monster.gallery.ui import store
from games.make_a_monster.gallery.ui.spotlight import Spotlight
from games.make_a_monster.ui.card_faces import face
from games.make_a_monster.ui.figure import Figure, one_colour
from ui.app import App
from ui.audio import speech
from ui.kit import Door
from ui.page import dom, stage, tasks, widgets
from ui.page.dom import Element, el, icon

BATCH = 12
"""Frames are made a few at a time, as the wall scrolls, so its length costs nothing."""
LIVELY = 12
"""Only the newest move by themselves, to spare an old tablet."""


class WallScreen(stage.Screen):
    name = "gallery"

    def __init__(self, app: App, toy: Door) -> None:
        self._app = app
        self._toy = toy
        self._monsters: list[Kept] = []
        self._frames: dict[Kept, Element] = {}

    def contents(self) -> list[Element | None]:
        self._monsters, self._frames = _newest_first(), {}
        self._vacancy = dom.button(
            "vacancy",
            partial(self._toy.open, self._app),
            el("span.stand", Figure().element),
            el("span.round.main", icon(self._toy.icon)),
            aria_label=_(self._toy.label),
        )
        self._wall = el("div.wall", self._vacancy)
        dom.on(self._wall, "scroll", lambda _event: self._hang_more())
        return [
            widgets.header(_("Monster gallery"), self._app.home),
            self._wall if self._monsters else self._invitation(),
        ]

    def shown(self) -> None:
        self._hang_more()
        if not self._monsters:
            speech.say([Line(_invitation_text())])

    def changed(self, change: stage.Change) -> None:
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
        before, self._monsters = self._monsters, _newest_first()
        if self._monsters == before:
            return
        if before and self._monsters:
            self._frames = {
                kept: self._frames.get(kept) or self._frame(kept, place)
                for place, kept in enumerate(self._monsters[: len(self._frames)])
            }
            stage.refill(self._wall, [self._vacancy, *self._frames.values()])
        else:
            self.redraw()
        self._hang_more()

    def _frame(self, kept: Kept, place: int) -> Element:
        figure = Figure(kept.monster, "alive" if place < LIVELY else "")
        return dom.button(
            "portrait",
            partial(self._visit, kept),
            el("span.stand", dom.styled(figure.element, seat=place * 0.37)),
            el("bdi.name", kept.name),
            aria_label=kept.name,
            data_family=kept.family,
        )

    async def _visit(self, kept: Kept) -> None:
        if not document.querySelector("dialog[open]"):  # two fingers can tap two frames at once
            await Spotlight(kept).show(self._come_back)
        if stage.current() is self:
            self._catch_up()

    def _come_back(self, kept: Kept) -> None:
        stage.show(self)
        tasks.spawn(self._visit(kept))

    def _invitation(self) -> Element:
        app, toy = self._app, self._toy
        cards = el("span.fan", *map(face, ("pink-head", "green-body", "blue-left-leg")))
        half_made = Figure(one_colour("orange", without=("right-arm", "left-leg")), "alive.waving")
        ways = (
            (cards, "play", _(GAME.title), partial(app.play, GAME.id)),
            (half_made.element, toy.icon, _(toy.label), partial(toy.open, app)),
        )
        buttons = (
            dom.button(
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


def _newest_first() -> list[Kept]:
    return list(reversed(store.load().monsters.values()))


def _invitation_text() -> str:
    return _("Make a monster, and it will come to live here!")
