"""Shows one screen at a time."""

from collections.abc import Callable
from typing import Literal

from js import ResizeObserver, document
from pyodide.ffi import create_proxy

from ui.audio import speech
from ui.input import keys
from ui.page import dom, tasks
from ui.page.dom import Element

Change = Literal["size", "visibility", "storage", "offline"]

_CONTROLS = "button, a, input, select, summary"

_current: "Screen | None" = None


class Screen:
    name: str
    """Its `<body data-screen>`, and its CSS class."""
    root: Element

    def contents(self) -> list[Element | None]:
        raise NotImplementedError

    def shown(self) -> None:
        """Called once it is in the page."""

    def left(self) -> None:
        """Called as it leaves the page."""

    def changed(self, change: Change) -> None:
        """Called when something outside the page has changed."""

    def mount(self) -> None:
        self.root = dom.el(f"section.screen.{self.name}", *self.contents(), tabindex=-1)
        dom.stage().append(self.root)

    def unmount(self) -> None:
        self.root.remove()

    def redraw(self) -> None:
        refill(self.root, self.contents())


def current() -> Screen | None:
    return _current


def show(screen: Screen) -> None:
    global _current
    if previous := _current:
        _current = None
        previous.left()
        previous.unmount()
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()
    document.getElementById("home").hidden = True
    speech.hush()
    screen.mount()
    _current = screen
    dom.set_attributes(document.body, data_screen=screen.name)
    dom.forget_removed()
    dom.focus(screen.root)
    keys.restart_scan()
    screen.shown()


def on_resize(handler: Callable[[], None]) -> None:
    """The stage also changes size when a notice comes or goes."""
    ResizeObserver.new(create_proxy(lambda *_entries: tasks.call(handler))).observe(dom.stage())


def refill(container: Element, children: list[Element | None]) -> None:
    """Replace what is inside, keeping the focus and the scroll where they were."""
    before, scroll = list(container.querySelectorAll(_CONTROLS)), container.scrollTop
    focused = document.activeElement
    container.replaceChildren(*(child for child in children if child is not None))
    container.scrollTop = scroll
    if focused in before and (after := list(container.querySelectorAll(_CONTROLS))):
        label = focused.getAttribute("aria-label")
        twins = [each for each in after if label and each.getAttribute("aria-label") == label]
        same_place = after[min(before.index(focused), len(after) - 1)]
        dom.focus(twins[0] if len(twins) == 1 else same_place)
    dom.forget_removed()
