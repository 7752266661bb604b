"""Everything that a screen or a table may use, as one object that is passed in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from pyscript import document

from engine.game import Game
from storage.preferences import Preferences
from storage.store import Store
from ui.audio.sound import Sound
from ui.audio.speech import Speech
from ui.device.files import Files
from ui.device.languages import Languages
from ui.device.offline import Offline
from ui.device.wake_lock import WakeLock
from ui.dialogs import Dialogs
from ui.input.keys import Keys
from ui.input.touch import Touch
from ui.motion.animator import Motion
from ui.page import dom
from ui.page.notices import Notices
from ui.page.scope import Scope
from ui.page.stage import Stage
from ui.page.widgets import Widgets

T = TypeVar("T")


@dataclass(frozen=True)
class Ui:
    """The page's services. Each screen's copy has its own `scope`, and shares the rest."""

    scope: Scope
    stage: Stage
    motion: Motion
    notices: Notices
    store: Store
    preferences: Preferences
    languages: Languages
    offline: Offline
    files: Files
    wake_lock: WakeLock
    sound: Sound
    speech: Speech
    keys: Keys
    touch: Touch
    games: Mapping[str, Game[Any, Any]]
    _shared: dict[object, Any] = field(default_factory=dict)
    _page: "Ui | None" = None
    """The `Ui` whose scope lasts as long as the page, if this one is a screen's."""

    @property
    def widgets(self) -> Widgets:
        return Widgets(self.scope)

    @property
    def dialogs(self) -> Dialogs:
        return Dialogs(self.scope, self.stage, self.motion)

    def with_new_scope(self) -> "Ui":
        return replace(self, scope=self.scope.another(), _page=self._page or self)

    def shared(self, make: Callable[["Ui"], T]) -> T:
        """Return the page's one instance of something that features share, made on first use."""
        if make not in self._shared:
            self._shared[make] = make(self._page or self)
        made: T = self._shared[make]
        return made

    def unlock_audio(self) -> None:
        """Let sound and speech start. Browsers allow that only inside a tap."""
        self.sound.unlock()
        self.speech.unlock()

    async def apply_settings(self) -> None:
        self.preferences.refresh()
        await self.languages.apply()
        settings = self.preferences.current
        low = "" if settings.keep_low else None
        dom.set_attributes(document.documentElement, data_theme=settings.theme, data_low=low)
        self.motion.set_pace(settings.pace)
        self.keys.restart_scan()
        self.speech.packs.refresh()
        self.offline.keep_languages()
