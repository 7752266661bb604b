"""Starts the page and leads from screen to screen.

Screens are imported when first shown, to keep the launch short.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from js import boot, document, history, location, window

from engine.links import one_of, read_link
from engine.match import fresh_seed
from engine.options import BadSetup
from engine.records import Record, get
from engine.saves import LINK_PACES, Save, read_save
from engine.seats import PERSON, seats_for
from engine.setup import Setup
from ui.audio import sound, speech
from ui.device import languages, offline, preferences
from ui.device.storage import game_slot
from ui.input import keys, touch
from ui.kit import Kit
from ui.page import art, dom, motion, stage, tasks
from ui.play import offers


class App:
    def __init__(self, kits: Mapping[str, Kit]) -> None:
        self.kits = kits
        self.games = {name: kit.game for name, kit in kits.items()}
        self.saves = {
            name: game_slot(game, partial(self._read_save, name))
            for name, game in self.games.items()
        }

    async def start(self) -> None:
        tasks.on_error(self._show_error)
        await art.load()
        await languages.use(boot.language)  # first, so that trouble with storage is translated
        preferences.load(self.games)
        await self.apply_settings()
        touch.start()
        keys.start()
        self._listen()
        early_tap = document.querySelector("[data-home].pressed")
        try:
            await self._open_first_screen(early_tap)
        except Exception as error:  # unlike a failed start, this leaves a way to the home screen
            self._show_error(error)
        boot.ready()
        offline.start(lambda: self._tell_screen("offline"))

    async def apply_settings(self) -> None:
        await languages.apply()
        dom.set_attributes(document.documentElement, data_theme=preferences.current().theme)
        motion.set_pace(preferences.current().pace)
        keys.restart_scan()

    def home(self) -> None:
        from ui.screens.home import Home

        preferences.change(playing="")
        stage.show(Home(self))
        offline.apply_update()

    async def set_up(self, game: str, problem: str = "") -> None:
        from ui.screens.setup import SetupScreen

        await self.kits[game].prepare(None)
        stage.show(SetupScreen(self, self.kits[game], problem))

    def rules(self, game: str, back: Callable[[], object]) -> None:
        from ui.screens.rules import RulesScreen

        stage.show(RulesScreen(self.kits[game], back))

    async def grown_ups(self, back: Callable[[], object]) -> None:
        from ui.screens import grown_ups

        await grown_ups.enter(self, back)

    def last_setup(self, game: str) -> Setup:
        """At first, the gentle preset for the other game's players, or a child and a computer."""
        setups, kit = preferences.refresh().setups, self.kits[game]
        known = (each.seats for each in setups.values() if len(each.seats) in kit.game.players)
        seats = next(known, seats_for([PERSON, "easy"]))
        return setups.get(game) or Setup.checked(kit.game, seats, kit.little_ones)

    def unfinished(self, game: str) -> Save | None:
        save = self.saves[game].load()
        return save if save and save.match.to_move is not None else None

    async def play(self, game: str) -> None:
        """Go on with the game in progress, or start one with the last set-up."""
        if save := self.unfinished(game):
            await self.open(save)
        else:
            await self.new_game(game, self.last_setup(game))

    async def new_game(self, game: str, setup: Setup, seed: int | None = None, **link: Any) -> None:
        kit, seed = self.kits[game], fresh_seed() if seed is None else seed
        save = await kit.deal(setup, seed) if kit.deal else Save.dealt(kit.game, setup, seed)
        await self.begin(replace(save, **link))

    async def again(self, save: Save) -> None:
        game = save.match.game.id
        # Not the save's own options where there are others, as an encore changes them.
        setup = save.setup if save.from_link else self.last_setup(game)
        await self.new_game(game, setup, from_link=save.from_link, pace=save.pace)

    async def begin(self, save: Save) -> None:
        game = save.match.game.id
        if self.saves[game].changed_elsewhere() and (other_tabs := self.unfinished(game)):
            await self.open(other_tabs)
            return
        self.saves[game].save(save.record())
        await self.open(save, deal=not save.match.moves)

    async def resume(self, game: str) -> None:
        if save := self.saves[game].load():
            await self.open(save)
        else:
            self.home()

    async def open(self, save: Save, *, deal: bool = False) -> None:
        kit = self.kits[save.match.game.id]
        await kit.prepare(save)
        preferences.change(playing=kit.game.id)
        motion.set_pace(save.pace or preferences.current().pace)
        dom.set_attributes(document.body, data_moves=len(save.match.moves))
        if save.match.to_move is None:
            from ui.screens.result import ResultScreen

            kit.remember(save)
            if not save.from_link:
                preferences.mark_taught(kit.game.id)
            stage.show(ResultScreen(self, kit, save))
        else:
            from ui.screens.play import PlayScreen

            stage.show(PlayScreen(self, kit, save, deal=deal))

    async def _open_first_screen(self, early_tap: dom.Element) -> None:
        if await self._follow_link():
            return
        if early_tap:
            action, game = early_tap.getAttribute("data-home").split()
            await (self.play if action == "play" else self.set_up)(game)
        elif playing := preferences.current().playing:
            await self.resume(playing)
        else:
            self.home()

    async def _follow_link(self) -> bool:
        link = dict(parse_qsl(location.hash.removeprefix("#"), keep_blank_values=True))
        name = "print" if "print" in link else "game"
        if name not in link:
            return False
        # Used once: a reload resumes the game instead of dealing it again.
        history.replaceState(None, "", location.pathname + location.search)
        game = next(iter(self.games))
        try:
            game = one_of(name, link[name], self.games)
            if name == "print" and (print_cards := self.kits[game].print_cards):
                await print_cards(self)
                return True
            pace = one_of("pace", link["pace"], LINK_PACES) if "pace" in link else ""
            setup, seed = read_link(self.games[game], link)
            self.saves[game].load()  # a link replaces a game, but not one that must be set aside
            await self.new_game(game, setup, seed, from_link=True, pace=pace)
        except BadSetup as error:
            await self.set_up(game, str(error))
        return True

    def _listen(self) -> None:
        def tapped(_event: object) -> None:
            offers.note_tap()
            sound.unlock()
            speech.unlock()

        def visibility_changed(_event: object) -> None:
            if document.hidden:
                speech.fall_silent()
            self._tell_screen("visibility")

        dom.listen(document, "click", tapped, capture=True)
        dom.listen(document, "visibilitychange", visibility_changed)
        dom.listen(window, "hashchange", lambda _event: self._follow_link())
        dom.listen(window, "storage", lambda _event: self._tell_screen("storage"))
        stage.on_resize(lambda: self._tell_screen("size"))

    def _tell_screen(self, change: stage.Change) -> None:
        if screen := stage.current():
            screen.changed(change)

    def _read_save(self, game: str, record: Record) -> Save:
        get(record, "game", str, (game,))
        return read_save(record, self.games)

    def _show_error(self, error: Exception) -> None:
        from ui.screens.error import ErrorScreen

        stage.show(ErrorScreen(self, error))
