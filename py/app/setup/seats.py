"""The row of faces in set-up: those who play, and the buttons with which more join."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from app.setup.seat_dialog import Player, SeatDialog, robot_stars
from engine.i18n import _
from engine.seats import AGES, GROWN_UP, Seat, new_seat, place_by_age
from family.children.ui.picker import GUEST, ask_who
from storage.children import Child
from ui.page import art, players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui

FACES_ON_OFFER = 3


class Seats:
    """Shows who plays, and lets people and robots join, change and leave."""

    def __init__(
        self,
        ui: Ui,
        seated: Callable[[], list[Player]],
        reseat: Callable[[list[Player]], None],
        *,
        allowed: range,
        offers_help: bool,
        host: str,
        change_host: Callable[[str], object],
    ) -> None:
        """With no `host` the seats are for a lock, and the children sit down when they play."""
        self._ui = ui
        self._seated = seated
        self._reseat = reseat
        self._allowed = allowed
        self._offers_help = offers_help
        self._host = host
        self._change_host = change_host

    @property
    def _seats(self) -> list[Seat]:
        return [player.seat for player in self._seated()]

    def rows(self) -> list[Element | None]:
        faces = [self._face(number, player) for number, player in enumerate(self._seated())]
        joiners = self._joiners() if len(faces) < self._allowed[-1] else []
        return [el("div.seats", *faces), el("div.joiners", *joiners) if joiners else None]

    def _face(self, number: int, player: Player) -> Element:
        seat, bulbs = player.seat, players.help_picture(player.help) if player.help else []
        is_anyones = self._is_anyones(number)
        name = _("Each child") if is_anyones else seat.called
        is_guest = self._host and seat.is_person and not seat.child and seat.age != GROWN_UP
        guest = _("Guest") if is_guest else ""
        kind = _(AGES[seat.age]) if seat.is_person else players.robot_name(seat.player)
        helped = players.help_name(player.help) if bulbs else ""
        return self._ui.widgets.button(
            "seat",
            partial(self._change, number),
            el("span.avatar", art.image("noto/child")) if is_anyones else players.avatar(seat),
            el("bdi.name", name),
            " ",  # This keeps the words apart for someone who says them to work the button.
            el("small.guest", guest) if guest else None,
            el(
                "span.badges",
                players.age_picture(seat.age) if seat.is_person else robot_stars(seat.player),
                *bulbs,
            ),
            data_colour=seat.colour,
            aria_label=", ".join(filter(None, [name, guest, kind, helped])),
            aria_haspopup="dialog",
        )

    def _is_anyones(self, number: int) -> bool:
        """Whether this is the seat that a child takes in a locked game."""
        free = (n for n, seat in enumerate(self._seats) if seat.is_person and not seat.name)
        return not self._host and number == next(free, None)

    def _joiners(self) -> list[Element]:
        def joiner(label: str, name: str, join: Callable[[], object], *faces: Element) -> Element:
            shown = el("span.faces", *faces), icon("plus"), el("small", name)
            return self._ui.widgets.button("joiner", join, *shown, aria_label=label)

        seats, roster = self._seats, self._ui.store.roster
        waiting = [players.avatar(child.seat) for child in self._free(seats)[:FACES_ON_OFFER]]
        grown_up, robot = replace(roster.guest(seats), age=GROWN_UP), new_seat("easy", seats)
        return [
            joiner(
                _("Add a child"),
                _("Child"),
                self._add_child,
                *(waiting or [art.image("noto/child")]),
            ),
            joiner(
                _("Add a grown-up"),
                _("Grown-up"),
                partial(self._join, grown_up),
                art.image("noto/man-beard"),
                art.image("noto/woman"),
            ),
            joiner(
                _("Add a robot"), _("Robot"), partial(self._join, robot), players.face(robot.avatar)
            ),
        ]

    def _free(self, seats: Sequence[Seat]) -> list[Child]:
        taken = {seat.child for seat in seats}
        children = self._ui.store.roster.children if self._host else ()
        return [child for child in children if child.id not in taken]

    async def _add_child(self) -> None:
        seats, roster = self._seats, self._ui.store.roster
        free = self._free(seats)
        if answer := await ask_who(self._ui, free, beside=seats) if free else GUEST:
            child = roster.find(answer)
            self._join(child.seat if child else roster.guest(seats))

    def _join(self, seat: Seat) -> None:
        seated = self._seated()
        if len(seated) < self._allowed[-1]:
            older = (n for n, p in enumerate(seated) if place_by_age(p.seat) > place_by_age(seat))
            seated.insert(next(older, len(seated)), Player(seat))
            self._ui.sound.play("land")
            self._reseat(seated)

    async def _change(self, number: int) -> None:
        before = self._seats[number]
        is_host = bool(self._host) and before.child == self._host
        stays = is_host or self._is_anyones(number) or len(self._seats) == self._allowed[0]
        answer = await SeatDialog(
            self._ui,
            self._seated,
            self._reseat,
            number,
            offers_help=self._offers_help,
            has_looks=not self._is_anyones(number),
            can_leave=not stays,
            can_hand_over=is_host and len(self._ui.store.roster.children) > 1,
        ).ask()
        seated = self._seated()
        if answer == "hand-over":
            child = await ask_who(self._ui, self._ui.store.roster.children, self._host)
            if child not in ("", self._host):
                self._ui.scope.call(self._change_host, child)
        elif answer == "leave":
            self._reseat(seated[:number] + seated[number + 1 :])
        elif answer == "earlier":
            seated.insert(number - 1, seated.pop(number))
            self._reseat(seated)
        elif seated[number].seat.age != before.age:
            self._reseat(sorted(seated, key=lambda player: place_by_age(player.seat)))
