"""Check this device: tries what the games need, and makes a report to copy. Nothing is sent."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from pyscript import window

from app.grown_ups.checks import Checks, Finding
from engine.i18n import N_, _
from ui.device.platform import is_installed
from ui.page.copying import copyable
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.screen import Navigator, Screen

_OUTCOMES = {
    "works": ("check", N_("Works")),
    "fails": ("x", N_("Needs attention")),
    "skipped": ("minus", N_("Not checked")),
}


class _Step(NamedTuple):
    picture: str
    title: str
    run: Callable[[], Awaitable[Finding]]


class CheckScreen(Screen):
    name = "device-check"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        checks = Checks(self.ui)
        self._steps = [
            _Step("music-notes", N_("Sound"), checks.sound),
            _Step("speaker-high", N_("Speech"), checks.speech),
            _Step("images", N_("Storage"), checks.storage),
            _Step("wifi-slash", N_("Playing offline"), checks.offline),
            _Step("download-simple", N_("Saving a file"), checks.saving),
        ]
        self._findings: dict[str, Finding] = {}
        self._running: _Step | None = None

    def contents(self) -> list[Element | None]:
        is_done = len(self._findings) == len(self._steps)
        label = _("Check again") if is_done else _("Start the check")
        start = self.ui.widgets.pill("play", label, self._run, "main")
        start.disabled = self._running is not None
        return [
            self.header(_("Check this device")),
            el("p", _("Turn up the volume first. Nothing is sent anywhere.")),
            start,
            el("ul.sheet.findings", *map(self._row, self._steps)),
            self._report() if is_done else None,
        ]

    async def _run(self) -> None:
        if self._running:
            return
        self._findings.clear()
        self.ui.offline.keep_storage()
        for step in self._steps:
            self._running = step
            self.redraw()
            self._findings[step.title] = await step.run()
        self._running = None
        self.redraw()

    def _row(self, step: _Step) -> Element:
        row = el("li.setting", icon(step.picture), el("b.label", _(step.title)))
        if finding := self._findings.get(step.title):
            picture, outcome = _OUTCOMES[finding.outcome]
            row.append(el(f"span.verdict.{finding.outcome}", icon(picture), _(outcome)))
            if finding.advice:
                row.append(el("p.note", finding.advice))
        elif step is self._running:
            row.append(el("span.verdict", icon("hourglass"), _("Checking…")))
        return row

    def _report(self) -> Element:
        lines = [
            f"Piece by Piece {window.release.id.removeprefix('sha256-')[:8]}",
            window.navigator.userAgent,
            f"Window: {window.innerWidth}x{window.innerHeight}",
            f"Touch points: {window.navigator.maxTouchPoints}",
            f"Installed: {is_installed()}",
            f"Launched from the snapshot: {bool(window.boot.dropSnapshot)}",
            f"Language: {self.ui.languages.code}",
        ]
        for title, (outcome, detail, _advice) in self._findings.items():
            lines.append(f"{title}: {outcome} ({detail})" if detail else f"{title}: {outcome}")
        report = copyable(self.ui.scope, "\n".join(lines), _("Copy the details"))
        return el("section.sheet", el("h2", _("Report")), report)
