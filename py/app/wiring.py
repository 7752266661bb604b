"""Makes the page's services, joins them to the games and opens the first screen."""

from functools import partial
from importlib import import_module
from typing import Any

from pyscript import document, window

from app.links import Links
from app.navigation import Navigation
from app.records import all_kinds
from family.bedtime.ui.day import Day
from family.children.recorded_names import sound_of
from family.children.ui.photos import Photos
from games import GAMES
from pictures.decks.ui.tools import PictureTools
from storage.browser.device import this_browser
from storage.opening import open_store
from storage.preferences import Preferences
from storage.store import Store
from toys.book.ui.toy import Book
from toys.playroom.ui.toy import Playroom, bedroom
from toys.trail.ui.toy import Trail
from toys.workshop.ui.toy import Workshop
from ui.audio.device_voice import DeviceVoice
from ui.audio.packs import Packs
from ui.audio.sound import Sound
from ui.audio.speech import Speech, Voices
from ui.audio.word_sounds import WordSounds
from ui.device.files import Files
from ui.device.languages import Languages
from ui.device.offline import Offline
from ui.device.wake_lock import WakeLock
from ui.dialogs import Dialogs
from ui.input.keys import Keys
from ui.input.touch import Touch
from ui.motion.animator import Motion
from ui.page.notices import Notices
from ui.page.scope import Scope
from ui.page.stage import Stage
from ui.page.widgets import Widgets
from ui.services import Ui


class App:
    """The whole app, which `main.py` makes and starts."""

    def __init__(self) -> None:
        scope, stage = Scope(self._report), Stage()
        motion = Motion(stage.element, self._report)
        notices = Notices(scope, stage)
        store = Store(all_kinds(GAMES), this_browser(), notices.tell)
        preferences = Preferences(store)
        languages = Languages(store, preferences, notices)
        sound = Sound(scope, preferences)
        packs, names = Packs(scope, stage, preferences, languages), partial(sound_of, store)
        voices = Voices(packs, DeviceVoice(stage), names, WordSounds(store.device.database).sound)
        speech = Speech(scope, preferences, languages, motion, sound, voices)
        self._ui = ui = Ui(
            scope=scope,
            stage=stage,
            motion=motion,
            notices=notices,
            store=store,
            preferences=preferences,
            languages=languages,
            offline=Offline(
                scope, stage, languages.files_in_use, packs.are_kept, lambda: store.texts.is_failing
            ),
            files=Files(Dialogs(scope, stage, motion), Widgets(scope), notices),
            wake_lock=WakeLock(scope),
            sound=sound,
            speech=speech,
            keys=Keys(scope, stage, preferences),
            touch=Touch(scope, stage, motion),
            games=GAMES,
        )
        kits = (import_module(f"games.{name.replace('-', '_')}.kit").KIT(ui) for name in GAMES)
        toys = Book(ui), Workshop(ui, GAMES["make-a-monster"]), Playroom(ui), Trail(ui)
        features = [*kits, PictureTools(ui), *toys]
        self._navigation = Navigation(ui, features, bedroom)
        self._links = Links(self._navigation)
        self._day = ui.shared(Day)
        self._day.on_check = self._navigation.router.recheck

    async def start(self) -> None:
        ui = self._ui
        if not window.boot.drawings:  # Any wait lets the browser draw the stand-in once more.
            await window.boot.art
        # The language comes first, so that trouble with storage is translated.
        await ui.languages.use(window.boot.language)
        await open_store(ui.store)
        await ui.apply_settings()
        self._day.check()
        self._listen()
        try:
            await self._open_first_screen()
        except Exception as error:  # Unlike a failed start, this leaves a way to the home screen.
            self._report(error)
        window.boot.ready()
        ui.motion.after_frame(self._start_background_work)

    def _start_background_work(self) -> None:
        self._refresh_large_records()
        self._ui.offline.start()
        self._ui.speech.packs.start()

    def _refresh_large_records(self) -> None:
        self._ui.scope.spawn(self._ui.shared(Photos).refresh())
        self._ui.scope.spawn(self._ui.languages.refresh_own_words())

    async def _open_first_screen(self) -> None:
        navigation = self._navigation
        if await self._links.follow():
            return
        if early_tap := document.querySelector("[data-home].pressed"):
            self._ui.sound.unlock()  # Most browsers still count that tap.
            match str(early_tap.getAttribute("data-home")).split():
                case ["play", game] if not navigation.guard.is_locked:
                    # This spares drawing the rest of the home screen.
                    await navigation.play(game)
                case _:
                    await navigation.home()
                    early_tap.click()
        else:
            await navigation.resume(self._ui.store.playing.game)

    def _listen(self) -> None:
        ui, scope, stage = self._ui, self._ui.scope, self._ui.stage

        def tapped(_event: object) -> None:
            stage.note_tap()
            ui.unlock_audio()

        def visibility_changed(_event: object) -> None:
            if document.hidden:
                ui.speech.fall_silent()
            else:
                self._refresh_large_records()
            self._day.check()
            stage.tell_screen("visibility")

        def storage_changed(_event: object) -> None:
            ui.preferences.refresh()
            self._day.check()
            stage.tell_screen("storage")

        def brought(event: Any) -> object:
            carried = event.dataTransfer if event.type == "drop" else event.clipboardData
            is_typing = event.type == "paste" and "text/plain" in carried.types
            if not carried.files.length or (is_typing and document.activeElement.matches("input")):
                return None
            event.preventDefault()  # Or the browser would leave the app to show the file.
            return self._navigation.take_photo(carried.files.item(0))

        scope.listen(document, "dragover", lambda event: event.preventDefault())
        scope.listen(document, "drop", brought)
        scope.listen(document, "paste", brought)
        scope.listen(document, "click", tapped, capture=True)
        scope.listen(document, "visibilitychange", visibility_changed)
        scope.listen(window, "hashchange", lambda _event: self._links.follow())
        scope.listen(window, "storage", storage_changed)
        stage.on_resize(lambda: scope.call(stage.tell_screen, "size"))

    def _report(self, error: Exception) -> None:
        self._navigation.show_error(error)
