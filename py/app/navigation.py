"""The `Navigator` that screens are given: it starts games, follows links and opens screens.

Screens that a launch may not need are imported when first shown.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any
from urllib.parse import parse_qsl

from pyscript import window

from app.back_stack import BackStack
from app.home import HomeScreen
from app.play.screen import PlayScreen
from engine.i18n import _
from engine.links import one_of, read_link
from engine.match import fresh_seed
from engine.options import BadSetup
from engine.records import Unreadable
from engine.saves import LINK_PACES, Save
from engine.setup import Setup
from storage.browser.local import Storage
from ui.device.files import refusal
from ui.feature import Feature, LinkReader
from ui.kit import Kit
from ui.screen import Navigator, Opener, Screen
from ui.services import Ui

ENDING_SECONDS = 20
"""How long the result of the day's last game stays up."""


class Navigation:
    def __init__(
        self, ui: Ui, storage: Storage, features: Sequence[Feature], bedroom: Opener
    ) -> None:
        self.ui = ui
        self._storage = storage
        self._features = features
        self._kits = {each.game.id: each for each in features if isinstance(each, Kit)}
        self._bedroom = bedroom
        self._stack = BackStack(ui)
        self._grown_ups: Opener | None = None
        self._game: Opener | None = None
        """These two are remembered because bedtime does not interrupt them."""
        ui.day.on_check = self._keep_bedtime

    # Screens

    async def open(self, opener: Opener, back_to: Opener | None = None) -> None:
        above = [*self._stack.openers[:-1], back_to] if back_to else self._stack.openers
        await self._go([*above, opener])

    async def replace(self, opener: Opener) -> None:
        await self._go([*self._stack.openers[:-1], opener])

    async def back(self) -> None:
        above = self._stack.openers[:-1]
        await (self._go(above) if above else self.home())

    async def home(self) -> None:
        self.ui.preferences.refresh()
        if self.ui.day.is_over:
            self.ui.preferences.change(playing="")
            await self._stack.load_and_show(self._bedroom(self), [])
        else:
            self._stack.show(HomeScreen(self, self._kits, self._features), [])

    async def grown_ups(self) -> None:
        from app.grown_ups.screen import GrownUpsScreen

        assert self._stack.screen
        if await self._stack.screen.ui.dialogs.gate(
            _("Settings, backups, own pictures and printing.")
        ):
            self._grown_ups = partial(
                GrownUpsScreen, kits=self._kits, features=self._features, storage=self._storage
            )
            await self.open(self._grown_ups)

    async def how_to_play(self, game: str, setup: Setup) -> None:
        from app.play.how_to_play import how_to_play

        await self.open(partial(how_to_play, kit=self._kits[game], setup=setup))

    async def open_toy(self, name: str, **details: object) -> None:
        toys = {toy.name: toy for feature in self._features for toy in feature.toys()}
        await self.open(partial(toys[name].opener, **details))

    async def set_up(self, game: str) -> None:
        await self._open_setup(game)

    async def play_deck(self, deck: str) -> None:
        kit = next(kit for kit in self._kits.values() if "deck" in kit.last_setup().options)
        self.ui.preferences.keep_setup(kit.game.id, kit.last_setup().with_options(deck=deck))
        await self._open_setup(kit.game.id)

    async def take_photo(self, file: Any) -> None:
        """One that was dropped on the page, or pasted."""
        screen, purpose = self._stack.screen, _("Settings, backups, own pictures and printing.")
        if not screen or self.ui.stage.dialogs():
            return
        if screen.is_behind_gate or await screen.ui.dialogs.gate(purpose):
            try:
                for feature in self._features:
                    if opener := await feature.photo_screen(file):
                        await self.open(opener)
            except Unreadable as error:
                self.ui.notices.tell(refusal(file, error))

    def show_error(self, error: Exception) -> None:
        from app.error import ErrorScreen

        opener = partial(ErrorScreen, error=error)
        self._stack.show(opener(self), [opener])

    async def _open_setup(self, game: str, problem: str = "") -> None:
        from app.setup.screen import SetupScreen

        if not self.ui.preferences.refresh().lock:
            await self._go([partial(SetupScreen, kit=self._kits[game], problem=problem)])
            return
        await self.home()
        if problem:
            self.ui.notices.tell(_("That link did not work. {reason}").format(reason=problem))

    async def _go(self, openers: list[Opener]) -> None:
        if self.ui.day.is_over and self._grown_ups not in openers and self._game not in openers:
            await self.home()
            return
        screen = openers[-1](self)
        if self.ui.preferences.current.shows(screen.name):
            await self._stack.load_and_show(screen, openers)
        else:
            screen.ui.scope.close()

    async def _keep_bedtime(self) -> None:
        """Go to bed when it is time, and get up in the morning."""
        stage, stack = self.ui.stage, self._stack
        if stack.screen is None or self.ui.day.is_over == stage.is_showing("bedtime"):
            return
        is_ending = stage.is_showing("result") and monotonic() - stack.shown_at < ENDING_SECONDS
        is_playing = self._game in stack.openers and not stage.is_showing("result")
        if not (is_playing or is_ending or self._grown_ups in stack.openers):
            await self.home()

    # Games

    async def play(self, game: str) -> None:
        kit = self._kits[game]
        if save := kit.saves.unfinished():
            await self._open_game(save)
        else:
            await self.new_game(game, kit.last_setup())

    async def resume(self, game: str) -> None:
        save = self._kits[game].saves.latest.load() if game in self._kits else None
        await (self._open_game(save) if save else self.home())

    async def new_game(self, game: str, setup: Setup) -> None:
        kit = self._kits[game]
        save = await kit.deal(setup, fresh_seed())
        introduction = kit.introduction(save)
        await (self._go([introduction]) if introduction else self.begin(save))

    async def play_again(self, save: Save) -> None:
        kit = self._kits[save.match.game.id]
        if save.from_link:
            await self._begin_linked(kit, save.setup, None, save.pace)
        else:  # The save's own options may have changed, if someone played on after the end.
            await self.new_game(kit.game.id, kit.last_setup())

    async def begin(self, save: Save) -> None:
        if self.ui.day.is_over:
            await self.home()
            return
        saves = self._kits[save.match.game.id].saves
        if saves.latest.changed_elsewhere() and (from_other_tab := saves.unfinished()):
            await self._open_game(from_other_tab)
            return
        saves.latest.save(save.record())
        await self._open_game(save, deal=not save.match.moves)

    async def _open_game(self, save: Save, *, deal: bool = False) -> None:
        kit = self._kits[save.match.game.id]

        def reopen(_navigator: Navigator) -> Screen:
            return self._game_screen(kit, kit.saves.latest.load() or save)

        # Only the game that was under way at bedtime may be finished.
        if self.ui.day.is_over and self.ui.preferences.current.playing != kit.game.id:
            await self.home()
            return
        self._game = reopen
        await self._stack.load_and_show(self._game_screen(kit, save, deal=deal), [reopen])

    def _game_screen(self, kit: Kit, save: Save, *, deal: bool = False) -> Screen:
        if save.match.to_move is not None:
            return PlayScreen(self, kit, save, deal=deal)
        return kit.result_screen(self, save)

    # Links

    async def follow_link(self) -> bool:
        """Do what the address asks for. False if it asks for nothing."""
        link = dict(parse_qsl(window.location.hash.removeprefix("#"), keep_blank_values=True))
        readers = {key: read for each in self._features for key, read in each.links().items()}
        key = next((key for key in ("print", "game", *readers) if key in link), None)
        if key is None:
            return False
        self._stack.back_button.drop_link()
        self.ui.preferences.refresh()
        if self.ui.day.is_over:
            return False
        if self._stack.screen and not await self._stack.screen.may_leave():
            return True
        if key in readers:
            await self._open_linked_screen(readers[key], link)
            return self._stack.screen is not None  # A toy that is hidden does not open.
        game = next(iter(self._kits))
        try:
            game = one_of(key, link[key], self._kits)
            kit = self._kits[game]
            if key == "print" and (print_screen := kit.print_screen()):
                await self._go([print_screen])
                return True
            pace = one_of("pace", link["pace"], LINK_PACES) if "pace" in link else ""
            setup, seed = read_link(kit.game, link)
            kit.saves.make_room_for_link()
            await self._begin_linked(kit, setup, seed, pace)
        except BadSetup as error:
            await self._open_setup(game, str(error))
        return True

    async def _open_linked_screen(self, read: LinkReader, link: Mapping[str, str]) -> None:
        try:
            opener = read(link)
        except BadSetup as error:
            await self.home()
            self.ui.notices.tell(_("That link did not work. {reason}").format(reason=error))
        else:
            await self._go([opener])

    async def _begin_linked(self, kit: Kit, setup: Setup, seed: int | None, pace: str) -> None:
        deal = kit.deal(setup, fresh_seed()) if seed is None else kit.deal_as_released(setup, seed)
        await self.begin(replace(await deal, from_link=True, pace=pace))
