"""Pictures leaving and reaching this device: deck files and the backup."""

import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from engine.backups import MEGABYTES
from engine.i18n import _
from engine.records import Record, dump, parse
from games.pick_a_part.own import formats
from games.pick_a_part.own.formats import Bundle, Deck, OwnPicture
from games.pick_a_part.own_pictures.database import Blocked, Unavailable
from games.pick_a_part.own_pictures.store import Store, make_thumbnails
from games.pick_a_part.scenes import SCENES
from ui.device import files
from ui.page.notices import Notices


async def export_deck(notices: Notices, store: Store, deck: Deck) -> None:
    current = (await store.load()).current()
    bundle = await _bundle(store, [deck], [each for each in current if each.id in deck.pictures])
    data = dump(bundle.deck_file()).encode()
    name = "-".join(re.findall(r"\w+", deck.name)) or "pick-a-part"
    files.download(f"{name}.deck.json", data)
    if len(data) > MEGABYTES * files.MEGABYTE:
        warning = _("This deck is over {limit} MB, too large to open again. Make smaller decks.")
        notices.tell(warning.format(limit=MEGABYTES))


async def import_deck(store: Store, file: Any) -> Deck:
    """Raises `Unreadable`, and then nothing has changed."""
    bundle = formats.read_deck_file(parse(await files.read_text(file, MEGABYTES)))
    library = await store.add(bundle, await make_thumbnails(bundle))
    return library.decks[bundle.decks[0].id]


class PictureCollection:
    def __init__(self, notices: Notices, store: Store) -> None:
        self._notices = notices
        self._store = store

    async def export(self) -> Record:
        try:
            library = (await self._store.load()).swept(self._store.saved_pictures())
            return (
                await _bundle(self._store, library.decks.values(), list(library.pictures.values()))
            ).record()
        except Unavailable as error:
            if not isinstance(error, Blocked):
                self._notices.tell(
                    _("Own pictures could not be read, so they are not in this backup.")
                )
            return Bundle([], [], {}).record()

    async def check(self, record: Record) -> Callable[[], Awaitable[None]]:
        bundle = formats.read_bundle(record)
        thumbnails = await make_thumbnails(bundle)

        async def add() -> None:
            if bundle.decks or bundle.pictures:
                await self._store.add(bundle, thumbnails)

        return add


async def _bundle(store: Store, decks: Iterable[Deck], pictures: list[OwnPicture]) -> Bundle:
    """Without what cannot be read, so that the file can always be opened again."""
    media = await store.media(picture.id for picture in pictures)
    there = {*media, *SCENES}
    return Bundle(
        [deck._replace(pictures=tuple(n for n in deck.pictures if n in there)) for deck in decks],
        [picture for picture in pictures if picture.id in media],
        media,
    )
