"""Carries pictures' images and recordings into files and out of them, one picture at a time."""

from collections.abc import Mapping

from engine.i18n import _
from engine.records import Record, get_list
from pictures.own import formats
from pictures.own.formats import Deck
from pictures.own.library import check_is_one_deck, read_library
from pictures.own.ui.stored_library import StoredLibrary
from pictures.scenes import SCENES
from storage.contents import DECK
from storage.files import picture_holders
from ui.device import json_files
from ui.device.json_files import Excerpt
from ui.services import Ui


class Sharing:
    """Adds the media to a file that is being saved, and takes them from one that is opened."""

    def __init__(self, ui: Ui, stored: StoredLibrary) -> None:
        self._ui = ui
        self._stored = stored

    async def save_deck(self, deck: Deck) -> None:
        library = (await self._stored.load()).with_deck(deck).swept(()).part_for({deck.id})
        record = await self.with_media({"format": DECK, **library.record()})
        await self._ui.files.save(formats.deck_file_name(deck), json_files.write(record))
        self._ui.offline.keep_storage()

    async def with_media(self, file: Record) -> Record:
        """Return a file with its pictures filled in. It leaves out any that cannot be read."""
        library, excerpts = read_library(file | {"version": 1}), {}
        async with self._ui.files.progress(_("Packing the pictures…")) as progress:
            for picture in progress.through(list(library.pictures.values())):
                if media := (await self._stored.media([picture.id])).get(picture.id):
                    excerpts[picture.id] = Excerpt.of(picture.record() | media.record())
        there = {*excerpts, *SCENES}
        decks = [
            deck._replace(pictures=tuple(name for name in deck.pictures if name in there)).record()
            for deck in library.decks.values()
        ]
        return file | {"decks": decks, "pictures": list(excerpts.values())}

    async def take_media(self, file: Record) -> dict[str, Excerpt]:
        """Check a file's pictures, and leave only their descriptions in it. Raises `Unreadable`."""
        excerpts = {}
        for holder in picture_holders(file):
            described = []
            async with self._ui.files.progress(_("Checking the pictures…")) as progress:
                for excerpt in progress.through(get_list(holder, "pictures", Excerpt)):
                    described.append(formats.without_media(await excerpt.read()))
                    excerpts[described[-1]["id"]] = excerpt
            holder["pictures"] = described
        if file["format"] == DECK:
            check_is_one_deck(read_library(file))
        return excerpts

    async def stage(self, excerpts: Mapping[str, Excerpt]) -> None:
        """Store the media that `take_media` returned. Raises `Unreadable`."""
        async with self._ui.files.progress(_("Storing the pictures…")) as progress:
            for picture in progress.through(list(excerpts)):
                await self._stored.stage(
                    picture, formats.read_media(await excerpts[picture].read())
                )
