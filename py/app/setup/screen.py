"""Set-up: faces, three choices and Play. All else is one tap further."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial

from app.setup.seat_dialog import Player
from app.setup.seats import Seats
from engine.first_game import after_first_game, as_first_game
from engine.i18n import _
from engine.seats import Seat
from engine.setup import Setup
from family.lock.lock import Lock
from ui.dialogs import Dialog
from ui.kit import Kit
from ui.page import art, dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.page.widgets import Choices
from ui.screen import Navigator, Screen


class SetupScreen(Screen):
    name = "setup"

    def __init__(self, navigator: Navigator, kit: Kit, problem: str = "") -> None:
        super().__init__(navigator)
        self._kit = kit
        self._problem = problem
        self._child = navigator.child
        self._setup = self._first_setup()
        self._traits = kit.game.traits
        self._seats = Seats(
            self.ui,
            self._players,
            self._reseat,
            allowed=kit.game.players,
            offers_help=bool(self._traits.help_option),
            host="" if self.is_behind_gate else self._child,
            change_host=self._change_host,
        )

    def _first_setup(self) -> Setup:
        return self._kit.last_setup(self._child)

    async def load(self) -> None:
        await self._kit.prepare_setup()

    def contents(self) -> list[Element | None]:
        widgets = self.ui.widgets
        problem = _("That link did not work. {reason}").format(reason=self._problem)
        how_to_play = widgets.round_button("question-mark", _("How to play"), self._explain)
        more = widgets.round_button("gear-six", _("More options"), self._more_options, "more")
        deck = self._kit.featured_control(self.ui, self._setup.options, self._change)
        return [
            self.header(_(self._kit.game.title), how_to_play),
            el("p.problem", problem, role="alert") if self._problem else None,
            el("h2", _("Who is playing? The youngest goes first.")),
            el("div.company", *self._seats.rows()),
            el("h2.how", _("How will you play?")),
            el("div.ways", self._presets(), self._modes() if self._traits.team_option else None),
            el("footer", deck, self._way_on(), more),
        ]

    def _way_on(self) -> Element:
        return self.ui.widgets.round_button("play", _("Start the game"), self._start, "main.big")

    async def _explain(self) -> None:
        await self.navigator.how_to_play(self._kit.game.id, self._setup)

    async def _start(self) -> None:
        await self.navigator.start(self._kit.game.id, self._setup)

    # Who plays

    def _players(self) -> list[Player]:
        seats, option = self._setup.seats, self._traits.help_option
        return list(map(Player, seats, self._setup.options[option] if option else [0] * len(seats)))

    def _reseat(self, seated: list[Player]) -> None:
        kit, before = self._kit, self._setup
        chosen, levels = zip(*seated, strict=True)
        # An option with a value for each seat starts afresh, as the seats may have changed.
        per_seat = {each.name: () for each in fields(kit.game.options) if each.default == ()}
        options = {**before.options, **per_seat}
        if self._traits.help_option:
            options[self._traits.help_option] = levels
        setup = Setup.checked(kit.game, self._seated(chosen), options)
        joined = [s for s in setup.seats if all(s.child != old.child for old in before.seats)]
        if kit.is_gentle(before) and kit.is_new_to(joined):
            setup = as_first_game(kit.game, setup)
        self._become(setup)

    def _seated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return self.ui.store.seated(seats, self._child)

    async def _change_host(self, child: str) -> None:
        """Let another child take over, with their own players, level and help."""
        self.navigator.choose_child(child)
        await self.navigator.set_up(self._kit.game.id)

    # By which rules

    def _presets(self) -> Element:
        names = {True: _("Little ones"), False: _("Full rules")}
        options: Choices[bool] = {
            gentle: (name, [self._kit.preset_picture(gentle), name])
            for gentle, name in names.items()
        }
        kit, setup = self._kit, self._setup
        presets = {
            True: kit.preset(setup, True),
            False: kit.preset(after_first_game(kit.game, setup), False),
        }
        chosen = next((gentle for gentle in names if presets[gentle] == self._setup), None)
        return self.ui.widgets.choices(
            _("Rules"), options, chosen, lambda gentle: self._become(presets[gentle]), "pictures"
        )

    def _modes(self) -> Element:
        def picture(between: str) -> Element:
            first, *others = map(players.avatar, self._setup.seats[:2])
            return el("span.mode", first, art.image(between), *others)

        def choose(together: bool) -> None:
            if together != self._setup.options[option]:
                setup = after_first_game(self._kit.game, self._setup)
                self._become(setup.with_options(**{option: together}))

        race, team, option = _("Who will win?"), _("Together"), self._traits.team_option
        modes: Choices[bool] = {
            False: (race, [picture("noto/trophy"), race]),
            True: (team, [picture("noto/red-heart"), team]),
        }
        chosen = self._setup.options[option]
        return self.ui.widgets.choices(_("Teams"), modes, chosen, choose, "pictures")

    async def _more_options(self) -> None:
        dialog = self.ui.dialogs.new("more-options", _("More options"))
        match await dialog.ask(*self._further_controls(dialog)):
            case "share":
                await self._share()
            case "earlier":
                self._kit.saves(self._child).bring_back_earlier()
                await self.navigator.resume(self._kit.game.id)

    def _further_controls(self, dialog: Dialog) -> list[Element | None]:
        def change(option: str, value: object) -> None:
            self._change(option, value)
            dialog.fill(*self._further_controls(dialog))

        widgets, options = self.ui.widgets, self._setup.options
        controls = self._kit.option_controls(self.ui, options, change)
        if name := self._traits.round_table_option:
            label = _("Round the table: the tablet lies flat, and each player has an edge")
            controls.insert(
                0, widgets.switch("arrows-clockwise", label, options[name], partial(change, name))
            )
        share = widgets.pill("qr-code", _("Share this set-up"), partial(dialog.answer, "share"))
        dom.set_attributes(share, data_grown_up="")
        label = _("Back to the earlier game")
        earlier = widgets.pill("cards", label, partial(dialog.answer, "earlier"))
        has_earlier = not self.is_behind_gate and self._kit.saves(self._child).one_before()
        return [
            el("h2", _("More options")),
            dialog.close_button(),
            el("div.row", earlier if has_earlier else None, share),
            el("div.sheet", *controls) if controls else None,
        ]

    async def _share(self) -> None:
        from app.setup.share import ShareScreen

        if self.is_behind_gate or await self.ui.dialogs.gate(_("Share this set-up")):
            await self.navigator.open(partial(ShareScreen, kit=self._kit, setup=self._setup))

    def _change(self, option: str, value: object) -> None:
        self._become(self._setup.with_options(**{option: value}))

    def _become(self, setup: Setup) -> None:
        self._setup = self._kit.following(self._setup, setup)
        self._store()
        self.redraw()

    def _store(self) -> None:
        self._kit.keep_setup(self._child, self._setup)


class LockedSetupScreen(SetupScreen):
    """The same choices, made by a grown-up for every child."""

    is_behind_gate = True

    def _first_setup(self) -> Setup:
        game = self._kit.game
        lock = self.ui.store.get(Lock)
        if game.id not in lock.setups.by_game:
            lock = lock.fixing(game.id, after_first_game(game, super()._first_setup()))
        setup = lock.setups.by_game[game.id]
        return replace(setup, seats=self._seated(setup.seats))

    def _seated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return self.ui.store.roster.told_apart(seats)

    def _way_on(self) -> Element:
        return self.ui.widgets.round_button("check", _("Done"), self.go_back, "main.big")

    def _store(self) -> None:
        self.ui.store.set(self.ui.store.get(Lock).fixing(self._kit.game.id, self._setup))
