"""Everything that a screen or a table may use, as one object that is passed in."""

from dataclasses import dataclass, replace

from js import document

from family.bedtime.ui.day import Day
from family.children.ui.children import Children
from family.children.ui.photos import Photos
from family.practice.ui.log import PracticeLog
from storage.browser.preferences import Preferences
from ui.audio.sound import Sound
from ui.audio.speech import Speech
from ui.device.files import Files
from ui.device.languages import Languages
from ui.device.offline import Offline
from ui.device.wake_lock import WakeLock
from ui.input.keys import Keys
from ui.input.touch import Touch
from ui.motion.animator import Motion
from ui.page import dom
from ui.page.dialogs import Dialogs
from ui.page.notices import Notices
from ui.page.scope import Scope
from ui.page.stage import Stage
from ui.page.widgets import Widgets


@dataclass(frozen=True)
class Ui:
    """Each screen has a copy with a `scope` of its own. All the rest is shared."""

    scope: Scope
    stage: Stage
    motion: Motion
    notices: Notices
    children: Children
    photos: Photos
    preferences: Preferences
    day: Day
    languages: Languages
    offline: Offline
    files: Files
    wake_lock: WakeLock
    sound: Sound
    speech: Speech
    keys: Keys
    touch: Touch

    @property
    def widgets(self) -> Widgets:
        return Widgets(self.scope)

    @property
    def dialogs(self) -> Dialogs:
        return Dialogs(self.scope, self.stage, self.motion)

    @property
    def practice(self) -> PracticeLog:
        return PracticeLog(self.children, self.preferences)

    def with_new_scope(self) -> "Ui":
        return replace(self, scope=self.scope.another())

    def unlock_audio(self) -> None:
        """Call inside a tap, the only time when browsers let sound and speech start."""
        self.sound.unlock()
        self.speech.unlock()

    async def apply_settings(self) -> None:
        await self.languages.apply()
        settings = self.preferences.current
        dom.set_attributes(document.documentElement, data_theme=settings.theme)
        self.motion.set_pace(settings.pace)
        self.keys.restart_scan()
        self.photos.refresh()
        self.day.check()
        self.speech.packs.refresh()
