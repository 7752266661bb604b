"""A player's name in set-up. Anyone may fill it in, but only a grown-up may change it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.i18n import _
from engine.seats import LONGEST_NAME, Seat
from ui.page import dom
from ui.page.dom import el, icon
from ui.services import Ui


class NameField:
    def __init__(self, ui: Ui, seat: Seat, rename: Callable[[str], None]) -> None:
        self._ui = ui
        self._rename = rename
        self._field = el(
            "input",
            value=seat.name,
            placeholder=replace(seat, name="").called,
            aria_label=_("Name"),
            maxlength=LONGEST_NAME,
            autocomplete="off",
            enterkeyhint="done",
            dir="auto",
        )
        self.element = el("div.name-field", self._field, icon("lock-simple"))
        self._lock()
        ui.scope.on(self._field, "input", self._typed)
        ui.scope.on(self._field, "keydown", self._key)
        ui.scope.on(self._field, "click", self._unlock)
        ui.scope.on(self._field, "focusout", self._lock)

    @property
    def _is_locked(self) -> bool:
        return self._field.hasAttribute("readonly")

    def _typed(self, _event: object) -> None:
        # A field can cut an emoji in half at its length limit.
        self._rename(self._field.value.encode(errors="ignore").decode().strip())

    def _key(self, event: Any) -> object:
        if getattr(event, "key", "") != "Enter" or event.isComposing:
            return None
        event.preventDefault()  # The same key press would otherwise answer the gate.
        if self._is_locked:
            return self._unlock()
        self._lock()
        return None

    def _lock(self, _event: object = None) -> None:
        dom.set_attributes(self._field, readonly="" if self._field.value.strip() else None)

    async def _unlock(self, _event: object = None) -> None:
        if self._is_locked and await self._ui.dialogs.gate(_("Change this name")):
            self._field.blur()  # A field that got the focus while locked has no caret.
            self._field.removeAttribute("readonly")
            self._field.focus()
