"""The checks behind "Check this device". A page cannot hear or see, so some ask the grown-up."""

import asyncio
from typing import Literal, NamedTuple

from pyodide.ffi import JsException
from pyscript import window

from engine.i18n import _
from engine.lines import S_, line
from ui.device import files
from ui.page.dom import el
from ui.services import Ui

LITTLE_ROOM = 50 * files.MEGABYTE
PATIENCE_SECONDS = 20
TEST_FILE = "piece-by-piece-check.txt"
TEST_DATABASE = "piece-by-piece-check"


class Finding(NamedTuple):
    outcome: Literal["works", "fails", "skipped"]
    detail: str = ""
    """For the report, which stays in English so that a developer can read it."""
    advice: str = ""
    """What a grown-up can do about it."""


class Checks:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    async def sound(self) -> Finding:
        if self._ui.preferences.current.muted:
            return _muted()
        self._ui.sound.play("match")
        if not await self._ui.sound.is_working():
            advice = _("The browser did not start the sound. Close the app and open it again.")
            return Finding("fails", "the audio clock does not run", advice)
        advice = _("Turn up the volume, switch off silent mode, and check for headphones.")
        return await self._ask(_("Did you hear a chime?"), "not heard", advice)

    async def speech(self) -> Finding:
        ui = self._ui
        if ui.preferences.current.muted:
            return _muted()
        if not ui.preferences.current.speech:
            advice = _("Switch on “Speak the words aloud” under For grown-ups.")
            return Finding("fails", "switched off", advice)
        advice = _(
            "Add a voice for {language} in the device’s settings, under Accessibility. "
            "Then close the app and open it again."
        ).format(language=ui.languages.name_of(ui.languages.code))
        if not ui.speech.has_voice(ui.languages.code):
            return Finding("fails", f"no voice for {ui.languages.code}", advice)
        ui.speech.say_now(line(S_("You did it!")))
        return await self._ask(_("Did you hear a voice?"), "not heard", advice)

    async def storage(self) -> Finding:
        stores = {
            "localStorage": self._ui.store.texts.is_writable(),
            "IndexedDB": await self._has_database(),
        }
        if refused := [name for name, works in stores.items() if not works]:
            advice = _(
                "Nothing new can be kept. Leave private browsing, allow this site to store data, "
                "and free some space."
            )
            return Finding("fails", f"refused: {', '.join(refused)}", advice)
        try:
            estimate, is_kept = (
                await window.navigator.storage.estimate(),
                await window.navigator.storage.persisted(),
            )
        except (AttributeError, JsException):  # Safari 16 and plain HTTP do not tell.
            return Finding("works")
        room = estimate.quota - estimate.usage
        detail = f"{room // files.MEGABYTE} MB free, {'' if is_kept else 'not '}persistent"
        if room < LITTLE_ROOM:
            return Finding("fails", detail, _("There is little room left. Free some space."))
        advice = _(
            "The browser may clear this storage to make room, so save a backup now and then."
        )
        return Finding("works", detail, "" if is_kept else advice)

    async def offline(self) -> Finding:
        offline = self._ui.offline
        if offline.is_supported():
            await offline.refill(PATIENCE_SECONDS)
        if offline.is_ready():
            return Finding("works")
        if not offline.is_supported():
            return Finding("fails", "no service worker", offline_status(self._ui))
        advice = _("Some files are missing. Stay online for a minute, and check again.")
        return Finding("fails", "the cache is not whole", advice)

    async def saving(self) -> Finding:
        await self._ui.files.save(TEST_FILE, "Piece by Piece\n", "text/plain")
        question = _("Did the device save “{file}”?").format(file=TEST_FILE)
        advice = _(
            "Look in Downloads or the Files app. If it is not there, allow downloads for this "
            "site, or open the games in Safari or Chrome. Until then a backup cannot be saved."
        )
        return await self._ask(question, "not saved", advice)

    async def _ask(self, question: str, detail: str, advice: str) -> Finding:
        dialog, button = self._ui.dialogs.new("question", question), self._ui.widgets.button
        no = button("pill", lambda: dialog.answer("no"), _("No"))
        yes = button("pill.main", lambda: dialog.answer("yes"), _("Yes"))
        answer = await dialog.ask(el("p", question), el("div.row", no, yes))
        if answer == "no":
            return Finding("fails", detail, advice)
        return Finding("works" if answer else "skipped")

    async def _has_database(self) -> bool:
        answered = asyncio.Event()
        try:
            request = window.indexedDB.open(TEST_DATABASE)
            for kind in ("success", "error"):
                self._ui.scope.listen(request, kind, lambda _event: answered.set())
            await asyncio.wait_for(answered.wait(), PATIENCE_SECONDS)
            request.result.close()
            window.indexedDB.deleteDatabase(TEST_DATABASE)
        except (AttributeError, JsException, TimeoutError):
            return False
        return True


def offline_status(ui: Ui) -> str:
    if window.boot.singleFile:
        return _("This copy is a single file, and needs no network.")
    if ui.offline.is_ready():
        return _("Ready to play offline")
    if ui.offline.is_supported():
        return _("Getting ready to play offline…")
    return _("Playing offline needs an address that starts with https, in a normal window.")


def _muted() -> Finding:
    return Finding("fails", "muted", _("The games are muted. Tap the loudspeaker at the top."))
