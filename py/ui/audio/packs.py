"""Our own voice: fetches the packs of the languages in use, keeps them and finds their clips."""

from contextlib import suppress
from typing import Any, NamedTuple

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from engine.records import Unreadable
from storage.preferences import Preferences
from ui.audio import voice_packs
from ui.device.languages import Languages
from ui.page.scope import Scope
from ui.page.stage import Stage

_NO_CACHE = (AttributeError, JsException)
"""Plain HTTP has no caches, and a browser may refuse them or be full."""


class _Pack(NamedTuple):
    """A voice pack that is open: its bytes and its index."""

    blob: Any
    entries: dict[str, voice_packs.Entry]
    digest: str


class Packs:
    """The voice packs of the languages in use.

    Packs are not part of the release that the service worker installs, so they delay no update.

    A pack is always fetched whole, so no request tells which line is about to be said.
    """

    def __init__(
        self, scope: Scope, stage: Stage, preferences: Preferences, languages: Languages
    ) -> None:
        self._scope = scope
        self._stage = stage
        self._preferences = preferences
        self._languages = languages
        self._open: dict[str, _Pack] = {}
        self._kept: set[str] = set()
        self._loading: set[str] = set()
        self._has_started = False

    def start(self) -> None:
        """Begin to fetch packs. Call it once the first screen is up."""
        self._has_started = True
        self._scope.listen(window, "online", lambda _event: self.refresh())
        self._scope.listen(document, "visibilitychange", lambda _event: self.refresh())
        self.refresh()

    def refresh(self) -> None:
        """Get, in the background, whatever the settings call for and the device lacks."""
        if self._has_started and not document.hidden:
            for language in self._in_use():
                if language not in self._loading:
                    self._loading.add(language)
                    self._scope.spawn(self._load(language))

    def are_kept(self) -> bool:
        """Whether the next launch will have its voices without a network."""
        return bool(window.boot.singleFile) or self._kept.issuperset(self._in_use())

    def speaks(self, language: str) -> bool:
        """Whether a language has a pack that is open or on its way."""
        return language in self._open or language in self._loading

    def exists(self, language: str) -> bool:
        """Whether this release has a pack for a language, whether or not it has arrived."""
        return bool(_digest(language))

    def clip(self, language: str, text: str) -> Any:
        """Return the MP3 blob that says a text, or None if there is none."""
        pack = self._open.get(language)
        entry = pack.entries.get(text) if pack else None
        return pack.blob.slice(entry.start, entry.end) if pack and entry else None

    def _in_use(self) -> list[str]:
        languages = self._languages.code, self._languages.second
        is_wanted = self._preferences.current.speech
        return [language for language in languages if is_wanted and _digest(language)]

    async def _load(self, language: str) -> None:
        was_kept = language in self._kept
        kept = await _read_kept(language)
        if kept:  # Even an older release's pack has most lines, and speaks while the new one comes.
            self._open.setdefault(language, kept)
        if kept and kept.digest == _digest(language):
            self._open[language] = kept
            self._kept.add(language)
        else:
            self._kept.discard(language)
            await self._fetch_and_keep(language)
        self._loading.remove(language)
        if not self.speaks(language) or was_kept != (language in self._kept):
            self._stage.tell_screen("voices")

    async def _fetch_and_keep(self, language: str) -> None:
        pack = self._open.get(language)
        if pack is None or pack.digest != _digest(language):
            pack = await _download(language)
        if pack:
            self._open[language] = pack
            with suppress(*_NO_CACHE):
                headers = to_js({"headers": {"digest": pack.digest}})
                cache = await _cache()
                await cache.put(_address(language), window.Response.new(pack.blob, headers))
                self._kept.add(language)


def _address(language: str) -> str:
    return f"vendor/voices/{language}.pack"


def _digest(language: str) -> str:
    """Return the digest of this release's pack, or "" if the language has none."""
    file = getattr(window.release.files, _address(language), None)
    return str(file.integrity) if file else ""


async def _cache() -> Any:
    # Other projects, and other copies of this one, may share the origin.
    folder = window.URL.new(".", window.location.href).pathname
    return await window.caches.open(f"piece-by-piece:voices:{folder}")


async def _read_kept(language: str) -> _Pack | None:
    with suppress(Unreadable, *_NO_CACHE):
        if response := await (await _cache()).match(_address(language)):
            return await _unpack(response, response.headers.get("digest"))
    return None


async def _download(language: str) -> _Pack | None:
    digest = _digest(language)
    options = to_js({"integrity": digest, "cache": "no-cache", "priority": "low"})
    try:
        return await _unpack(await window.fetch(_address(language), options), digest)
    except (JsException, Unreadable):
        return None


async def _unpack(response: Any, digest: str) -> _Pack:
    """Open a fetched pack. Only its index is copied into Python."""
    blob = await response.blob()

    async def first(count: int) -> bytes:
        return bytes((await blob.slice(0, count).arrayBuffer()).to_bytes())

    start = await first(voice_packs.index_end(await first(voice_packs.DIGITS)))
    return _Pack(blob, voice_packs.read_index(start, blob.size), digest)
