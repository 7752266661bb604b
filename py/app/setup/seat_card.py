"""One player's card in set-up: face, colour, name, person or computer, and help."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from app.setup.name_field import NameField
from engine.computer import LEVELS
from engine.i18n import _
from engine.seats import COLOURS, PERSON, ROBOTS, Seat, avatars_for, new_seat
from ui.page import art, players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui


class SeatCard:
    def __init__(
        self,
        ui: Ui,
        seated: Callable[[], list[tuple[Seat, int]]],
        number: int,
        change: Callable[[list[tuple[Seat, int]], bool], None],
        *,
        can_leave: bool,
        offers_help: bool,
        host: str,
        choose_person: Callable[[], Awaitable[bool]],
    ) -> None:
        """`change` takes all the players with their help, and whether to draw set-up again.

        `choose_person` asks who sits here, and returns True if they stay and may choose a face.
        """
        self._choose_person = choose_person
        self._ui = ui
        self._players = seated
        self._number = number
        self._change = change
        seat, help_level = seated()[number]
        widgets = ui.widgets
        # The child whose game this is stays at the table.
        is_host = bool(seat.child) and seat.child == host
        name = (
            el("bdi.name", seat.called)
            if seat.child and len(ui.store.roster.children) > 1
            else NameField(ui, seat, lambda name: self._dress(name=name)).element
        )
        kinds = widgets.choices(_("Person or computer"), _kinds(), seat.player, self._become)
        earlier = widgets.round_button(
            "arrow-fat-left", _("Go earlier"), self._go_earlier, "earlier"
        )
        leave = widgets.round_button("x", _("Remove this player"), self._leave, "leave")
        look = widgets.button(
            "look", self._choose_look, players.avatar(seat), aria_label=_("Choose a face")
        )
        levels = {n: (players.help_name(n), players.help_picture(n)) for n in range(3)}
        helps = widgets.choices(_("Help"), levels, help_level, lambda n: self._edit(help_level=n))
        self.element = el(
            "div.seat",
            earlier if number else None,
            look,
            leave if can_leave and not is_host else None,
            name,
            None if is_host else kinds,
            helps if offers_help else None,
            data_colour=seat.colour,
            role="group",
            aria_label=_("Player {number}").format(number=number + 1),
        )

    @property
    def _seat(self) -> Seat:
        return self._players()[self._number][0]

    @property
    def _others(self) -> list[Seat]:
        return [seat for n, (seat, _help) in enumerate(self._players()) if n != self._number]

    def _edit(self, help_level: int | None = None, redraw: bool = True, **changes: Any) -> None:
        seated = self._players()
        seat, old_level = seated[self._number]
        level = old_level if help_level is None else help_level
        seated[self._number] = replace(seat, **changes), level
        self._change(seated, redraw)

    def _dress(self, **choices: str) -> None:
        """Change a name, a face or a colour. A child's is changed everywhere."""
        if child := self._seat.child:
            self._ui.store.change_child(child, **choices)
        self._edit(None, False, **choices)

    async def _become(self, player: str) -> None:
        if self._seat.avatar in avatars_for(player):
            self._edit(player=player)
        elif player == PERSON:
            await self._choose_person()
        else:
            name = "" if self._seat.child else self._seat.name
            self._edit(
                player=player, avatar=new_seat(player, self._others).avatar, name=name, child=""
            )

    async def _leave(self) -> None:
        has_typed_name = self._seat.name and not self._seat.child
        if has_typed_name and not await self._ui.dialogs.gate(_("Remove this player")):
            return
        seated = self._players()
        del seated[self._number]
        self._change(seated, True)

    def _go_earlier(self) -> None:
        seated = self._players()
        seated.insert(self._number - 1, seated.pop(self._number))
        self._change(seated, True)

    async def _choose_look(self) -> None:
        if self._seat.is_person and not await self._choose_person():
            return
        dialog = self._ui.dialogs.new("looks", _("Choose a face"))

        def choose(**choices: str) -> None:
            self._dress(**choices)
            dialog.fill(*contents())

        def contents() -> list[Element]:
            seat, others = self._seat, self._others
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
                self._ui.widgets.choices(
                    _("Face"), faces, seat.avatar, lambda face: choose(avatar=face)
                ),
                self._ui.widgets.choices(
                    _("Colour"), colours, seat.colour, lambda to: choose(colour=to)
                ),
                self._ui.widgets.round_button("check", _("Done"), dialog.answer, "main"),
            ]

        await dialog.ask(*contents())
        self._edit()


def _kinds() -> dict[str, tuple[str, list[Element]]]:
    names = (_("Easy computer"), _("Medium computer"), _("Hard computer"))
    computers = {
        level: (
            name,
            [players.face("pip"), el("span.stars", *(icon("star") for _star in range(n + 1)))],
        )
        for n, (level, name) in enumerate(zip(LEVELS, names, strict=True))
    }
    return {PERSON: (_("Person"), [art.image("noto/child")]), **computers}
