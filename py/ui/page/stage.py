"""What is in front of the player: one screen, any dialogs, and the taps on offer.

The `data-` attributes on `<body>` mirror this for tests and styles. Code asks the stage instead.
"""

from collections.abc import Callable, Iterable
from time import monotonic
from typing import Literal, Protocol

from pyscript import document, window
from pyscript.ffi import create_proxy

from ui.page import dom
from ui.page.element import Element

Change = Literal["size", "visibility", "storage", "offline", "voices", "dialogs"]

DOUBLE_TAP_SECONDS = 0.35


class Showable(Protocol):
    """What the stage needs of a screen."""

    name: str
    is_behind_gate: bool
    root: Element

    def mount(self) -> None: ...
    def unmount(self) -> None: ...
    def shown(self) -> None: ...
    def changed(self, change: Change) -> None: ...


class Stage:
    """Shows one screen at a time, and keeps the `data-` attributes of <body> true."""

    def __init__(self) -> None:
        self.element = dom.find(document.body, "#stage")
        self.screen: Showable | None = None
        self.offered: list[Element] = []
        """The buttons that carry the game on, while it waits for a person."""
        self.early_tap = ""
        """The name of the button that was tapped on the screen's stand-in, before Python was up."""
        self.moves = 0
        self.last_tap = -DOUBLE_TAP_SECONDS
        self._watchers: list[Callable[[], None]] = []

    def is_showing(self, name: str) -> bool:
        return self.screen is not None and self.screen.name == name

    def dialogs(self) -> list[Element]:
        """Return the open dialogs, with the one in front last."""
        return list(document.querySelectorAll("dialog[open]"))

    def show(self, screen: Showable) -> None:
        if previous := self.screen:
            self.screen = None
            previous.unmount()
        for dialog in self.dialogs():
            dialog.close()
        self.offer([])
        dom.find(self.element, "#home").hidden = True
        self.early_tap = window.standIn.drop()
        screen.mount()
        self.screen = screen
        dom.set_attributes(document.body, data_screen=screen.name)
        dom.focus(screen.root)
        self.new_choices()
        screen.shown()

    def offer(self, targets: Iterable[Element]) -> None:
        self.offered = list(targets)
        dom.set_attributes(document.body, data_waiting="" if self.offered else None)

    def count_moves(self, moves: int) -> None:
        self.moves = moves
        dom.set_attributes(document.body, data_moves=moves)

    def note_tap(self) -> None:
        self.last_tap = monotonic()

    def tell_screen(self, change: Change) -> None:
        if self.screen:
            self.screen.changed(change)

    def new_choices(self) -> None:
        """Say that a screen, a dialog or an offer has just appeared."""
        for watcher in self._watchers:
            watcher()

    def on_new_choices(self, watcher: Callable[[], None]) -> None:
        self._watchers.append(watcher)

    def on_resize(self, watcher: Callable[[], None]) -> None:
        """Call `watcher` when the stage changes size, as it also does for a notice."""
        window.ResizeObserver.new(create_proxy(lambda *_entries: watcher())).observe(self.element)
