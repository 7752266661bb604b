"""Set-up: who plays, and by which rules."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial

from app.setup.seat_card import SeatCard
from engine.i18n import _
from engine.seats import Seat
from engine.setup import Setup
from family.children.ui.picker import GUEST, ask_who
from family.lock.lock import Lock
from storage.setups import Setups
from ui.kit import Kit
from ui.page import art, dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.page.widgets import Choices
from ui.screen import Navigator, Screen

Player = tuple[Seat, int]
"""A seat and its level of help."""


class SetupScreen(Screen):
    name = "setup"

    def __init__(self, navigator: Navigator, kit: Kit, problem: str = "") -> None:
        super().__init__(navigator)
        self._kit = kit
        self._problem = problem
        self._child = navigator.child
        self._setup = self._first_setup()
        self._traits = kit.game.traits
        self._more_is_open = False

    @property
    def _players(self) -> list[Player]:
        seats, option = self._setup.seats, self._traits.help_option
        levels = self._setup.options[option] if option else [0] * len(seats)
        return list(zip(seats, levels, strict=True))

    def _first_setup(self) -> Setup:
        return self._kit.last_setup(self._child)

    async def load(self) -> None:
        await self._kit.prepare_setup()

    def contents(self) -> list[Element | None]:
        problem = _("That link did not work. {reason}").format(reason=self._problem)
        how_to_play = self.ui.widgets.round_button("question-mark", _("How to play"), self._explain)
        return [
            self.header(_(self._kit.game.title), how_to_play),
            el("p.problem", problem, role="alert") if self._problem else None,
            el("h2", _("Who is playing? The youngest goes first.")),
            el("div.seats", *self._seat_cards()),
            el("h2", _("How will you play?")),
            el("div.ways", self._presets(), self._modes() if self._traits.team_option else None),
            self._kit.featured_control(self.ui, self._setup.options, self._change),
            self._more_options(),
            *self._ways_on(),
        ]

    def _ways_on(self) -> list[Element | None]:
        widgets = self.ui.widgets
        earlier = widgets.pill("cards", _("Back to the earlier game"), self._bring_back_earlier)
        return [
            el(
                "div.row",
                earlier if self._kit.saves(self._child).earlier.load() else None,
                self._share_button(),
            ),
            el(
                "footer", widgets.round_button("play", _("Start the game"), self._start, "main.big")
            ),
        ]

    def _share_button(self) -> Element:
        button = self.ui.widgets.pill("qr-code", _("Share this set-up"), self._share)
        dom.set_attributes(button, data_grown_up="")
        return button

    async def _share(self) -> None:
        from app.setup.share import ShareScreen

        if self.is_behind_gate or await self.ui.dialogs.gate(_("Share this set-up")):
            await self.navigator.open(partial(ShareScreen, kit=self._kit, setup=self._setup))

    async def _explain(self) -> None:
        await self.navigator.how_to_play(self._kit.game.id, self._setup)

    def _seat_cards(self) -> list[Element]:
        seated, allowed = self._players, self._kit.game.players
        cards = [
            SeatCard(
                self.ui,
                lambda: self._players,
                number,
                self._seat,
                can_leave=len(seated) > allowed[0],
                offers_help=bool(self._traits.help_option),
                host=self._child,
                choose_person=partial(self._choose_person, number),
            ).element
            for number in range(len(seated))
        ]
        if len(seated) < allowed[-1]:
            joiner = self.ui.store.roster.guest(self._setup.seats)
            add = self.ui.widgets.button(
                "add-seat",
                partial(self._choose_person, len(seated)),
                players.face(joiner.avatar),
                dom.icon("plus"),
                aria_label=_("Add a player"),
            )
            cards.append(add)
        return cards

    async def _choose_person(self, number: int) -> bool:
        """Ask who sits in a seat, which may be a new one or a robot's.

        Returns True if whoever sat there stays and may choose a face.
        """
        seated = self._players
        seat, level = seated[number] if number < len(seated) else (None, 0)
        others = [other for n, other in enumerate(self._setup.seats) if n != number]
        if seat and seat.child and seat.child == self._child:
            return await self._choose_host()
        answer = await self._ask_who_joins(others, seat.child if seat else "")
        is_guest = seat is not None and seat.is_person and not seat.child
        if not answer or (answer == GUEST and is_guest):
            return bool(answer)
        child = self.ui.store.roster.find(answer)
        loses_name = child and seat and seat.name and not seat.child
        if loses_name and not await self.ui.dialogs.gate(_("Change this name")):
            return False
        guest = self.ui.store.roster.guest(others)
        if seat and not seat.child:
            guest = replace(guest, colour=seat.colour, name=seat.name)
        joiner = (child.seat, self._own_help(child.id, level)) if child else (guest, level)
        self._seat([*seated[:number], joiner, *seated[number + 1 :]])
        return False

    async def _ask_who_joins(self, others: Sequence[Seat], sitting: str) -> str:
        taken = {other.child for other in others}
        free = [child for child in self.ui.store.roster.children if child.id not in taken]
        return await ask_who(self.ui, free, sitting, beside=others) if free else GUEST

    async def _choose_host(self) -> bool:
        """Let another child take over, with their own players, level and help."""
        if len(children := self.ui.store.roster.children) < 2:
            return True
        if (child := await ask_who(self.ui, children, self._child)) not in ("", self._child):
            self.navigator.choose_child(child)
            await self.navigator.set_up(self._kit.game.id)
        return False

    def _own_help(self, child: str, otherwise: int) -> int:
        """Return the help that a child gets in their own games."""
        setup = self.ui.store.get(Setups, child).by_game.get(self._kit.game.id)
        if not (setup and self._traits.help_option):
            return otherwise
        levels = zip(setup.seats, setup.options[self._traits.help_option], strict=True)
        return next((level for seat, level in levels if seat.child == child), otherwise)

    def _presets(self) -> Element:
        def choose(little_ones: bool) -> None:
            self._store(self._preset(little_ones))
            self.redraw()

        names = {True: _("Little ones"), False: _("Full rules")}
        options: Choices[bool] = {
            gentle: (name, [self._kit.preset_picture(gentle), name])
            for gentle, name in names.items()
        }
        chosen = next((gentle for gentle in names if self._preset(gentle) == self._setup), None)
        return self.ui.widgets.choices(_("Rules"), options, chosen, choose, "pictures")

    def _preset(self, little_ones: bool) -> Setup:
        return self._kit.preset(self._setup, little_ones)

    def _modes(self) -> Element:
        def picture(between: str) -> Element:
            first, *others = map(players.avatar, self._setup.seats[:2])
            return el("span.mode", first, art.image(between), *others)

        race, team = _("Who will win?"), _("Together")
        options: Choices[bool] = {
            False: (race, [picture("noto/trophy"), race]),
            True: (team, [picture("noto/red-heart"), team]),
        }
        together = self._setup.options[self._traits.team_option]
        change = partial(self._change, self._traits.team_option)
        return self.ui.widgets.choices(_("Teams"), options, together, change, "pictures")

    def _more_options(self) -> Element | None:
        controls = self._kit.option_controls(self.ui, self._setup.options, self._change)
        if not controls:
            return None
        summary = el("summary", dom.icon("gear-six"), _("More options"))
        details = el("details.sheet", summary, *controls, open="" if self._more_is_open else None)
        return self.ui.scope.on(
            details, "toggle", lambda _event: setattr(self, "_more_is_open", details.open)
        )

    def _change(self, option: str, value: object) -> None:
        self._store(self._setup.with_options(**{option: value}))
        self.redraw()

    def _seat(self, seated: list[Player], redraw: bool = True) -> None:
        chosen, levels = zip(*seated, strict=True)
        seats = self._seated(chosen)
        # An option with a value for each seat starts afresh, as the seats may have changed.
        per_seat = {each.name: () for each in fields(self._kit.game.options) if each.default == ()}
        options = {**self._setup.options, **per_seat}
        if self._traits.help_option:
            options[self._traits.help_option] = levels
        setup = Setup.checked(self._kit.game, seats, options)
        # The gentle preset may depend on who is a person, so it follows a change of players.
        is_same_cast = [seat.player for seat in seats] == [s.player for s in self._setup.seats]
        if not is_same_cast and self._preset(little_ones=True) == self._setup:
            setup = self._kit.preset(setup, little_ones=True)
        self._store(setup)
        if redraw:
            self.redraw()

    def _seated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return self.ui.store.seated(seats, self._child)

    def _store(self, setup: Setup) -> None:
        self._setup = setup
        self._kit.keep_setup(self._child, setup)

    async def _start(self) -> None:
        await self.navigator.start(self._kit.game.id, self._setup)

    async def _bring_back_earlier(self) -> None:
        self._kit.saves(self._child).bring_back_earlier()
        await self.navigator.resume(self._kit.game.id)


class LockedSetupScreen(SetupScreen):
    """The same choices, made by a grown-up for every child."""

    is_behind_gate = True

    def _first_setup(self) -> Setup:
        game = self._kit.game.id
        lock = self.ui.store.get(Lock)
        if game not in lock.setups.by_game:
            lock = lock.fixing(game, super()._first_setup())
        setup = lock.setups.by_game[game]
        return replace(setup, seats=self._seated(setup.seats))

    def _seated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return self.ui.store.roster.told_apart(seats)

    async def _ask_who_joins(self, others: Sequence[Seat], sitting: str) -> str:
        return GUEST  # The children sit down when they play.

    def _ways_on(self) -> list[Element | None]:
        done = self.ui.widgets.round_button("check", _("Done"), self.go_back, "main.big")
        return [el("div.row", self._share_button()), el("footer", done)]

    def _store(self, setup: Setup) -> None:
        self._setup = setup
        self.ui.store.set(self.ui.store.get(Lock).fixing(self._kit.game.id, setup))
