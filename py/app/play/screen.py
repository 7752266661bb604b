"""The screen that a table lies on. It saves each move, and stops and starts the play."""

import asyncio

from pyscript import document, window

from app.play.pause_menu import PauseMenu
from engine.first_game import after_first_game
from engine.i18n import _
from engine.saves import Save
from family.bedtime.ui.day import Day
from family.practice import log
from family.practice.notes import Session
from ui.kit import Kit
from ui.page import dom
from ui.page.dom import el
from ui.page.stage import Change
from ui.page.tasks import Task
from ui.play.presenter import Presenter, seating_for
from ui.screen import Navigator, Screen


class PlayScreen(Screen):
    name = "table"

    def __init__(self, navigator: Navigator, kit: Kit, save: Save, *, deal: bool) -> None:
        super().__init__(navigator)
        self._kit = kit
        self._save = save
        self._game = kit.game.id
        self._child = navigator.child
        self._saves = kit.saves(navigator.child)
        self._slot = self._saves.latest
        self._deal = deal
        self._playing: Task | None = None
        self._is_paused = False
        """This outlasts the pause menu, until what was chosen in it is done."""
        self._is_outdated = False
        self._may_be_kept = True
        """False once another tab has changed something that the table may not show."""

    async def load(self) -> None:
        await self._kit.prepare_table(self._save)

    def mount(self) -> None:
        ui, save = self.ui, self._save
        ui.motion.set_pace(save.pace or ui.preferences.current.pace)
        ui.stage.count_moves(len(save.match.moves))
        self.root = el(f"section.screen.table.{self._game}", tabindex=-1)
        self._table = self._kit.table(ui, seating_for(save), self.root)
        self._presenter = Presenter(self._table, save, self._is_ours, self._moved, self._note_rest)
        self._pause_button = ui.widgets.round_button("pause", _("Pause"), self._pause)
        bar = el("header.bar", self._pause_button, self._table.status, self.mute_button())
        self._table.place_bar(bar)
        self.root.prepend(el("h1.unseen", _(self._kit.game.title)))
        ui.stage.element.append(self.root)

    def shown(self) -> None:
        self._table.resized()
        if not self._save.people:  # No offer will ever come, so a switch rests on Pause.
            dom.focus(self._pause_button)
        self._play_on()
        if name := self.ui.stage.early_tap:
            self.ui.scope.spawn(self._pass_on_tap(name), at_once=True)  # before any later tap

    def unmount(self) -> None:
        self._stop()
        window.standIn.keep()
        super().unmount()

    def changed(self, change: Change) -> None:
        self._may_be_kept &= change != "storage"
        is_reseated = (
            change == "size" and seating_for(self._save).is_round != self._table.seating.is_round
        )
        if is_reseated and not self.ui.stage.dialogs():
            self._rest()
            self.ui.scope.spawn(self.navigator.resume(self._game))
        elif change == "size":
            self._table.resized()
        elif not self.ui.store.find(self._child):
            self._rest()  # The router is about to leave this screen.
        elif change != "dialogs" and not self._is_ours():
            self.ui.scope.spawn(self._give_way())
        elif change == "visibility" and document.hidden:
            self._rest()
        else:
            self._play_on()

    async def go_back(self) -> None:
        await (self.navigator.home() if self._save.match.to_move is None else self._pause())

    def _is_ours(self) -> bool:
        return not self._slot.changed_elsewhere()

    def _store(self) -> None:
        self._slot.save(self._save)
        self.ui.stage.count_moves(len(self._save.match.moves))

    def _moved(self) -> None:
        kit, save = self._kit, self._save
        self._store()
        kit.remember(save)
        if save.match.to_move is None:
            self._ended()

    def _note_rest(self) -> None:
        """Note how the table looks, for the next launch to show before Python is up."""
        is_resumed = self._save.match.to_move is not None and self.navigator.guard.admits(
            self._save
        )
        if is_resumed and self._may_be_kept and not self.ui.store.texts.is_failing:
            window.standIn.note(self.root, self._child, self._game)

    async def _pass_on_tap(self, name: str) -> None:
        """Press the button that was tapped on the stand-in, unless the game moves on first."""
        stage, moves = self.ui.stage, self.ui.stage.moves
        buttons = self.root.querySelectorAll("button")
        button = next((each for each in buttons if each.getAttribute("aria-label") == name), None)
        while button and stage.moves == moves:
            if stage.offered or button.closest(".bar"):
                button.click()
                return
            await asyncio.sleep(0.02)

    def _ended(self) -> None:
        kit, save = self._kit, self._save
        self.ui.shared(Day).game_ended()
        self.navigator.note_ending(save)
        for seat, child in save.children.items():
            words, level = kit.practised(save, seat)
            log.note(self.ui.store, child, Session.of(words, self._game, level), save.id)
        if not (save.has_own_rules or save.lock):
            setup = kit.last_setup(self._child)
            following = after_first_game(kit.game, kit.next_setup(setup, save))
            if following != setup:
                kit.keep_setup(self._child, following)

    def _play_on(self) -> None:
        """Play goes on whenever the table is in front and no dialog is open."""
        stage = self.ui.stage
        is_in_front = stage.screen is self and not (document.hidden or stage.dialogs())
        if is_in_front and not (self._playing or self._is_paused or self._is_outdated):
            self._presenter.draw()
            self._note_rest()
            # The table's first frame then has its cards on offer already.
            self._playing = self.ui.scope.spawn(self._play(), at_once=True)
            self.ui.wake_lock.hold(True)

    def _stop(self) -> None:
        if self._playing:
            self._playing.cancel()
            self._playing = None
            self.ui.motion.catch_up()
            self.ui.speech.hush()
            self._table.interrupted()
            self.ui.wake_lock.hold(False)

    def _rest(self) -> None:
        """Stop, and leave the table tidy, with secret hands covered."""
        self._stop()
        self._presenter.draw()

    async def _play(self) -> None:
        deal, self._deal = self._deal, False
        await self._presenter.run(deal=deal)
        if self._save.match.to_move is None:
            await self.navigator.resume(self._game)
        else:
            self.ui.scope.spawn(self._give_way())

    async def _give_way(self) -> None:
        """Stop, rather than overwrite what another tab has written to this game."""
        if self._is_outdated:
            return
        self._is_outdated = True
        self._rest()
        message = _("This game has gone on in another tab or window.")
        dialog = self.ui.dialogs.new("question", message)
        play_here = self.ui.widgets.pill("play", _("Play here"), dialog.answer, "main")
        await dialog.ask(el("p", message), play_here)
        await self.navigator.resume(self._game)

    async def _pause(self) -> None:
        if self._is_paused or self.ui.stage.dialogs():
            return
        if self._save.match.to_move is None:  # All that is left to pause is the way to the result.
            await self.navigator.resume(self._game)
            return
        self._rest()
        self._is_paused = True
        try:
            await self._ask_and_do()
        finally:
            self._is_paused = False
        self._play_on()

    async def _ask_and_do(self) -> None:
        undo_point = self._kit.undo_point(self._save)
        earlier = self._saves.one_before()
        menu = PauseMenu(
            self,
            self._set_pace,
            can_undo=undo_point is not None,
            has_earlier_game=earlier is not None and self.navigator.guard.admits(earlier),
        )
        answer = await menu.ask()
        if self._is_outdated:
            return
        match answer:
            case "undo" if undo_point is not None:
                self._save.match.rewind(undo_point)
                self._store()
            case "home":
                await self.navigator.home()
            case "rules":
                await self.navigator.how_to_play(self._game, self._save.setup)
            case "grown-ups":
                await self.navigator.grown_ups()
            case "earlier":
                self._saves.bring_back_earlier()
                await self.navigator.resume(self._game)
            case "restart" if await self.ui.dialogs.gate(_("Start over? This game will be lost.")):
                await self.navigator.play_again(self._save)

    def _set_pace(self, pace: str) -> None:
        self.ui.preferences.change(pace=pace)
        self.ui.motion.set_pace(pace)
        if self._save.pace:  # The choice made here outranks the link's.
            self._save.pace = ""
            self._store()
