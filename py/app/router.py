"""Puts screens up: always past the guard, and always for a child who is on this device."""

from collections.abc import Awaitable, Callable
from time import monotonic

from app.back_stack import BackStack
from app.guard import Guard, Refusal, Way
from engine.saves import Save
from family.children.ui.picker import ask_who
from ui.screen import Navigator, Opener
from ui.services import Ui

ENDING_SECONDS = 20
"""How long the result of the day's last game stays up."""

Action = Callable[[], Awaitable[None]]


class Router:
    """Keeps the way from home to the present screen open, and one child's."""

    def __init__(
        self, ui: Ui, navigator: Navigator, guard: Guard, home: Opener, bedroom: Opener
    ) -> None:
        self._ui = ui
        self._navigator = navigator
        self._guard = guard
        self._home = home
        self._bedroom = bedroom
        self.stack = BackStack(ui)
        self.child = ""
        self._gate: Opener | None = None
        """The screen that the gate last opened. All that lies above it is a grown-up's."""
        self._game: tuple[Opener, Save] | None = None

    async def go(self, openers: list[Opener]) -> Refusal:
        """Show the last of these screens, with the others behind it, or else go home."""
        if not (openers := self._still_ours(openers)):
            await self.home()
            return ""
        screen = openers[-1](self._navigator)
        if refusal := self._guard.refusal(self._way(screen.name, openers)):
            screen.ui.scope.close()
            await self.home()
            return refusal
        self._ui.notices.withdraw("lock")  # That was about some other screen.
        await self.stack.load_and_show(screen, openers)
        self._note_playing()
        return ""

    async def go_past_gate(self, opener: Opener) -> None:
        """Open a screen for a grown-up who has answered the gate's sum."""
        if self._gate not in self.stack.openers:
            self._gate = opener
        await self.go([*self.stack.openers, opener])

    def note_game(self, opener: Opener, save: Save) -> None:
        """Note which game a screen is for. The guard judges all screens above it by that too."""
        self._game = opener, save

    async def home(self) -> None:
        if await self._show_home() and not self.child:
            self._ui.scope.spawn(self._ask_who_then(self.home))

    def choose_child(self, child: str) -> None:
        self._ui.store.note_playing(child)
        self._catch_up()

    async def once_chosen(self, action: Action) -> None:
        """Do something that needs a child. With none chosen, it waits until one taps a face."""
        if self._catch_up():
            await action()
        elif self.stack.screen or await self._show_home():
            self._ui.scope.spawn(self._ask_who_then(action))

    async def recheck(self) -> None:
        """Leave a screen that the time, another tab or a file has closed since it was opened."""
        stack, screen = self.stack, self.stack.screen
        if screen is None or screen.name == "error":
            return
        if self._gate in stack.openers:
            stack.openers = self._still_ours(stack.openers)
        elif self._present_child() != self.child or self._is_closed(screen.name):
            await self.home()

    def _is_closed(self, screen: str) -> bool:
        if not self.stack.openers:
            return self._guard.is_bedtime != (screen == "bedtime")
        is_refused = bool(self._guard.refusal(self._way(screen, self.stack.openers)))
        return is_refused or (self._guard.is_bedtime and self._is_game_done())

    def _is_game_done(self) -> bool:
        """Whether the game is over, and its result has been up for long enough."""
        has_lingered = monotonic() - self.stack.shown_at >= ENDING_SECONDS
        game = self._way("", self.stack.openers).game
        is_over = game is not None and game.match.to_move is None
        return has_lingered and is_over and not self._ui.stage.is_showing("table")

    def _still_ours(self, openers: list[Opener]) -> list[Opener]:
        """Return the screens that may stay. If their child has gone, only a grown-up's do."""
        before = self.child
        if self._catch_up() == before and before:
            return openers
        return openers[openers.index(self._gate) :] if self._gate and self._gate in openers else []

    def _way(self, screen: str, openers: list[Opener]) -> Way:
        game = self._game[1] if self._game and self._game[0] in openers else None
        return Way(screen, game, is_past_gate=self._gate in openers)

    def _note_playing(self) -> None:
        game = self._way("", self.stack.openers).game
        if self.child:
            self._ui.store.note_playing(self.child, game.match.game.id if game else "")

    def _present_child(self) -> str:
        child = self._ui.store.child
        return child.id if child else ""

    def _catch_up(self) -> str:
        """Take in what another tab or a file has changed, and return the child who plays."""
        self._ui.preferences.refresh()
        self.child = self._present_child()
        return self.child

    async def _show_home(self) -> bool:
        """Show the home screen and return True, or at bedtime show the bedroom."""
        self._catch_up()
        is_up = not self._guard.is_bedtime
        await self.stack.load_and_show(
            (self._home if is_up else self._bedroom)(self._navigator), []
        )
        self._note_playing()
        return is_up

    async def _ask_who_then(self, action: Action) -> None:
        if child := await ask_who(self._ui, self._ui.store.roster.children):
            self.choose_child(child)
            await self.once_chosen(action)
