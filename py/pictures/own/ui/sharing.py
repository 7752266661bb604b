"""Pictures leaving and reaching this device, one at a time: deck files and the backup."""

from collections.abc import Iterable

from engine.i18n import _
from engine.records import Record, check_version, damaged, get_list
from pictures.own import formats
from pictures.own.formats import Bundle, Deck, OwnPicture
from pictures.own.ui.store import Store
from pictures.scenes import SCENES
from storage.browser.database import Blocked, Unavailable
from storage.collection import Staged
from ui.device import json_files
from ui.device.json_files import Excerpt
from ui.services import Ui


class PictureCollection:
    def __init__(self, ui: Ui, store: Store) -> None:
        self._ui = ui
        self._store = store

    # A deck file

    async def save_deck(self, deck: Deck) -> None:
        current = (await self._store.load()).current()
        record = await self._record([deck], [each for each in current if each.id in deck.pictures])
        file = json_files.write({"format": formats.DECK_FORMAT, **record})
        await self._ui.files.save(formats.deck_file_name(deck), file)
        self._ui.offline.keep_storage()

    async def open_deck(self, record: Record) -> str:
        """Raises `Unreadable`, and then nothing has changed."""
        bundle = await self._stage(record)
        try:
            formats.check_is_one_deck(bundle)
            library = await self._store.add(bundle.pictures, bundle.decks)
        finally:
            await self._store.tidy()
        self._ui.offline.keep_storage()
        name = library.decks[bundle.decks[0].id].name
        return _("The deck “{name}” is ready to play.").format(name=name)

    # A backup

    async def export(self) -> Record:
        try:
            library = (await self._store.load()).swept(self._store.saved_pictures())
            return await self._record(library.decks.values(), list(library.pictures.values()))
        except Unavailable as error:
            if not isinstance(error, Blocked):
                self._ui.notices.tell(
                    _("Own pictures could not be read, so they are not in this backup.")
                )
            return Bundle([], [], {}).record()

    async def check(self, record: Record) -> Staged:
        bundle = await self._stage(record)

        async def commit() -> None:
            if bundle.decks or bundle.pictures:
                await self._store.add(bundle.pictures, bundle.decks)

        return Staged(commit, self._store.tidy)

    async def _record(self, decks: Iterable[Deck], pictures: list[OwnPicture]) -> Record:
        """Return the record without what cannot be read, so that its file always opens."""
        excerpts: dict[str, Excerpt] = {}
        async with self._ui.files.progress(_("Packing the pictures…")) as progress:
            for picture in progress.through(pictures):
                if media := (await self._store.media([picture.id])).get(picture.id):
                    excerpts[picture.id] = Excerpt.of(picture.record() | media.record())
        there = {*excerpts, *SCENES}
        whole = [d._replace(pictures=tuple(n for n in d.pictures if n in there)) for d in decks]
        return Bundle(whole, [], {}).record() | {"pictures": list(excerpts.values())}

    async def _stage(self, record: Record) -> Bundle:
        """Check each picture and store its media, which the bundle therefore lacks."""
        check_version(record, formats.VERSION)
        decks = [formats.read_deck(each) for each in get_list(record, "decks", dict)]
        pictures: dict[str, OwnPicture] = {}
        try:
            async with self._ui.files.progress(_("Checking the pictures…")) as progress:
                for excerpt in progress.through(get_list(record, "pictures", Excerpt)):
                    entry = await excerpt.read()
                    picture = formats.read_picture(entry)
                    if picture.id in pictures:
                        raise damaged("id")
                    await self._store.stage(picture.id, formats.read_media(entry))
                    pictures[picture.id] = picture
        except BaseException:  # That includes being cancelled.
            await self._store.tidy()
            raise
        return Bundle(decks, list(pictures.values()), {})
