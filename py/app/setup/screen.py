"""Set-up: who plays, and by which rules."""

from dataclasses import fields, replace
from functools import partial

from app.setup.seat_card import SeatCard
from engine.i18n import _
from engine.seats import PERSON, Seat, new_seat
from engine.setup import Setup
from family.children.ui.picker import GUEST, ask_who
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
        self._setup = kit.last_setup()
        self._traits = kit.game.traits
        self._more_is_open = False

    @property
    def _players(self) -> list[Player]:
        seats, option = self._setup.seats, self._traits.help_option
        levels = self._setup.options[option] if option else [0] * len(seats)
        return list(zip(seats, levels, strict=True))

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
                "div.row", earlier if self._kit.saves.earlier.load() else None, self._share_button()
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
                choose_child=partial(self._choose_child, number),
            ).element
            for number in range(len(seated))
        ]
        if len(seated) < allowed[-1]:
            joiner = new_seat(PERSON, self._setup.seats)
            add = self.ui.widgets.button(
                "add-seat",
                lambda: self._seat([*self._players, (joiner, 0)]),
                players.face(joiner.avatar),
                dom.icon("plus"),
                aria_label=_("Add a player"),
            )
            cards.append(add)
        return cards

    async def _choose_child(self, number: int) -> bool:
        """Ask who sits in a seat. True if it is a guest, who then picks an animal."""
        children, seated = self.ui.children, self._players
        roster, seat = children.refresh(), seated[number][0]
        is_host = bool(seat.child) and seat.child == children.playing
        elsewhere = {other.child for other in self._setup.seats} - {seat.child}
        free = [child for child in roster.children if is_host or child.id not in elsewhere]
        if not free:
            return True
        answer = await ask_who(self.ui, free, seat.child, offers_guest=not is_host)
        if child := roster.find(answer):
            if is_host:  # Set-up now shows the other child's own players, level and help.
                children.choose(child.id)
                self._setup = self._kit.last_setup()
                self.redraw()
                return False
            has_typed_name = seat.name and not seat.child
            if has_typed_name and not await self.ui.dialogs.gate(_("Change this name")):
                return False
            seated[number] = child.seat, self._own_help(child.id, seated[number][1])
        elif answer == GUEST and seat.child:
            seated[number] = replace(seat, name="", child=""), 0
        if answer:
            seats, levels = zip(*seated, strict=True)
            self._seat(list(zip(roster.seated(seats, children.playing), levels, strict=True)))
        return answer == GUEST

    def _own_help(self, child: str, otherwise: int) -> int:
        """The help that a child gets in their own games."""
        setup = self.ui.preferences.of(child).setups.get(self._kit.game.id)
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
        seats, levels = zip(*seated, strict=True)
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

    def _store(self, setup: Setup) -> None:
        self._setup = setup
        self.ui.preferences.keep_setup(self._kit.game.id, setup)

    async def _start(self) -> None:
        warning = _("Start a new game? The one in progress will be lost.")
        if not self._kit.saves.under_way() or await self.ui.dialogs.gate(warning):
            await self.navigator.new_game(self._kit.game.id, self._setup)

    async def _bring_back_earlier(self) -> None:
        self._kit.saves.bring_back_earlier()
        await self.navigator.resume(self._kit.game.id)


class LockedSetupScreen(SetupScreen):
    """The same choices, made by a grown-up for every child."""

    is_behind_gate = True

    async def _choose_child(self, number: int) -> bool:
        return not self._setup.seats[number].child

    def _ways_on(self) -> list[Element | None]:
        done = self.ui.widgets.round_button("check", _("Done"), self.go_back, "main.big")
        return [el("div.row", self._share_button()), el("footer", done)]

    def _store(self, setup: Setup) -> None:
        self._setup = setup
        if lock := self.ui.preferences.refresh().lock:
            self.ui.preferences.change(lock=lock.fixing(self._kit.game.id, setup))
