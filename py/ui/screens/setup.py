"""Set-up: who plays, and by which rules."""

from dataclasses import fields
from functools import partial

from engine.i18n import _
from engine.seats import PERSON, Seat, new_seat
from engine.setup import Setup
from ui.kit import Kit
from ui.page import art, dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.page.widgets import Choices
from ui.screen import Navigator, Screen
from ui.screens.seat_card import SeatCard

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
        earlier = self.ui.widgets.pill(
            "cards", _("Back to the earlier game"), self._bring_back_earlier
        )
        return [
            self.header(_(self._kit.game.title)),
            el("p.problem", problem, role="alert") if self._problem else None,
            el("h2", _("Who is playing? The youngest goes first.")),
            el("div.seats", *self._seat_cards()),
            el("h2", _("How will you play?")),
            el("div.ways", self._presets(), self._modes() if self._traits.team_option else None),
            self._kit.featured_control(self.ui, self._setup.options, self._change),
            self._more_options(),
            el("div.row", earlier) if self._kit.saves.earlier.load() else None,
            el(
                "footer",
                self.ui.widgets.round_button("play", _("Start the game"), self._start, "main.big"),
            ),
        ]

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
