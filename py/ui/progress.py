"""A bar for long work, which a grown-up can cancel."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import TypeVar

from engine.i18n import _
from ui.dialogs import Dialogs
from ui.page import dom
from ui.page.dom import el
from ui.page.widgets import Widgets

T = TypeVar("T")


class Progress:
    """A dialog with a progress bar, for use in `async with`.

    Work of a single step shows nothing.
    """

    def __init__(self, dialogs: Dialogs, widgets: Widgets, label: str) -> None:
        self._dialog = dialogs.new("working", label)
        self._bar = el("progress", aria_label=label)
        cancel = widgets.button("pill", self._dialog.answer, _("Cancel"))
        self._contents = el("p", label), self._bar, cancel
        self._showing: asyncio.Future[str] | None = None

    async def __aenter__(self) -> "Progress":
        return self

    async def __aexit__(self, *_error: object) -> None:
        if self._showing:
            self._dialog.answer()
            await self._showing

    def through(self, steps: Sequence[T]) -> Iterator[T]:
        """Yield each step in turn, moving the bar.

        Closing the dialog cancels the task at its next step.
        """
        if len(steps) > 1 and not self._showing:
            self._showing = asyncio.ensure_future(self._dialog.ask(*self._contents))
        for done, step in enumerate(steps):
            dom.set_attributes(self._bar, max=len(steps), value=done)
            yield step
            if self._showing and self._showing.done():
                raise asyncio.CancelledError
