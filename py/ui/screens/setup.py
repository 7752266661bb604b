"""Set-up: who plays, and by which rules."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from engine.i18n import _
from engine.seats import PERSON, Seat, new_seat
from engine.setup import Setup
from ui.app import App
from ui.device import preferences
from ui.kit import Kit
from ui.page import art, dialogs, dom, stage, widgets
from ui.page.dom import Element, el
from ui.screens.seat_card import SeatCard

Player = tuple[Seat, int]
"""A seat and its level of help."""

_ANY_PRESET = ("help", "together", "deck")


class SetupScreen(stage.Screen):
    name = "setup"

    def __init__(self, app: App, kit: Kit, problem: str = "") -> None:
        self._app = app
        self._kit = kit
        self._problem = problem
        self._setup = app.last_setup(kit.game.id)
        self._more_is_open = False

    @property
    def _players(self) -> list[Player]:
        return list(zip(self._setup.seats, self._setup.options["help"], strict=True))

    def contents(self) -> list[Element | None]:
        problem = _("That link did not work. {reason}").format(reason=self._problem)
        return [
            widgets.header(_(self._kit.game.title), self._app.home),
            el("p.problem", problem, role="alert") if self._problem else None,
            el("h2", _("Who is playing? The youngest goes first.")),
            el("div.seats", *self._seat_cards()),
            el("h2", _("How will you play?")),
            el("div.ways", self._presets(), self._modes()),
            self._kit.featured_control(self._setup.options, self._change),
            self._more_options(),
            el(
                "footer", widgets.round_button("play", _("Start the game"), self._start, "main.big")
            ),
        ]

    def _seat_cards(self) -> list[Element]:
        players, allowed = self._players, self._kit.game.players
        cards = [
            SeatCard(
                lambda: self._players, number, self._seat, can_leave=len(players) > allowed[0]
            ).element
            for number in range(len(players))
        ]
        if len(players) < allowed[-1]:
            joiner = new_seat(PERSON, self._setup.seats)
            add = dom.button(
                "add-seat",
                lambda: self._seat([*self._players, (joiner, 0)]),
                widgets.face(joiner.avatar),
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
        options = {
            gentle: (name, [self._kit.preset_picture(gentle), name])
            for gentle, name in names.items()
        }
        chosen = next((gentle for gentle in names if self._preset(gentle) == self._setup), None)
        return widgets.choices(_("Rules"), options, chosen, choose, "pictures")

    def _preset(self, little_ones: bool) -> Setup:
        kept = {name: value for name, value in self._setup.options.items() if name in _ANY_PRESET}
        preset: Mapping[str, object] = self._kit.little_ones if little_ones else {}
        return Setup.checked(self._kit.game, self._setup.seats, {**kept, **preset})

    def _modes(self) -> Element:
        def picture(between: str) -> Element:
            first, *others = map(widgets.avatar, self._setup.seats[:2])
            return el("span.mode", first, art.image(between), *others)

        race, team = _("Who will win?"), _("Together")
        options = {
            False: (race, [picture("noto/trophy"), race]),
            True: (team, [picture("noto/red-heart"), team]),
        }
        together = self._setup.options["together"]
        change = partial(self._change, "together")
        return widgets.choices(_("Teams"), options, together, change, "pictures")

    def _more_options(self) -> Element:
        controls = self._kit.option_controls(self._setup.options, self._change)
        summary = el("summary", dom.icon("gear-six"), _("More options"))
        details = el("details.sheet", summary, *controls, open="" if self._more_is_open else None)
        return dom.on(
            details, "toggle", lambda _event: setattr(self, "_more_is_open", details.open)
        )

    def _change(self, option: str, value: object) -> None:
        self._store(replace(self._setup, options={**self._setup.options, option: value}))
        self.redraw()

    def _seat(self, players: list[Player], redraw: bool = True) -> None:
        seats, levels = zip(*players, strict=True)
        self._store(Setup(seats, {**self._setup.options, "help": levels}))
        if redraw:
            self.redraw()

    def _store(self, setup: Setup) -> None:
        self._setup = setup
        preferences.change(setups={**preferences.refresh().setups, self._kit.game.id: setup})

    async def _start(self) -> None:
        game = self._kit.game.id
        save = self._app.unfinished(game)
        warning = _("Start a new game? The one in progress will be lost.")
        if not (save and save.match.moves) or await dialogs.gate(warning):
            await self._app.new_game(game, self._setup)
