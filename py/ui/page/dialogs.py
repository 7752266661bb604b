"""Questions that wait for an answer: a bare dialog, a confirmation and the gate for grown-ups."""

import asyncio
from random import SystemRandom
from typing import Any

from js import document

from engine.i18n import _
from ui.input import keys
from ui.page import dom, motion, stage
from ui.page.dom import Element, button, el, icon


class Dialog:
    def __init__(self, classes: str, label: str) -> None:
        self._answer: asyncio.Future[str] = asyncio.get_event_loop().create_future()
        self.element = el(f"dialog.{classes}", aria_label=label)

    def answer(self, answer: str = "") -> None:
        if not self._answer.done():
            self._answer.set_result(answer)

    def close_button(self) -> Element:
        return button("round.close", self.answer, icon("x"), aria_label=_("Close"))

    def fill(self, *children: Element | None) -> None:
        stage.refill(self.element, list(children))

    async def ask(self, *children: Element | None) -> str:
        """Show it until it is answered. Dismissing it answers with an empty string."""
        document.body.append(dom.on(self.element, "close", lambda _event: self.answer()))
        self.fill(*children)
        self.element.showModal()
        keys.restart_scan()
        try:
            return await self._answer
        finally:
            self.element.close()
            self.element.remove()


async def confirm(question: str, action: str) -> bool:
    dialog = Dialog("question", question)
    yes = button("pill.main", lambda: dialog.answer("yes"), action)
    no = button("pill", dialog.answer, _("Cancel"))
    return bool(await dialog.ask(el("p", question), el("div.row", no, yes)))


async def gate(purpose: str) -> bool:
    """A sum that a small child cannot do, and mashing cannot pass."""
    first, second = (SystemRandom().randint(6, 9) for _factor in range(2))
    dialog = Dialog("gate", _("For grown-ups"))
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
            motion.wiggle(field)

    form = el(
        "form",
        el("label", el("span.sum", f"{first} × {second} ="), field, dir="ltr"),
        el("button.round.main", icon("check"), aria_label=_("Check the answer")),
    )
    title = el("h2", icon("lock-simple"), _("For grown-ups"))
    dom.on(form, "submit", check)
    return bool(await dialog.ask(title, el("p", purpose), form, problem, dialog.close_button()))
