"""The event handlers and tasks of one screen, which all end when it does."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy, to_js

from ui.page.element import Element
from ui.page.tasks import Tasks

Handler = Callable[[Any], object]
"""Takes the browser's event. It may be a coroutine function."""


class Scope(Tasks):
    """Owns event handlers and tasks, and ends them all when it is closed."""

    def __init__(
        self, report: Callable[[Exception], None], keys: Iterator[int] | None = None
    ) -> None:
        super().__init__(report)
        self._keys = keys or count()
        self._handlers: dict[str, dict[str, Handler]] = {}
        """The handlers, by the kind of event and then by the key that their element carries."""
        self._listeners: list[tuple[Any, str, Any, Any]] = []

    def another(self) -> "Scope":
        """A scope that reports errors to the same place, and is closed on its own."""
        return Scope(self._report, self._keys)

    def on(self, element: Element, kind: str, handler: Handler) -> Element:
        """Handle an event on or inside an element. Only the innermost handler gets it."""
        if kind not in self._handlers:
            self._handlers[kind] = {}
            # One listener serves every element, as each costs a bridge to JavaScript.
            self.listen(document, kind, partial(self._route, kind), capture=True)
        key = str(next(self._keys))
        self._handlers[kind][key] = handler
        element.setAttribute(f"data-on-{kind}", key)
        return element

    def listen(self, target: Any, kind: str, handler: Handler, **options: bool) -> None:
        """Add a listener to anything, such as the window."""
        if not self.is_closed:
            proxy, flags = create_proxy(partial(self.call, handler)), to_js(options)
            target.addEventListener(kind, proxy, flags)
            self._listeners.append((target, kind, proxy, flags))

    def close(self) -> None:
        super().close()
        for target, kind, proxy, flags in self._listeners:
            target.removeEventListener(kind, proxy, flags)
            proxy.destroy()
        self._listeners.clear()
        self._handlers.clear()

    def _route(self, kind: str, event: Any) -> object:
        closest = getattr(event.target, "closest", None)  # The document itself has none.
        owner = closest(f"[data-on-{kind}]") if closest else None
        handler = self._handlers[kind].get(owner.getAttribute(f"data-on-{kind}")) if owner else None
        return handler(event) if handler else None
