"""Builds elements and routes their events. Strings always become text, never markup."""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any

from js import Object, document
from pyodide.ffi import create_proxy, to_js

from ui.page import tasks

Element = Any
Handler = Callable[[Any], object]

_handlers: dict[str, tuple[Element, Handler]] = {}
_handler_ids = count()


def stage() -> Element:
    """What the screens lie on."""
    return document.getElementById("stage")


def el(selector: str, *children: Element | str | None, **attributes: object) -> Element:
    """`el("p.note", "Hello", aria_hidden="true")`. A child that is None is left out."""
    tag, _dot, classes = selector.partition(".")
    element = document.createElement(tag)
    if classes:
        element.className = classes.replace(".", " ")
    set_attributes(element, **attributes)
    if children:
        element.append(*(child for child in children if child is not None))
    return element


def set_attributes(element: Element, **attributes: object) -> None:
    """None removes an attribute. Booleans are written as ARIA wants them."""
    for key, value in attributes.items():
        name = key.strip("_").replace("_", "-")
        if value is None:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, str(value).lower() if type(value) is bool else str(value))


def styled(element: Element, **variables: object) -> Element:
    """Set CSS variables. The Content-Security-Policy forbids a `style` attribute."""
    style = element.style
    for name, value in variables.items():
        style.setProperty(f"--{name}", str(value))
    return element


def fit(container: Element, items: int) -> Element:
    """Tell a `.fit` box how wide a row is when its items lie in one, two, three or four rows."""
    return styled(container, **{f"n{rows}": max(1, -(-items // rows)) for rows in range(1, 5)})


def icon(name: str) -> Element:
    return el(f"span.icon.icon-{name}")


def button(
    classes: str,
    on_tap: Callable[[], object],
    *children: Element | str | None,
    **attributes: object,
) -> Element:
    element = el(f"button.{classes}", *children, type="button", **attributes)
    return on(element, "click", lambda _event: on_tap())


def on(element: Element, kind: str, handler: Handler) -> Element:
    """Handle an event on or inside an element, for as long as that stays in the page."""
    _delegate(kind)
    key = str(next(_handler_ids))
    _handlers[key] = element, handler
    element.setAttribute(f"data-on-{kind}", key)
    return element


def forget_removed() -> None:
    for key in [key for key, (element, _handler) in _handlers.items() if not element.isConnected]:
        del _handlers[key]


@cache
def _delegate(kind: str) -> None:
    def route(event: Any) -> object:
        closest = getattr(event.target, "closest", None)
        owner = closest and closest(f"[data-on-{kind}]")
        entry = owner and _handlers.get(owner.getAttribute(f"data-on-{kind}"))
        return entry[1](event) if entry else None

    listen(document, kind, route, capture=True)


def listen(target: Any, kind: str, handler: Handler, **options: bool) -> None:
    """Listen for the life of the page."""
    proxy = create_proxy(lambda event: tasks.call(handler, event))
    target.addEventListener(kind, proxy, plain(options))


def plain(value: object) -> Any:
    """Dicts and lists as plain JavaScript objects and arrays."""
    return to_js(value, dict_converter=Object.fromEntries)


def focus(element: Element) -> None:
    element.focus(plain({"preventScroll": True}))
