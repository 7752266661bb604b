"""What every screen has, and how it leads to another."""

from collections.abc import Callable
from typing import Any, Protocol

from pyscript import document

from engine.i18n import _
from engine.saves import Save
from engine.setup import Setup
from ui.page import dom, players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.stage import Change
from ui.services import Ui

Opener = Callable[["Navigator"], "Screen"]
"""Makes a screen. It is called again whenever Back returns there. A screen's class is one."""


class Restrictions(Protocol):
    """What the lock and bedtime allow, so that a screen offers no button that leads nowhere."""

    @property
    def is_bedtime(self) -> bool: ...

    @property
    def is_locked(self) -> bool: ...

    @property
    def asks_next(self) -> bool: ...

    def shows(self, game_or_toy: str) -> bool: ...

    def locked_setup(self, game: str) -> Setup | None: ...

    def admits(self, save: Save) -> bool: ...


class Navigator(Protocol):
    """The ways in which a screen can lead to another."""

    @property
    def ui(self) -> Ui: ...

    @property
    def guard(self) -> Restrictions: ...

    @property
    def child(self) -> str:
        """The id of the child whose screens these are.

        It is empty only at home, in bed and behind the gate, while nobody has been chosen.
        """

    def choose_child(self, child: str) -> None:
        """Make the screens that are opened from now on another child's."""

    async def open_file(self, file: Any) -> None:
        """Show a grown-up what one of the app's files will do, and do it if they agree."""

    async def open(self, opener: Opener, back_to: Opener | None = None) -> None:
        """Go down one screen. Back returns to the present one, or to `back_to` in its place."""

    async def open_from_home(self, opener: Opener) -> None:
        """Go to a screen that has only the home screen behind it."""

    async def replace(self, opener: Opener) -> None:
        """Go to a screen that takes the place of the present one."""

    async def reopen(self) -> None:
        """Make the present screen anew."""

    async def back(self) -> None: ...

    async def home(self) -> None: ...

    async def grown_ups(self) -> None:
        """Ask the gate's sum, and open the grown-ups' page to whoever answers it."""

    async def how_to_play(self, game: str, setup: Setup) -> None: ...

    async def open_toy(self, name: str, **details: object) -> None:
        """Go down to a toy by its name. The details are keywords for the toy's opener."""

    async def set_up(self, game: str) -> None: ...

    async def play_deck(self, deck: str, *, at_once: bool = False) -> None:
        """Open the set-up of the game that is played with decks, with this one chosen."""

    async def play_stop(self, game: str, setup: Setup, stop: str, featuring: str = "") -> None:
        """Go on with the game at a stop of the trail, or start it, with any new rule acted out."""

    def can_play_for_stickers(self) -> bool:
        """Whether the lock allows a game with the built-in pictures."""

    async def play_for(self, sticker: str) -> None:
        """Start a game that has this sticker's picture, and that gives it."""

    def note_ending(self, save: Save) -> None:
        """Tell every feature that a game is over."""

    def sequel(self, screen: "Screen", save: Save) -> list[Element]:
        """Return the buttons that a feature puts under a game's result, if any does."""

    async def play(self, game: str) -> None:
        """Go on with the game in progress, or start one with the last set-up."""

    async def resume(self, game: str) -> None:
        """Show the saved game, at its table or at its result."""

    async def start(self, game: str, setup: Setup) -> None:
        """Start a game with this set-up, and ask first if that would end one in progress."""

    async def play_again(self, save: Save) -> None: ...

    async def next_child(self, game: str) -> None: ...

    async def begin(self, save: Save) -> None:
        """Save a game and show it."""


class Screen:
    """The base of every screen.

    Its handlers and tasks are in `self.ui.scope`, and end when it leaves the page.
    """

    name: str
    """The screen's `<body data-screen>`, and its CSS class."""
    is_behind_gate = False
    """Whether only a grown-up gets here."""
    root: Element

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.ui = navigator.ui.with_new_scope()

    async def load(self) -> None:
        """Fetch what the screen needs. The screen before it stays up meanwhile."""

    def contents(self) -> list[Element | None]:
        raise NotImplementedError

    def shown(self) -> None:
        """Start whatever needs the screen to be in the page."""

    def changed(self, change: Change) -> None:
        """React to a change from outside the screen, such as in size, visibility or storage."""

    async def go_back(self) -> None:
        """Go back one screen, as the arrow in the header and the browser's Back both do."""
        await self.navigator.back()

    def mount(self) -> None:
        self.root = el(f"section.screen.{self.name}", *self.contents(), tabindex=-1)
        self.ui.stage.element.append(self.root)

    def unmount(self) -> None:
        self.ui.scope.close()
        self.root.remove()

    def redraw(self) -> None:
        dom.refill(self.root, self.contents())

    def header(self, title: str, *tools: Element, owner: str = "") -> Element:
        """Make the top of the screen. If it shows one child's things, it has that child's face."""
        child = self.ui.store.find(owner) if owner else None
        face = players.avatar(child.seat) if child else None
        if child and face:
            dom.set_attributes(face, role="img", aria_label=child.seat.called)
        back = self.ui.widgets.round_button("arrow-fat-left", _("Back"), self.go_back)
        return el("header.header", back, face, el("h1", title), *tools, self.mute_button())

    def mute_button(self) -> Element:
        preferences = self.ui.preferences

        def toggle() -> None:
            preferences.change(muted=not preferences.current.muted)
            self.ui.speech.hush()
            self.ui.unlock_audio()
            for each in document.querySelectorAll(".mute"):
                draw(each)

        def draw(button: Element) -> Element:
            muted = preferences.current.muted
            button.replaceChildren(icon("speaker-slash" if muted else "speaker-high"))
            dom.set_attributes(button, aria_pressed=muted)
            return button

        return draw(self.ui.widgets.button("round.mute", toggle, aria_label=_("Mute")))
