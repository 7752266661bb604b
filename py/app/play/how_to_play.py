"""How to play, acted out on the game's real table. The written rules are one tap further."""

from collections import deque
from functools import partial

from app.router import Action
from engine.demonstration import Demonstration, Step
from engine.i18n import _
from engine.lines import S_, line
from engine.saves import Save
from engine.setup import Setup
from storage import lessons
from ui.kit import Kit
from ui.page import dom
from ui.page.dom import el
from ui.page.stage import Change
from ui.page.tasks import Task
from ui.play.pointer import Pointer
from ui.play.presenter import Presenter, seating_for
from ui.screen import Navigator, Opener, Screen
from ui.screens.rules import RulesScreen


def how_to_play(navigator: Navigator, kit: Kit, setup: Setup) -> Screen:
    if demonstration := kit.demonstration(setup):
        return DemonstrationScreen(navigator, kit, setup, demonstration)
    return RulesScreen(navigator, kit, setup.options)


def new_rule(kit: Kit, save: Save, then: Action) -> Opener | None:
    """Return the screen that acts out a rule of this game that its child has not been shown."""
    store = kit.ui.store

    async def go_on(rule: str) -> None:
        lessons.note_shown(store, save.seats, rule)
        await then()

    def show(navigator: Navigator, rule: str) -> Screen:
        demonstration = kit.harder_rules(save.setup)[rule]
        return DemonstrationScreen(navigator, kit, save.setup, demonstration, partial(go_on, rule))

    rules = (
        rule for rule in kit.harder_rules(save.setup) if lessons.is_new(store, save.seats, rule)
    )
    return next((partial(show, rule=rule) for rule in rules), None)


class DemonstrationScreen(Screen):
    name = "how-to-play"

    def __init__(
        self,
        navigator: Navigator,
        kit: Kit,
        setup: Setup,
        demonstration: Demonstration,
        then: Action | None = None,
    ) -> None:
        """`then` is what Play leads to at the end, in place of a game with this set-up."""
        super().__init__(navigator)
        self._then = then or self._play
        self._kit = kit
        self._setup = setup
        self._save = demonstration.save
        self._steps = deque(demonstration.steps)
        self._move_to_make = ""
        self._show: Task | None = None

    async def load(self) -> None:
        await self._kit.prepare_table(self._save)

    def mount(self) -> None:
        ui, kit, button = self.ui, self._kit, self.ui.widgets.round_button
        ui.motion.set_pace(ui.preferences.current.pace)
        self.root = el(f"section.screen.table.{kit.game.id}.demonstration", tabindex=-1)
        seating = seating_for(self._save)._replace(teaches=False, is_round=False, is_played=False)
        self._table = kit.table(ui, seating, self.root)
        self._presenter = Presenter(self._table, self._save)
        self._pointer = Pointer(self.root)
        rules = partial(RulesScreen, kit=kit, options=self._setup.options)
        bar = el(
            "header.bar",
            button("arrow-fat-left", _("Back"), self.go_back),
            self._table.status,
            button("book-open", _("The written rules"), partial(self.navigator.open, rules)),
            self.mute_button(),
        )
        self._curtain = el(
            "div.curtain", ui.widgets.button("skip", self._skip, aria_label=_("Next"))
        )
        self.root.prepend(el("h1.unseen", _("How to play")), bar)
        self.root.append(self._curtain)
        ui.stage.element.append(self.root)

    def shown(self) -> None:
        self._table.resized()
        self._presenter.draw()
        self._show = self.ui.scope.spawn(self._run())

    def changed(self, change: Change) -> None:
        if change == "size":
            self._table.resized()
            self._pointer.follow_resize()

    async def _run(self) -> None:
        while self._steps:
            await self._act_out(self._steps.popleft())
        await self._table.captions.finished()
        await self.ui.motion.pause(0.8)
        self._finish()

    async def _act_out(self, step: Step) -> None:
        table, motion, seat = self._table, self.ui.motion, self._save.match.to_move
        self._move_to_make = step.move
        if step.says:
            await table.captions.finished()
            table.captions.say([line(step.says)])
        if not step.move or seat is None:
            await motion.pause(2)
            return
        if not step.is_tapped:
            await motion.pause(1.6 if step.says else 0.3)
        elif self._save.seats[seat].is_person:
            self._pointer.point_at(table.point_out(step.move))
            await motion.pause(1.8 if step.says else 0.8)
        else:
            await table.reach_for(step.move, seat)
        await table.captions.finished()
        self._pointer.point_at(None)
        self._move_to_make = ""
        await self._presenter.make(step.move)

    def _skip(self) -> None:
        """Jump to the next step that has something to say."""
        if self._show:
            self._show.cancel()
        moves = [self._move_to_make]
        while self._steps and not self._steps[0].says:
            moves.append(self._steps.popleft().move)
        for move in filter(None, moves):
            self._save.match.play(move)
        self._move_to_make = ""
        self.ui.speech.hush()
        self._pointer.point_at(None)
        self._table.interrupted()
        self.shown()

    async def _play(self) -> None:
        """Play what was just shown: the game in progress if it has this set-up, or a new one."""
        game, save = self._kit.game.id, self._kit.saves(self.navigator.child).unfinished()
        seats = self.ui.store.seated(save.seats, self.navigator.child) if save else ()
        if save and (seats, save.setup.options) == (self._setup.seats, self._setup.options):
            await self.navigator.resume(game)
        else:
            await self.navigator.start(game, self._setup)

    def _finish(self) -> None:
        button = self.ui.widgets.round_button
        play = button("play", _("Play"), self._then, "main.big")
        self._curtain.classList.add("down")
        self._curtain.replaceChildren(
            button("arrow-counter-clockwise", _("Show me again"), self.navigator.reopen), play
        )
        dom.focus(play)
        self._table.captions.say([line(S_("Now you try!"))])
