"""The buttons and other controls that screens share."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from engine.i18n import _
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.scope import Scope

T = TypeVar("T")
OnTap = Callable[[], object]
Choices = Mapping[T, tuple[str, Iterable[Element | str]]]
"""For each value, its name and what to show for it."""


def setting(picture: str, label: str, control: Element) -> Element:
    """A row with an icon, a label and any control."""
    return el("div.setting", icon(picture), el("span.label", label), control)


class Widgets:
    """Makes controls whose handlers belong to one scope. A `picture` is the name of an icon."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def button(
        self, classes: str, on_tap: OnTap, *children: Element | str | None, **attributes: object
    ) -> Element:
        element = el(f"button.{classes}", *children, type="button", **attributes)
        return self._scope.on(element, "click", lambda _event: on_tap())

    def round_button(self, picture: str, label: str, on_tap: OnTap, classes: str = "") -> Element:
        return self.button(f"round.{classes}", on_tap, icon(picture), aria_label=label, title=label)

    def pill(self, picture: str, label: str, on_tap: OnTap, classes: str = "") -> Element:
        return self.button(f"pill.{classes}", on_tap, icon(picture), label)

    def tile(self, picture: str, label: str, on_tap: OnTap, **attributes: object) -> Element:
        return self.button("tile", on_tap, icon(picture), el("small", label), **attributes)

    def choices(
        self,
        label: str,
        options: Choices[T],
        chosen: object,
        on_choose: Callable[[T], object],
        classes: str = "",
    ) -> Element:
        buttons = (
            self.button(
                "choice",
                partial(on_choose, value),
                *shown,
                aria_label=name,
                title=name,
                aria_pressed=value == chosen,
            )
            for value, (name, shown) in options.items()
        )
        return el(f"div.choices.{classes}", *buttons, role="group", aria_label=label)

    def switch(
        self, picture: str, label: str, is_on: bool, on_change: Callable[[bool], object]
    ) -> Element:
        return self.button(
            "setting",
            lambda: on_change(not is_on),
            icon(picture),
            el("span.label", label),
            el("span.switch", icon("check")),
            role="switch",
            aria_checked=is_on,
        )

    def menu(
        self,
        picture: str,
        label: str,
        options: Mapping[str, str],
        chosen: str,
        on_choose: Callable[[str], object],
    ) -> Element:
        """Make a row with a drop-down list. `options` has the text for each value."""
        items = (
            el("option", text, value=value, selected="" if value == chosen else None)
            for value, text in options.items()
        )
        field = self._scope.on(el("select", *items), "change", lambda e: on_choose(e.target.value))
        return el("label.setting", icon(picture), el("span.label", label), field)

    def stepper(
        self, label: str, value: int, allowed: range, on_change: Callable[[int], object]
    ) -> Element:
        def step(picture: str, action: str, to: int) -> Element:
            def take_step() -> object:
                return on_change(to) if to in allowed else None

            element = self.round_button(picture, action.format(label=label), take_step)
            dom.set_attributes(element, aria_disabled=to not in allowed)
            return element

        fewer = step("minus", _("{label}: fewer"), value - 1)
        more = step("plus", _("{label}: more"), value + 1)
        return el("div.stepper", fewer, el("output", str(value)), more)

    def pace_choices(self, chosen: str, on_choose: Callable[[str], object]) -> Element:
        paces = {
            "slow": (_("Slow"), art.image("noto/turtle")),
            "normal": (_("Normal"), icon("smiley")),
            "quick": (_("Quick"), art.image("noto/leopard")),
            "tap": (_("Wait for a tap"), icon("hand-tap")),
        }
        options = {
            pace: (name, [picture, el("small", name)]) for pace, (name, picture) in paces.items()
        }
        return self.choices(_("Pace"), options, chosen, on_choose, "paces")

    def file_picker(
        self, picture: str, label: str, on_file: Callable[[Any], object], **attributes: str
    ) -> Element:
        """A button that opens the device's file chooser."""

        def chosen(_event: object) -> object:
            files = list(field.files)
            field.value = ""  # Otherwise the same file could not be chosen twice.
            return on_file(files[0]) if files else None

        field = el("input.unseen", type="file", **attributes)
        # The screen may be redrawn while the chooser is open, and then only the field itself hears.
        self._scope.listen(field, "change", chosen)
        return el("label.pill", icon(picture), label, field)
