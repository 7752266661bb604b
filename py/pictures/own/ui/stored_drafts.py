"""Keeps the editor's drafts on the device, so that no way of leaving it loses any work."""

import asyncio
from base64 import b64decode
from collections.abc import Mapping
from contextlib import suppress

from engine.records import Unreadable
from pictures.own.boxes import WHOLE
from pictures.own.formats import SIDE, OwnPicture, as_text
from pictures.own.ui import photos
from pictures.own.ui.draft import Draft
from pictures.own.ui.stored_library import StoredLibrary
from pictures.own.unfinished import Edits, Unfinished, UnfinishedPhotos
from storage.store import Store
from ui.page.dom import el


class StoredDrafts:
    """Writes drafts one after another, and takes them up again."""

    def __init__(self, store: Store, library: StoredLibrary) -> None:
        self._store = store
        self._library = library
        self._one_at_a_time = asyncio.Lock()
        self._waiting: set[str] = set()

    async def all(self) -> Mapping[str, Edits]:
        async with self._one_at_a_time:
            with suppress(Unreadable):
                return (await self._store.fetch(Unfinished)).edits
        return {}

    async def of_picture(self, original: OwnPicture) -> Draft:
        draft = await Draft.of(self._library, original)
        if edits := (await self.all()).get(original.id):
            draft.redo(edits)
        return draft

    async def of_photo(self, key: str, edits: Edits) -> Draft:
        """Take up the draft of a new picture. Raises `Unavailable`.

        It is blank if the photo is lost, so that the draft can still be deleted.
        """
        image = (await self._store.fetch(UnfinishedPhotos)).images.get(key, "")
        draft = Draft(el("canvas", width=SIDE, height=SIDE), WHOLE)
        with suppress(ValueError):
            async with photos.opened(b64decode(image)) as whole:
                draft.canvas = photos.cropped(whole, WHOLE, photos.WORKING_SIDE)
        draft.id = key
        draft.redo(edits)
        return draft

    async def add_photo(self, draft: Draft) -> None:
        """Store a new draft with its photo. Raises `Unavailable`."""
        image = as_text(photos.jpeg(draft.canvas, WHOLE, photos.WORKING_SIDE))
        async with self._one_at_a_time:
            images = (await self._store.fetch(UnfinishedPhotos)).images
            await self._store.put(UnfinishedPhotos({**images, draft.id: image}))
        await self.keep(draft)

    async def keep(self, draft: Draft) -> None:
        """Store a draft's edits. Those of a drag share writes. Raises `Unavailable`."""
        if draft.id in self._waiting:
            return
        self._waiting.add(draft.id)
        async with self._one_at_a_time:
            self._waiting.remove(draft.id)
            edits = (await self._store.fetch(Unfinished)).edits
            await self._store.put(Unfinished({**edits, draft.id: draft.edits()}))

    async def drop(self, draft: Draft) -> None:
        """Erase a draft, and any photo that has no draft. Raises `Unavailable`."""
        async with self._one_at_a_time:
            edits = dict((await self._store.fetch(Unfinished)).edits)
            if edits.pop(draft.id, None):
                await self._store.put(Unfinished(edits))
            images = (await self._store.fetch(UnfinishedPhotos)).images
            if not images.keys() <= edits.keys():
                await self._store.put(
                    UnfinishedPhotos({k: images[k] for k in edits if k in images})
                )
