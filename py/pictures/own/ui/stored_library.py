"""The library on this device, with each picture's image and recordings in tables beside it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence, Set
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from engine.i18n import N_, _
from engine.records import Record, Unreadable, dump, parse
from pictures.own import formats
from pictures.own.formats import Media, OwnPicture
from pictures.own.library import Library
from pictures.own.ui import photos
from storage.backends import Rows, Unavailable
from storage.saved_games import everyones_saves
from storage.store import Store

T = TypeVar("T")


class StoredLibrary:
    """Reads and changes the stored library. Every method may raise `Unavailable`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._database = store.device.database
        self._one_at_a_time = asyncio.Lock()

    async def load(self) -> Library:
        return await self._store.fetch(Library)

    async def media(self, ids: Iterable[str]) -> dict[str, Media]:
        return await self._read_each("media", ids, formats.read_media)

    async def thumbnails(self, ids: Iterable[str]) -> dict[str, bytes]:
        return await self._read_each("thumbnails", ids, formats.read_image)

    async def stage(self, picture: str, media: Media) -> None:
        """Store a picture's media. Nothing shows them until the picture is added.

        Raises `Unreadable` unless this browser can show the image.
        """
        small = formats.as_text(await photos.thumbnail(media.image))
        rows: Rows = {}
        rows["thumbnails", picture] = dump({"version": formats.VERSION, "image": small})
        rows["media", picture] = dump(media.record())
        # What is here stays, as the file that this comes from may yet be refused.
        if not (await self.media([picture]) and await self.thumbnails([picture])):
            await self._database.write(rows)

    @asynccontextmanager
    async def receiving(self, pictures: Set[str]) -> AsyncIterator[None]:
        """Hold off other changes while some staged pictures are added."""
        async with self._one_at_a_time:
            if pictures and not pictures <= await self._database.keys("media"):
                raise Unreadable(_("Another tab got in the way. Try again."))
            yield

    async def add(self, pictures: Sequence[OwnPicture]) -> Library:
        """Add pictures that have been staged."""
        arriving = {picture.id for picture in pictures}
        return await self.change(lambda library: library.adding(pictures), arriving)

    async def tidy(self) -> None:
        """Erase what was staged and never added."""
        with suppress(Unavailable):
            async with self._one_at_a_time:
                keys = self._database.keys
                await self._erase(await keys("media") - await keys("pictures"))

    async def change(
        self, edit: Callable[[Library], Library], arriving: Set[str] = frozenset()
    ) -> Library:
        """Edit what is stored now, which another tab may have changed, and write the difference."""
        # Leaving the screen that asked for a change must not cut it short.
        return await asyncio.shield(self._change(edit, arriving))

    async def _change(self, edit: Callable[[Library], Library], arriving: Set[str]) -> Library:
        async with self.receiving(arriving):
            await self._database.keys("decks")  # A blocked database would only look empty.
            old = await self.load()
            in_play = {
                picture for save in everyones_saves(self._store) for picture in save.pictures
            }
            new = edit(old).swept(in_play | arriving).dated(old, self._store.now())
            if new != old:
                await self._store.put(new)
                await self._erase(old.pictures.keys() - new.pictures.keys())
            return new

    async def _erase(self, pictures: Set[str]) -> None:
        if pictures:
            tables = ("media", "thumbnails")
            await self._database.write({(table, key): None for key in pictures for table in tables})

    async def _read_each(
        self, table: str, ids: Iterable[str], read: Callable[[Record], T]
    ) -> dict[str, T]:
        values = {}
        for key, text in (await self._database.read(table, ids)).items():
            try:
                values[key] = read(parse(text))
            except Unreadable as error:
                self._store.texts.report(N_("Own pictures"), error)
        return values
