"""Plays effects, clips and recordings, and keeps the browser willing to."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from random import Random
from time import monotonic
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from storage.preferences import Preferences
from ui.audio.effects.recipes import RECIPES
from ui.audio.effects.synthesiser import RATE, Rendered, Synthesiser
from ui.audio.mixer import Mixer
from ui.page.scope import Scope

_SAME_MOMENT_SECONDS = 0.04
_STARTING_SECONDS = 1.0


class Sound:
    """The page's sound output."""

    def __init__(self, scope: Scope, preferences: Preferences) -> None:
        self._scope = scope
        self._preferences = preferences
        self._synthesiser = Synthesiser()
        self._random = Random()
        self._mixer: Mixer | None = None
        self._rendered: dict[tuple[str, int], Rendered] = {}
        """The rendered sounds, by name and take. Each is made when it is first played."""
        self._plays: Counter[str] = Counter()
        self._played_at: dict[str, float] = {}
        self._unlocked_at = -inf
        self._voices = 0
        self._microphones = 0
        self._choose_session()
        # A page's first context is slow to make, and the first tap should not wait for it.
        scope.listen(window, "boot:idle", lambda _event: self._open())
        scope.listen(document, "visibilitychange", self._visibility_changed)
        # A drag ends with no click, and lets sound start all the same.
        scope.listen(document, "pointerup", lambda _event: self.unlock(), capture=True)

    @property
    def is_on(self) -> bool:
        mixer = self._mixer
        if mixer is None or self._preferences.current.muted:
            return False
        return mixer.is_starting or mixer.is_running

    def unlock(self) -> None:
        """Let sound start. Call it inside a tap, the only time when browsers allow that."""
        if self._preferences.current.muted or (self._mixer and self._mixer.was_interrupted):
            self._close()
        self._open()
        if self._mixer:
            self._mixer.start()
            self._unlocked_at = monotonic()

    def play(self, name: str, pitch: float = 1.0) -> None:
        """Play one of `RECIPES`, a little differently each time."""
        recipe, now = RECIPES[name], monotonic()
        # Copies that start together would only be one loud sound.
        if (
            not self._takes_effects(now)
            or now < self._played_at.get(name, -inf) + _SAME_MOMENT_SECONDS
        ):
            return
        take = self._plays[name] % len(recipe.takes)
        self._plays[name] += 1
        self._played_at[name] = now
        if (name, take) in self._rendered:
            self._play_take(name, take, pitch)
        else:
            self._scope.spawn(self._render_and_play(name, take, pitch))

    async def is_working(self) -> bool:
        """Whether sound is really being played. Only a person can tell if the volume is up."""
        mixer = self._mixer
        return mixer is not None and self.is_on and await mixer.clock_moves()

    async def decode(self, blob: Any) -> Any:
        """Decode a blob for `play_clip`, or return None if this browser cannot. It needs no tap."""
        if not hasattr(window, "OfflineAudioContext"):
            return None
        try:
            data = await blob.arrayBuffer()
            return await window.OfflineAudioContext.new(1, 1, RATE).decodeAudioData(data)
        except JsException:
            return None

    async def play_clip(self, buffer: Any) -> bool:
        """Play speech to its end, or until cancelled. False if sound is off."""
        if not (self._mixer and self.is_on):
            return False
        with self.ducked():
            source = self._mixer.play_voice(buffer)
            try:
                await asyncio.sleep(buffer.duration)
            except asyncio.CancelledError:
                source.stop()
                raise
        return True

    async def play_recording(self, blob: Any) -> bool:
        """Play a recording to its end.

        Returns False if sound is off or this browser cannot read it.
        """
        buffer = await self.decode(blob) if self.is_on else None
        return buffer is not None and await self.play_clip(buffer)

    @contextmanager
    def ducked(self) -> Iterator[None]:
        """Keep the effects quiet while a voice speaks."""
        self._count_voice(+1)
        try:
            yield
        finally:
            self._count_voice(-1)

    @contextmanager
    def microphone_in_use(self) -> Iterator[None]:
        """Keep effects out of a recording. Enter this before asking for the microphone."""
        self._microphones += 1
        self._choose_session()
        try:
            yield
        finally:
            self._microphones -= 1
            self._choose_session()

    def _takes_effects(self, now: float) -> bool:
        if not self._mixer or self._microphones or self._preferences.current.muted:
            return False
        # A context that the browser holds back would save them up, and play them all at once.
        return self._mixer.is_running or now < self._unlocked_at + _STARTING_SECONDS

    async def _render_and_play(self, name: str, take: int, pitch: float) -> None:
        self._rendered[name, take] = await self._synthesiser.render(RECIPES[name].takes[take])
        self._play_take(name, take, pitch)

    def _play_take(self, name: str, take: int, pitch: float) -> None:
        recipe, (buffer, gain) = RECIPES[name], self._rendered[name, take]
        pitch *= 1 + self._random.uniform(-recipe.spread, recipe.spread)
        gain *= recipe.level * self._random.uniform(0.85, 1)
        if self._mixer and self.is_on:  # It may have been muted while the sound was rendered.
            self._mixer.play_effect(buffer, pitch, gain)

    def _count_voice(self, change: int) -> None:
        self._voices += change
        if self._mixer:
            self._mixer.duck(self._voices > 0)

    def _choose_session(self) -> None:
        """Pick the kind of audio session that iOS needs just now.

        The silent mode of iOS mutes all but "playback", in which it refuses the microphone.
        """
        if hasattr(window.navigator, "audioSession"):
            window.navigator.audioSession.type = "auto" if self._microphones else "playback"

    def _visibility_changed(self, _event: object) -> None:
        # Safari can come back with a context that says it runs while its clock stands still
        # (WebKit bug 263627). So the next tap makes a new one.
        if document.hidden:
            self._close()

    def _open(self) -> None:
        is_wanted = not (self._mixer or self._preferences.current.muted or document.hidden)
        if is_wanted and hasattr(window, "AudioContext"):  # Lockdown Mode on iOS has none.
            self._mixer = Mixer(window.AudioContext.new())
            self._mixer.duck(self._voices > 0)

    def _close(self) -> None:
        if self._mixer:
            self._mixer.close()
        self._mixer = None
