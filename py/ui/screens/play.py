"""The screen that a table lies on, with the pause menu."""

from functools import partial

from js import document

from engine.i18n import _
from engine.saves import Save
from ui.app import App
from ui.audio import speech
from ui.device import preferences, wake_lock
from ui.kit import Kit
from ui.page import dialogs, dom, motion, stage, tasks, widgets
from ui.page.dom import Element, el
from ui.play.presenter import Presenter


class PlayScreen(stage.Screen):
    name = "table"

    def __init__(self, app: App, kit: Kit, save: Save, *, deal: bool) -> None:
        self._app = app
        self._kit = kit
        self._save = save
        self._game = kit.game.id
        self._slot = app.saves[self._game]
        self._deal = deal
        self._playing: tasks.Task | None = None
        self._outdated = False

    def mount(self) -> None:
        self.root = el(f"section.screen.table.{self._game}", tabindex=-1)
        self._table = self._kit.table(self._save, self.root)
        self._presenter = Presenter(self._table, self._slot, lambda: self._kit.remember(self._save))
        pause = widgets.round_button("pause", _("Pause"), self._pause)
        bar = el("header.bar", pause, self._table.status, widgets.mute_button())
        self.root.prepend(el("h1.unseen", _(self._kit.game.title)), bar)
        dom.stage().append(self.root)

    def shown(self) -> None:
        self._table.resized()
        if not self._save.people:  # no offer will ever come, so a switch rests on Pause
            dom.focus(self.root.querySelector(".bar button"))
        self._go()

    def left(self) -> None:
        self._stop()

    def changed(self, change: stage.Change) -> None:
        if change == "size":
            self._table.resized()
        elif self._slot.changed_elsewhere():
            tasks.spawn(self._give_way())
        elif change == "visibility" and document.hidden:
            self._rest()
        elif change == "visibility" and not document.querySelector("dialog[open]"):
            self._go()

    def _go(self) -> None:
        if self._playing is None and stage.current() is self and not self._outdated:
            self._presenter.draw()
            self._playing = tasks.spawn(self._play())
            tasks.spawn(wake_lock.hold(True))

    def _stop(self) -> None:
        if self._playing:
            self._playing.cancel()
            self._playing = None
            speech.hush()
            self._table.interrupted()
            tasks.spawn(wake_lock.hold(False))

    def _rest(self) -> None:
        """Stop, and leave the table tidy, with secret hands covered."""
        self._stop()
        self._presenter.draw()

    async def _play(self) -> None:
        deal, self._deal = self._deal, False
        await self._presenter.run(deal=deal)
        is_over = self._save.match.to_move is None
        tasks.spawn(self._app.open(self._save) if is_over else self._give_way())

    async def _give_way(self) -> None:
        """Another tab has written this game. Stop, rather than overwrite it."""
        if self._outdated:
            return
        self._outdated = True
        self._rest()
        message = _("This game has gone on in another tab or window.")
        dialog = dialogs.Dialog("question", message)
        await dialog.ask(
            el("p", message), widgets.pill("play", _("Play here"), dialog.answer, "main")
        )
        if stage.current() is self:
            await self._app.resume(self._game)

    async def _pause(self) -> None:
        if document.querySelector("dialog[open]"):
            return
        if self._save.match.to_move is None:  # nothing is left to pause but the way to the result
            await self._app.open(self._save)
            return
        self._rest()
        menu = dialogs.Dialog("pause", _("Pause"))
        answer = await menu.ask(*self._menu(menu))
        if stage.current() is not self or self._outdated:
            return
        app, back = self._app, partial(self._app.resume, self._game)
        match answer:
            case "undo":
                self._undo()
            case "home":
                app.home()
            case "rules":
                app.rules(self._game, back)
            case "grown-ups":
                await app.grown_ups(back)
            case "restart" if await dialogs.gate(_("Start over? This game will be lost.")):
                await app.again(self._save)
        self._go()

    def _menu(self, menu: dialogs.Dialog) -> list[Element]:
        def item(name: str, label: str, answer: str) -> Element:
            return dom.button(
                "tile", partial(menu.answer, answer), dom.icon(name), el("small", label)
            )

        def set_pace(pace: str) -> None:
            preferences.change(pace=pace)
            motion.set_pace(pace)
            if self._save.pace:  # the choice made here outranks the link's
                self._save.pace = ""
                self._presenter.store()
            menu.fill(*self._menu(menu))

        undo = item("arrow-u-up-left", _("Undo"), "undo")
        undo.disabled = self._save.match.last_decision(self._save.people) is None
        return [
            widgets.round_button("play", _("Play on"), menu.answer, "main.big"),
            el(
                "div.row",
                item("house", _("Home"), "home"),
                undo,
                item("question-mark", _("How to play"), "rules"),
            ),
            widgets.pace_choices(motion.pace(), set_pace),
            el(
                "div.row",
                widgets.pill("arrows-clockwise", _("Start over"), partial(menu.answer, "restart")),
                widgets.pill("gear-six", _("For grown-ups"), partial(menu.answer, "grown-ups")),
                widgets.mute_button(),
            ),
        ]

    def _undo(self) -> None:
        count = self._save.match.last_decision(self._save.people)
        if count is not None:
            self._save.match.rewind(count)
            self._presenter.store()
