"""Questions that wait for an answer: a bare dialog, a confirmation and the gate for grown-ups."""

import asyncio
from random import SystemRandom
from typing import Any

from pyscript import document

from engine.i18n import _
from ui.motion.animator import Motion
from ui.page import dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.scope import Scope
from ui.page.stage import Stage
from ui.page.widgets import Widgets


class Dialog:
    """One modal dialog, whose answer can be awaited."""

    def __init__(self, scope: Scope, stage: Stage, classes: str, label: str) -> None:
        self._scope = scope
        self._stage = stage
        self._answer: asyncio.Future[str] = asyncio.get_event_loop().create_future()
        self.element = el(f"dialog.{classes}", aria_label=label)

    def answer(self, answer: str = "") -> None:
        if not self._answer.done():
            self._answer.set_result(answer)

    def close_button(self) -> Element:
        widgets = Widgets(self._scope)
        return widgets.button("round.close", self.answer, icon("x"), aria_label=_("Close"))

    def fill(self, *children: Element | None) -> None:
        dom.refill(self.element, children)

    async def ask(self, *children: Element | None) -> str:
        """Show the dialog and return its answer. Dismissing it answers with an empty string."""
        # A double click, or two fingers, can ask for the same dialog twice.
        if any(shown.className == self.element.className for shown in self._stage.dialogs()):
            return ""
        document.body.append(self._scope.on(self.element, "close", lambda _event: self.answer()))
        self.fill(*children)
        self.element.showModal()
        self._stage.new_choices()
        try:
            return await self._answer
        finally:
            self.element.close()
            self.element.remove()
            self._stage.tell_screen("dialogs")


class Dialogs:
    """Makes the dialogs of one scope."""

    def __init__(self, scope: Scope, stage: Stage, motion: Motion) -> None:
        self._scope = scope
        self._stage = stage
        self._motion = motion

    def new(self, classes: str, label: str) -> Dialog:
        return Dialog(self._scope, self._stage, classes, label)

    async def confirm(self, question: str, action: str) -> bool:
        dialog, widgets = self.new("question", question), Widgets(self._scope)
        yes = widgets.button("pill.main", lambda: dialog.answer("yes"), action)
        no = widgets.button("pill", dialog.answer, _("Cancel"))
        return bool(await dialog.ask(el("p", question), el("div.row", no, yes)))

    async def gate(self, purpose: str) -> bool:
        """Ask the grown-ups' sum, and return whether it was answered.

        A small child cannot do it, and mashing cannot pass it.
        """
        first, second = (SystemRandom().randint(6, 9) for _factor in range(2))
        dialog = self.new("gate", _("For grown-ups"))
        field = el("input", inputmode="numeric", autocomplete="off", maxlength=3, autofocus="")
        problem = el("p.problem", role="alert")

        def check(event: Any) -> None:
            event.preventDefault()
            typed = field.value.strip()
            if typed.isdecimal() and int(typed) == first * second:
                dialog.answer("passed")
            else:
                problem.textContent = _("That is not it. Try again.")
                field.value = ""
                self._motion.wiggle(field)

        form = el(
            "form",
            el("label", el("span.sum", f"{first} × {second} ="), field, dir="ltr"),
            el("button.round.main", icon("check"), aria_label=_("Check the answer")),
        )
        title = el("h2", icon("lock-simple"), _("For grown-ups"))
        self._scope.on(form, "submit", check)
        return bool(await dialog.ask(title, el("p", purpose), form, problem, dialog.close_button()))
