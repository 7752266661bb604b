"""All that can be chosen for one player: face, colour, name, age or strength, and help."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from app.setup.name_field import NameField
from engine.computer import LEVELS
from engine.i18n import _
from engine.seats import COLOURS, ROBOTS, Seat, avatars_for
from ui.page import players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui


class Player(NamedTuple):
    """A seat, and its level of help."""

    seat: Seat
    help: int = 0


def robot_stars(level: str) -> Element:
    return el("span.stars", *(icon("star") for _star in range(LEVELS.index(level) + 1)))


class SeatDialog:
    """The dialog that a tap on a face opens. Each choice in it takes effect at once."""

    def __init__(
        self,
        ui: Ui,
        seated: Callable[[], list[Player]],
        reseat: Callable[[list[Player]], None],
        number: int,
        *,
        offers_help: bool,
        has_looks: bool,
        can_leave: bool,
        can_hand_over: bool,
    ) -> None:
        self._ui = ui
        self._seated = seated
        self._reseat = reseat
        self._number = number
        self._offers_help = offers_help
        self._has_looks = has_looks
        self._can_leave = can_leave
        self._can_hand_over = can_hand_over
        self._dialog = ui.dialogs.new("player", _("Player {number}").format(number=number + 1))

    async def ask(self) -> str:
        """Return "leave", "earlier" or "hand-over" if one was asked for, or an empty string."""
        return await self._dialog.ask(*self._contents())

    @property
    def _seat(self) -> Seat:
        return self._seated()[self._number].seat

    def _contents(self) -> list[Element | None]:
        widgets, answer = self._ui.widgets, self._dialog.answer
        seat, help_level = self._seated()[self._number]
        self._dialog.element.setAttribute("data-colour", seat.colour)
        levels = {n: (players.help_name(n), players.help_picture(n)) for n in range(3)}
        helps = widgets.choices(_("Help"), levels, help_level, self._choose_help, "helps")
        earlier = widgets.pill("arrow-fat-left", _("Go earlier"), partial(answer, "earlier"))
        leave = widgets.pill("x", _("Remove this player"), self._leave)
        hand_over = widgets.pill("users-three", _("Another child"), partial(answer, "hand-over"))
        return [
            self._looks() if self._has_looks else el("h2", _("Each child")),
            players.age_choices(widgets, seat.age, lambda age: self._choose(age=age))
            if seat.is_person
            else self._strengths(),
            el("div.setting", el("span.label", _("Help")), helps) if self._offers_help else None,
            el(
                "div.row",
                earlier if self._number else None,
                hand_over if self._can_hand_over else None,
                leave if self._can_leave else None,
            ),
            widgets.round_button("check", _("Done"), answer, "main"),
        ]

    def _looks(self) -> Element:
        ui, seat = self._ui, self._seat
        # Where a device has several children, a grown-up names them on their own pages.
        name = (
            el("bdi.name", seat.called)
            if seat.child and len(ui.store.roster.children) > 1
            else NameField(ui, seat, lambda name: self._change(name=name)).element
        )
        shown = players.avatar(seat), icon("pencil-simple")
        face = ui.widgets.button("look", self._choose_look, *shown, aria_label=_("Choose a face"))
        return el("div.looks-and-name", face, name)

    def _strengths(self) -> Element:
        seat = self._seat
        levels = {
            level: (players.robot_name(level), [players.face(seat.avatar), robot_stars(level)])
            for level in LEVELS
        }
        return self._ui.widgets.choices(
            _("Level"), levels, seat.player, lambda level: self._choose(player=level), "ages"
        )

    def _change(self, **choices: Any) -> None:
        """Change the seat. What is changed of a child is changed everywhere."""
        seated = self._seated()
        player = seated[self._number]
        if child := player.seat.child:
            self._ui.store.change_child(child, **choices)
        seated[self._number] = player._replace(seat=replace(player.seat, **choices))
        self._reseat(seated)

    def _choose(self, **choices: str) -> None:
        self._change(**choices)
        self._dialog.fill(*self._contents())

    def _choose_help(self, level: int) -> None:
        seated = self._seated()
        seated[self._number] = Player(self._seat, level)
        self._reseat(seated)
        self._dialog.fill(*self._contents())

    async def _leave(self) -> None:
        has_typed_name = self._seat.name and not self._seat.child
        if not has_typed_name or await self._ui.dialogs.gate(_("Remove this player")):
            self._dialog.answer("leave")

    async def _choose_look(self) -> None:
        dialog, widgets = self._ui.dialogs.new("looks", _("Choose a face")), self._ui.widgets

        def choose(**choices: str) -> None:
            self._choose(**choices)
            dialog.fill(*contents())

        def contents() -> list[Element]:
            seat = self._seat
            others = [each.seat for n, each in enumerate(self._seated()) if n != self._number]
            offered = {seat.avatar, *ROBOTS, *self._ui.store.roster.free_faces()}
            faces = {
                face: (_(name), [players.avatar(replace(seat, avatar=face))])
                for face, name in avatars_for(seat.player).items()
                if face in offered and all(other.avatar != face for other in others)
            }
            colours = {
                colour: (_(name), [el("span.swatch", data_colour=colour)])
                for colour, name in COLOURS.items()
                if all(other.colour != colour for other in others)
            }
            return [
                widgets.choices(_("Face"), faces, seat.avatar, lambda face: choose(avatar=face)),
                widgets.choices(_("Colour"), colours, seat.colour, lambda to: choose(colour=to)),
                widgets.round_button("check", _("Done"), dialog.answer, "main"),
            ]

        await dialog.ask(*contents())
