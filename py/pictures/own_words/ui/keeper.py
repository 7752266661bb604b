"""Changes the stored own words, and carries their recordings into files and out of them."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from engine.i18n import _
from engine.records import Record, get_list
from storage.backends import Unavailable
from storage.contents import WORDS, Contents, file_record
from storage.kinds import DEVICE
from storage.own_words import OwnWords, read_own_words
from ui.audio import word_sounds
from ui.audio.word_sounds import WordSounds
from ui.device import json_files
from ui.device.json_files import Excerpt
from ui.services import Ui

T = TypeVar("T")
KIND = "own-words"
AT_ONCE = 20
"""How many recordings are in memory together."""


class Keeper:
    """The one way to change own words. Every method may raise `Unreadable`."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._sounds = WordSounds(ui.store.device.database)
        self._one_at_a_time = asyncio.Lock()

    async def change(self, edit: Callable[[OwnWords], OwnWords], *sounds: Record) -> None:
        """Edit what is stored now, which another tab may have changed, and add these sounds."""

        async def write() -> None:
            async with self._tidying() as added:
                added += [sound["id"] for sound in sounds]
                await self._sounds.add(sounds)
                await self._ui.store.put(edit(await self._ui.store.fetch(OwnWords)))

        await asyncio.shield(write())  # Leaving the screen must not cut it short.
        self._ui.offline.keep_storage()

    async def settled(self) -> None:
        """Wait for the changes that have been asked for."""
        async with self._one_at_a_time:
            pass

    async def save_file(self, code: str) -> None:
        store = self._ui.store
        words = (await store.fetch(OwnWords)).only(code)
        bare = file_record(WORDS, Contents((), {DEVICE: {KIND: words.record()}}), store.kinds)
        record, _is_whole = await self.with_sounds(bare)
        name = f"{words.languages[code].name}.words.json"
        await self._ui.files.save(name, json_files.write(record))

    async def with_sounds(self, file: Record) -> tuple[Record, bool]:
        """Return a file with the recordings that its words name, and whether none was lost."""
        if KIND not in file["device"]:
            return file, True
        ids, excerpts = sorted(read_own_words(file["device"][KIND]).sounds()), list[Excerpt]()
        async with self._ui.files.progress(_("Packing the recordings…")) as progress:
            for some in progress.through(_in_batches(ids)):
                excerpts += map(Excerpt.of, await self._sounds.records(some))
        return file | {"sounds": excerpts}, len(excerpts) == len(ids)

    async def check_sounds(self, file: Record) -> list[Excerpt]:
        """Check a file's recordings, and return them."""
        excerpts = get_list(file, "sounds", Excerpt) if "sounds" in file else []
        async with self._ui.files.progress(_("Checking the recordings…")) as progress:
            for some in progress.through(_in_batches(excerpts)):
                for excerpt in some:
                    word_sounds.read_sound(await excerpt.read())
        return excerpts

    @asynccontextmanager
    async def receiving(self, excerpts: Sequence[Excerpt]) -> AsyncIterator[None]:
        """Store a file's recordings. Those that no word names by the end are erased again."""
        async with self._tidying() as added:
            async with self._ui.files.progress(_("Storing the recordings…")) as progress:
                for some in progress.through(_in_batches(excerpts)):
                    records = [await excerpt.read() for excerpt in some]
                    added += [record["id"] for record in records]
                    await self._sounds.add(records)
            yield

    @asynccontextmanager
    async def _tidying(self) -> AsyncIterator[list[str]]:
        """Give a list for the ids of new sounds, and afterwards erase what is no longer named."""
        store = self._ui.store
        async with self._one_at_a_time:
            candidates = list((await store.fetch(OwnWords)).sounds())
            try:
                yield candidates
            finally:
                with suppress(Unavailable):
                    if unused := set(candidates) - (await store.fetch(OwnWords)).sounds():
                        await self._sounds.erase(unused)
                await self._ui.languages.refresh_own_words()


def _in_batches(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[start : start + AT_ONCE] for start in range(0, len(items), AT_ONCE)]
