"""Opens one of the app's files: reads it, shows what it will do, and then does it whole."""

import asyncio
from collections.abc import Mapping
from contextlib import nullcontext
from typing import Any

from app.files.preview import Preview
from engine.i18n import _
from engine.lines import name_of
from engine.records import Unreadable
from family.children.ui.photos import Photos
from pictures.decks.ui.tools import shelf_of
from pictures.own.library import read_library
from pictures.own_words.ui.keeper import Keeper
from storage.arrival import Arrival
from storage.contents import CHILD, DECK, WORDS, version_of
from storage.files import read_file
from storage.kinds import DEVICE
from ui.device import json_files
from ui.device.files import refusal
from ui.device.json_files import Excerpt
from ui.services import Ui


async def open_file(ui: Ui, file: Any) -> None:
    """Bring a file in if a grown-up agrees, and say how that went in a notice."""
    try:
        async with ui.files.progress(_("Opening “{file}”…").format(file=file.name)) as progress:
            record = await json_files.read(file, progress)
        version_of(record)
        media = await shelf_of(ui).own.sharing.take_media(record)
        sounds = await ui.shared(Keeper).check_sounds(record)
        arrival = Arrival(ui.store, read_file(record, ui.store.kinds))
        if not await Preview(ui, arrival, file.name).ask():
            return
        async with ui.shared(Keeper).receiving(sounds) if sounds else nullcontext():
            await _store(ui, arrival, media)
    except Unreadable as error:
        ui.notices.tell(refusal(file, error), topic="file")
        return
    await ui.languages.refresh_own_words()
    await ui.apply_settings()
    await ui.shared(Photos).refresh()
    ui.offline.keep_storage()
    ui.notices.tell(
        await _good_news(ui, record["format"], arrival), is_good_news=True, topic="file"
    )


async def _store(ui: Ui, arrival: Arrival, media: Mapping[str, Excerpt]) -> None:
    own = shelf_of(ui).own

    async def carry_out() -> None:
        async with own.store.receiving(media.keys()):
            await arrival.carry_out()

    try:
        await own.sharing.stage(media)
        await asyncio.shield(carry_out())  # Leaving the screen must not cut it short.
    finally:
        if media:
            await own.store.tidy()


async def _good_news(ui: Ui, file_format: str, arrival: Arrival) -> str:
    contents = arrival.contents
    if file_format == DECK:
        (deck,) = read_library(contents.records[DEVICE]["library"]).decks.values()
        deck = (await shelf_of(ui).own.cards.library()).decks.get(deck.id, deck)
        return _("The deck “{name}” is ready to play.").format(name=deck.name)
    if file_format == WORDS:
        return _("The words are on this device now.")
    children = filter(None, (ui.store.find(child.id) for child in contents.children))
    if file_format == CHILD and (child := next(children, None)):
        return _("{name} is on this device now.").format(name=name_of(child.seat))
    return _("The backup is restored.")
