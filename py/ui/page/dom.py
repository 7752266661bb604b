"""Builds, finds and measures elements. Strings always become text, never markup."""

from collections.abc import Iterable
from math import ceil

from pyscript import document
from pyscript.ffi import to_js

from ui.geometry import Box
from ui.page.element import Element

_CONTROLS = "button, a, input, select, summary"


def el(selector: str, *children: Element | str | None, **attributes: object) -> Element:
    """Make an element, as in `el("p.note", "Hello", aria_hidden="true")`.

    A child that is None is left out.
    """
    tag, _dot, classes = selector.partition(".")
    element = document.createElement(tag)
    if classes:
        element.className = classes.replace(".", " ")
    set_attributes(element, **attributes)
    if children:
        element.append(*(child for child in children if child is not None))
    return element


def icon(name: str) -> Element:
    return el(f"span.icon.icon-{name}")


def set_attributes(element: Element, **attributes: object) -> None:
    """Set an element's attributes.

    None removes an attribute. Booleans are written as ARIA wants them.
    """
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
    return styled(container, **{f"n{rows}": max(1, ceil(items / rows)) for rows in range(1, 5)})


def find(within: Element, selector: str) -> Element:
    """Return the first match of a selector. Raises `LookupError` if there is none."""
    if found := within.querySelector(selector):
        return found
    raise LookupError(f"Nothing matches {selector!r}.")


def box(element: Element) -> Box:
    """Where an element is on the screen."""
    rect = element.getBoundingClientRect()
    return Box(rect.left, rect.top, rect.width, rect.height)


def quarter_turns(element: Element) -> int:
    """Return how far an element is turned, clockwise, to face a player round the table."""
    turned = element.closest("[data-turns]")
    return int(turned.getAttribute("data-turns") or 0) if turned else 0


def focus(element: Element) -> None:
    element.focus(to_js({"preventScroll": True}))


def refill(container: Element, children: Iterable[Element | None]) -> None:
    """Replace what is inside, keeping the focus and the scroll where they were."""
    before, scroll = list(container.querySelectorAll(_CONTROLS)), container.scrollTop
    focused = document.activeElement
    container.replaceChildren(*(child for child in children if child is not None))
    container.scrollTop = scroll
    if focused in before and (after := list(container.querySelectorAll(_CONTROLS))):
        label = focused.getAttribute("aria-label")
        twins = [each for each in after if label and each.getAttribute("aria-label") == label]
        same_place = after[min(before.index(focused), len(after) - 1)]
        focus(twins[0] if len(twins) == 1 else same_place)
